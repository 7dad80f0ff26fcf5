"""Matches as they are looked back on. A deal that is still in play never leaves this module."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import reduce
from operator import or_
from typing import NamedTuple

from django.db.models import Q, QuerySet
from django.utils.translation import gettext as _

from games import registry
from games.protocol import Secrecy
from games.recorded import Recorded
from games.text import Text
from lobby.core.refusals import Forbidden
from lobby.history.deals import names_at, recorded
from lobby.rooms.listings import with_seats
from lobby.tables.models import OPEN, Deal, Ending, Status, Table
from lobby.tables.play.absences import did_not_finish
from lobby.tables.seats import access
from lobby.tables.seats import options as table_options


class SheetLine(NamedTuple):
    number: int
    scores: list[int] | None
    """None for a deal that was cut short."""
    board: int | None
    """A set board's own number."""
    counts_as: int
    """`number`, less the deals before it that were thrown in."""
    thrown_in: bool
    headline: Text | None


@dataclass(frozen=True)
class Member:
    number: int
    position: Text
    name: str
    mine: bool
    player: str | None
    label: str
    """The name, or what stands for it."""
    covered: bool
    """They lost by leaving the computer to finish."""
    exit: str
    """How they went out of the table's tournament, if they did."""


@dataclass(frozen=True)
class Side:
    """Those who win and lose together: a pair, or one player."""

    members: tuple[Member, ...]
    total: int
    place: int
    """From 1, in the game's own order."""
    winner: bool

    @property
    def seat(self) -> int:
        """Any one of its seats, since they all record the same score."""
        return self.members[0].number

    @property
    def mine(self) -> bool:
        return any(member.mine for member in self.members)


@dataclass(frozen=True)
class Match:
    table: Table
    members: tuple[Member, ...]
    sides: tuple[Side, ...]

    @property
    def over(self) -> bool:
        return self.table.status not in OPEN

    @property
    def my_side(self) -> Side | None:
        return next((side for side in self.sides if side.mine), None)

    @property
    def my_seat(self) -> int | None:
        return next((member.number for member in self.members if member.mine), None)

    @property
    def can_be_challenged(self) -> bool:
        alone = self.my_seat is not None and sum(not seat.computer for seat in self.table.seats.all()) == 1
        return alone and self.table.stands_as_a_score

    @property
    def winners(self) -> tuple[Member, ...]:
        return tuple(member for side in self.sides if side.winner for member in side.members)

    @property
    def ranked(self) -> tuple[Side, ...]:
        return tuple(sorted(self.sides, key=lambda side: side.place))

    @property
    def crowded(self) -> bool:
        """Whether the score sheet has too many columns for a phone to show whole names across."""
        return len(self.sides) > 4

    @property
    def forfeiter(self) -> Member | None:
        return None if self.table.ended_by is None else self.members[self.table.ended_by]

    @property
    def covered(self) -> tuple[Member, ...]:
        return tuple(member for member in self.members if member.covered)

    @property
    def i_left(self) -> bool:
        return any(member.mine for member in self.covered)

    @property
    def options(self) -> tuple[tuple[Text, Text], ...]:
        return table_options.described(self.table.rules, self.table.options)


def started_tables() -> QuerySet[Table]:
    started = Table.objects.filter(started_at__isnull=False, game__in=list(registry.GAMES))
    return with_seats(started.select_related("room"))


def match_of(table: Table, viewer_id: str | None) -> Match:
    positions = table.rules.positions(table.options)
    members = tuple(
        Member(
            seat.number,
            positions[seat.number].name,
            seat.player.name if seat.player else "",
            mine=viewer_id is not None and seat.player_id == viewer_id,
            player=seat.player_id,
            label=label,
            exit=seat.exit,
            covered=did_not_finish(table, seat) and table.status == Status.FINISHED,
        )
        for seat, label in zip(table.seats.all(), names_at(table), strict=True)
    )
    teams = [
        tuple(member for member in members if positions[member.number].side == side)
        for side in dict.fromkeys(position.side for position in positions)
    ]
    places = table.seat_places
    winners = () if table.ending == Ending.DRAW else table.winners
    sides = tuple(
        Side(team, table.totals[team[0].number], places[team[0].number], team[0].number in winners)
        for team in teams
    )
    return Match(table, members, sides)


def why_secret(table: Table) -> str | None:
    """Why the hands, moves and shuffles of this table's finished deals are kept from everyone, if so."""
    if table.rules.course.secrecy is Secrecy.DEAL:
        return None
    if table.sealed and table.event:
        return _("All the hands, the record and the shuffle open when every table has finished this round.")
    if table.status in OPEN or (table.challenge and table.ended_by is not None):
        return _("All the hands, the record and the shuffle open when the match ends.")
    return None


def visible_deals(table: Table, viewer_id: str | None) -> QuerySet[Deal]:
    """The one rule of which deals a viewer may have whole, for pages, files and the API. Raises Forbidden."""
    deals = _past_deals(table, viewer_id)
    return deals.none() if why_secret(table) else deals


def score_sheet(table: Table, viewer_id: str | None) -> list[SheetLine]:
    """Scores are never secret. Raises Forbidden."""
    lines, skipped = [], 0
    rows = _past_deals(table, viewer_id).values_list("number", "scores", "board", "facts")
    for number, scores, board, facts in rows:
        thrown_in = scores is not None and table.rules.course.thrown_in(scores)
        headline = table.rules.headline(facts) if table.rules.headline and scores is not None else None
        lines.append(SheetLine(number, scores, board, number - skipped, thrown_in, headline))
        skipped += thrown_in
    return lines


def secret_deal(table: Table, viewer_id: str | None, number: int) -> tuple[Recorded, int | None]:
    """A deal on the score sheet, and the seat from which this viewer saw it. Show only that seat's views."""
    [record] = recorded([table], [_past_deals(table, viewer_id).get(number=number)]).values()
    mine = (seat for seat in table.seats.all() if viewer_id and seat.player_id == viewer_id)
    return replace(record, proof=None, names=names_at(table)), next(
        (seat.number for seat in mine if seat.first_deal <= number), None
    )


def _past_deals(table: Table, viewer_id: str | None) -> QuerySet[Deal]:
    """Those played out and, once nobody has them still to play, those cut short."""
    reason = access.why_private(table)
    if reason and not (viewer_id and table.seats.filter(player=viewer_id).exists()):
        raise Forbidden(reason)
    return table.deals.filter(Q(scores__isnull=False) if table.status in OPEN or table.sealed else Q())


def visible_records(tables: Sequence[Table], viewer_id: str | None) -> dict[Deal, Recorded]:
    """The `visible_deals` of several tables, read together. Raises Forbidden."""
    deals = reduce(or_, (visible_deals(table, viewer_id) for table in tables), Deal.objects.none())
    return recorded(tables, list(deals))
