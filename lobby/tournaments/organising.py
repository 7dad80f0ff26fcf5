"""What an organiser does."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from typing import Any

from django.conf import settings
from django.utils import timezone
from django.utils.translation import gettext as _

from lobby import ids
from lobby.accounts.models import Player
from lobby.core.database import all_or_nothing
from lobby.core.plaintext import clean_text
from lobby.core.refusals import Conflict, Forbidden, Invalid, NotFound, TooMany
from lobby.rooms.models import Room
from lobby.tables.models import OPEN, Status
from lobby.tables.play import boards
from lobby.tournaments import director, entering, field, locking, pairing, plans
from lobby.tournaments.models import Exit, Format, Meeting, Member, Tournament
from lobby.tournaments.plans import Plan

OPEN_TOURNAMENTS = 20
TABLES_AT_THE_START = 50
REASON_LIMIT = 200
LARGEST_ADJUSTMENT = 100_000
MOST_ADJUSTMENTS = 2000


@all_or_nothing()
def create(room: Room, organiser: Player, plan: Plan, cards: Sequence[boards.Board] = ()) -> Tournament:
    """The organiser is not entered, and need not play. With `cards`, a duplicate plays those set boards."""
    tournament = Tournament(room=room, game=room.game, organiser=organiser, **plans.checked(room.rules, plan))
    tournament.set_boards = boards.store(cards) if cards else None
    plans.check_boards(tournament)
    # The lock makes the limit hold across tabs and processes.
    Player.objects.select_for_update(no_key=True).filter(pk=organiser.pk).first()
    if settings.RATE_LIMITS and organiser.organised.filter(status__in=OPEN).count() >= OPEN_TOURNAMENTS:
        reason = _("You have %(limit)s unfinished tournaments, which is the limit. Finish or cancel one.")
        raise TooMany(reason % {"limit": OPEN_TOURNAMENTS})
    tournament.due_at = director.next_round_at(tournament)
    locking.announce(tournament)
    return tournament


def create_like(source: Tournament, organiser: Player, **changes: Any) -> Tournament:
    """With the same settings but for `changes`. It has no set time, and its cards are shuffled."""
    unscheduled = replace(plans.plan_of(source), starts_at=None)
    return create(source.room, organiser, replace(unscheduled, **changes))


def edit(tournament_id: str, player_id: str | None, plan: Plan) -> Tournament:
    with as_organiser(tournament_id, player_id) as tournament:
        require_waiting(tournament)
        for column, value in plans.checked(tournament.rules, plan).items():
            setattr(tournament, column, value)
        plans.check_boards(tournament)
        field.fit_to_format(tournament)
        # The time for which it waits for its organiser starts again.
        tournament.created_at = timezone.now()
        tournament.due_at = director.next_round_at(tournament)
    return tournament


def start(tournament_id: str, player_id: str | None) -> Tournament:
    """Pairs the first round and seats its first tables. The worker seats the rest of a large field."""
    with as_organiser(tournament_id, player_id) as tournament:
        require_waiting(tournament)
        if not field.still_in(tournament):
            raise Conflict(_("Nobody has entered yet."))
        director.begin_round(tournament)
        unseated = tournament.meetings.filter(table=None)
        pairing.seat(tournament, list(unseated[:TABLES_AT_THE_START]))
    return tournament


def pause(tournament_id: str, player_id: str | None, *, on: bool) -> Tournament:
    """Hold the next round back. The round in play goes on."""
    with as_organiser(tournament_id, player_id) as tournament:
        entering.require_open(tournament)
        require_started(tournament)
        tournament.paused, tournament.due_at = on, timezone.now()
    return tournament


def cancel(tournament_id: str, player_id: str | None) -> Tournament:
    with as_organiser(tournament_id, player_id) as tournament:
        call_off(tournament)
    return tournament


def call_off(tournament: Tournament) -> None:
    """Needs the tournament locked. The worker closes the rest of a large round's tables."""
    entering.require_open(tournament)
    director.end(tournament, Status.ABANDONED)
    director.step(tournament)


def remove(tournament_id: str, player_id: str | None, member_id: int) -> Tournament:
    with as_organiser(tournament_id, player_id) as tournament:
        entering.take_out(_member(tournament, member_id), Exit.REMOVED)
    return tournament


def offer_place(tournament_id: str, player_id: str | None, member_id: int) -> str:
    """The code of an invitation. Whoever accepts it takes the member's place and score."""
    with as_organiser(tournament_id, player_id) as tournament:
        member = _member(tournament, member_id)
        entering.require_place(tournament, member)
        member.code = member.code or ids.new_id()
        member.save()
    return member.code


def adjust(tournament_id: str, player_id: str | None, entrant_id: int, amount: float, why: str) -> Tournament:
    """Allowed after the end too. An adjustment is undone by its opposite, so that both stay on show."""
    reason, amount = clean_reason(why), clean_amount(amount)
    with as_organiser(tournament_id, player_id) as tournament:
        require_started(tournament)
        if not tournament.entrants.filter(pk=entrant_id).exclude(slot=None).exists():
            raise NotFound(_("There is no such entrant in the draw."))
        lineups = tournament.meetings.filter(round=tournament.round).values_list("lineup", flat=True)
        if tournament.format == Format.KNOCKOUT and not any(entrant_id in lineup for lineup in lineups):
            raise Conflict(_("In a knockout, only a score in the latest round can be adjusted."))
        if tournament.adjustments.count() >= MOST_ADJUSTMENTS:
            raise TooMany(_("A tournament has at most %(most)s adjustments.") % {"most": MOST_ADJUSTMENTS})
        tournament.adjustments.create(
            entrant_id=entrant_id, round=tournament.round, amount=amount, reason=reason
        )
    return tournament


def clean_reason(typed: str) -> str:
    if not (reason := clean_text(typed, REASON_LIMIT)):
        raise Invalid(_("Give a reason. Everyone will see it."))
    return reason


def clean_amount(amount: float) -> float:
    if not 0.01 <= abs(amount) <= LARGEST_ADJUSTMENT:
        raise Invalid(_("An adjustment is from 0.01 to %(most)s, up or down.") % {"most": LARGEST_ADJUSTMENT})
    return round(amount, 2)


@contextmanager
def as_organiser(tournament_id: str, player_id: str | None) -> Iterator[Tournament]:
    with locking.changing(tournament_id) as tournament:
        require_organiser(tournament, player_id)
        yield tournament


def require_organiser(tournament: Tournament, player_id: str | None) -> None:
    if not tournament.is_organised_by(player_id):
        raise Forbidden(_("Only the organiser can do that."))


def _member(tournament: Tournament, member_id: int) -> Member:
    entering.require_open(tournament)
    if member := tournament.members.filter(pk=member_id).exclude(exit=Exit.REPLACED).first():
        return member
    raise NotFound(_("That player is not in this tournament."))


def meeting_numbered(tournament: Tournament, number: int, round_number: int | None = None) -> Meeting:
    """In the latest round, unless another is named."""
    require_started(tournament)
    if meeting := tournament.meetings.filter(round=round_number or tournament.round, number=number).first():
        return meeting
    raise NotFound(_("That round has no such table."))


def require_waiting(tournament: Tournament) -> None:
    entering.require_open(tournament)
    if tournament.status != Status.WAITING:
        raise Conflict(_("This tournament has already started."))


def require_started(tournament: Tournament) -> None:
    if not tournament.round:
        raise Conflict(_("This tournament has not started yet."))
