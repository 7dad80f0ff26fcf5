"""Advice for someone who is playing alone against computers."""

from dataclasses import dataclass
from typing import Any
from zlib import crc32

from django.utils.translation import gettext as _

from games.protocol import AnyGame, Hint, MatchScore
from games.text import phrase
from lobby.core import search_pool
from lobby.core.database import in_db
from lobby.core.refusals import Conflict, Forbidden, Invalid, Unavailable
from lobby.guards import limits
from lobby.tables.models import Status, Table
from lobby.tables.play import locking
from lobby.tables.play.control import acting_seat
from lobby.tables.play.snapshot import Snapshot

HINTS = limits.Rate("hints", 60, limits.MINUTE, phrase("Too many hints in one minute."))


@dataclass(frozen=True)
class Question:
    table_id: str
    version: int
    game: AnyGame
    view: Any
    standing: MatchScore
    names: tuple[str, ...]

    @property
    def seed(self) -> int:
        """Fixed, so that asking again is no way to a second opinion."""
        return crc32(f"{self.table_id}:{self.version}".encode())


def why_not_offered(table: Snapshot, seat: int | None) -> str | None:
    if seat is None:
        return _("Only a player at this table can ask for a hint.")
    if table.event:
        return _("There are no hints in a tournament.")
    if table.challenge:
        return _("There are no hints in a challenge.")
    if not table.alone_at(seat):
        return _("Hints are only for a table where all the others are computers.")
    if not table.game.gives_hints:
        return _("This game has no hints.")
    return None


def ask(table_id: str, player_id: str | None, version: object = None) -> Question:
    """Refuses anyone who may not have a hint now. `version` may be anything that a client sent."""
    if player_id:
        limits.spend(HINTS, player_id)
    if version is not None and type(version) is not int:
        raise Invalid(_("A version is a whole number."))
    table = locking.read(table_id)
    seat = table.seat_of(player_id)
    if seat is not None and table.status == Status.WAITING:
        raise Conflict(_("The match has not started yet."))
    if reason := why_not_offered(table, seat):
        raise Forbidden(reason)
    assert seat is not None
    if table.status != Status.PLAYING:
        raise Conflict(_("The match is over."))
    if table.paused:
        raise Conflict(_("The match is paused."))
    if version not in (None, table.version):
        raise Conflict(_("The game has moved on since then."))
    view = table.game.view(table.state, acting_seat(table.game, table.state, table.seats, seat))
    if not view.legal:
        raise Conflict(_("You can ask for a hint when it is your turn."))
    if not table.aided:
        with locking.changing(table_id) as locked:
            locked.table.aided = True
    deals_left = table.options["deals"] - table.game.course.counted(table.scores) - 1
    standing = MatchScore(tuple(table.totals), deals_left)
    return Question(table.id, table.version, table.game, view, standing, table.names_for(seat))


async def answer(question: Question) -> Hint:
    """Raises Conflict if the game moves on meanwhile, and Unavailable if the search fails."""
    hint = await search_pool.shared().hint(question.game, question.view, question.seed, question.standing)
    if not await in_db(Table.objects.filter(pk=question.table_id, version=question.version).exists):
        raise Conflict(_("The game has moved on since then."))
    if hint is None:
        raise no_hint()
    return Hint(hint.token, hint.reason.naming(question.names))


def no_hint() -> Unavailable:
    return Unavailable(_("There is no hint this time: the computer could not work one out. Try again."))
