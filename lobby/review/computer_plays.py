"""Having computers play a deal that a person played: asking for it, and storing the worker's moves."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import timedelta
from hashlib import sha256
from typing import Any, NamedTuple

from django.db import transaction
from django.db.models import F
from django.dispatch import Signal
from django.utils import timezone

from games import records
from games.protocol import AnyGame, Setup
from games.recorded import Recorded
from lobby.core import hub
from lobby.core.database import all_or_nothing
from lobby.review.models import ComputerPlay
from lobby.tables.play import answers
from lobby.tables.play.locking import WORKER_TOPIC

LONGEST_QUEUE = 300
"""Beyond this, only a daily's deals join it. The others are asked for again when someone next looks."""
ATTEMPTS = 3

finished = Signal()
"""Sent with the `challenge_id`, in the transaction that ends the computers' play of one of its deals."""


class Wanted(NamedTuple):
    game: AnyGame
    setup: Setup
    seat: int
    level: str
    others: str
    challenge: str = ""
    number: int = 0

    @property
    def record(self) -> dict[str, Any]:
        return records.to_record(self.game, self.setup, ())

    @property
    def columns(self) -> dict[str, Any]:
        return {name: getattr(self, name) for name in ("seat", "level", "others", "challenge", "number")}

    @property
    def key(self) -> str:
        return sha256(json.dumps([self.record, self.columns], sort_keys=True).encode()).hexdigest()


def find_all(wanted: Sequence[Wanted]) -> list[ComputerPlay | None]:
    keys = [each.key for each in wanted]
    return list(map(ComputerPlay.objects.in_bulk(keys).get, keys))


def find_or_queue(wanted: Sequence[Wanted], *, always: bool = False) -> list[ComputerPlay | None]:
    """Never waits. Everyone's first deal goes before anyone's second."""
    found = find_all(wanted)
    missing = [each for each, play in zip(wanted, found, strict=True) if play is None]
    if missing and (always or ComputerPlay.objects.filter(due_at__isnull=False).count() < LONGEST_QUEUE):
        first = timezone.now() - timedelta(days=1)
        rows = (
            ComputerPlay(id=each.key, record=each.record, turn=turn, due_at=turn, **each.columns)
            for place, each in enumerate(missing)
            for turn in [first + timedelta(minutes=place)]
        )
        ComputerPlay.objects.bulk_create(rows, ignore_conflicts=True)
        transaction.on_commit(lambda: hub.publish(WORKER_TOPIC, ComputerPlay.__name__))
    return found


@dataclass(frozen=True)
class Turn:
    play: ComputerPlay
    deal: Recorded
    mover: int
    view: Any
    level: str
    seed: int
    position: str
    """The key of a challenge's answer, unless the move is the person's seat's own."""
    token: str | None
    """If it takes no thought."""


def next_turn(key: str) -> Turn | None:
    """The attempt counts as failed until its move is stored, so a crash counts too."""
    row, play = ComputerPlay.objects.filter(pk=key), ComputerPlay.objects.get(pk=key)
    deal = Recorded.from_json(play.record)
    game, legal = deal.game, deal.game.legal(deal.state)
    if not legal or play.failures >= ATTEMPTS:
        _finish(play, deal)
        return None
    row.update(failures=F("failures") + 1)
    mover = min(legal)
    own = mover in (play.seat, game.stand_ins(deal.state).get(play.seat))
    position = answers.position(play.challenge or key, play.number, deal.actions, mover)
    shared = position if play.challenge and not own else ""
    view, level = game.computer_view(deal.state, mover), play.level if own else play.others
    forced = (
        legal[mover][0]
        if len(legal[mover]) == 1 and all(each.complete for each in game.choices(view))
        else None
    )
    known = answers.known(shared) if shared else None
    return Turn(play, deal, mover, view, level, answers.seed_for(position), shared, known or forced)


@all_or_nothing()
def store(turn: Turn, token: str) -> None:
    """Of two workers that made the same move, the first counts."""
    play, game = turn.play, turn.deal.game
    token = answers.settle(turn.position, token) if turn.position else token
    action = turn.mover, game.as_recorded(turn.deal.state, token)
    record = records.to_record(game, turn.deal.setup, (*turn.deal.actions, action))
    ComputerPlay.objects.filter(pk=play.pk, moves=play.moves).update(
        record=record, moves=play.moves + 1, failures=0, due_at=play.turn
    )


@all_or_nothing()
def _finish(play: ComputerPlay, deal: Recorded) -> None:
    """One that has been given up gets no scores."""
    play.scores, play.facts, play.due_at = deal.outcome.scores, dict(deal.outcome.facts), None
    play.save(update_fields=["scores", "facts", "due_at"])
    if play.challenge:
        finished.send(None, challenge_id=play.challenge)
