"""Every table of the latest round, as its director sees them. Nothing here tells of a card or a score."""

from collections import defaultdict
from dataclasses import dataclass
from datetime import datetime, timedelta
from enum import StrEnum

from django.db.models import Count, Prefetch
from django.utils import timezone

from games.text import Text
from lobby.history.deals import names_at
from lobby.tables.models import Cover, Deal, Seat, Status, Table
from lobby.tables.play import round_clock
from lobby.tournaments import locking, organising
from lobby.tournaments.directing.interventions import is_playing
from lobby.tournaments.models import ON_SET_BOARDS, Meeting, Tournament

LONG_THINK = timedelta(seconds=15)
"""Whose turn it is goes unsaid until then, since the order of turns tells how a board was bid."""


class Presence(StrEnum):
    HERE = "here"
    NOT_COME = "not-come"
    AWAY = "away"
    OUT = "out"
    COMPUTER = "computer"


@dataclass(frozen=True)
class Sitting:
    seat: int
    position: Text
    name: str
    presence: Presence
    covered: bool
    warned: bool
    holding_up: bool


@dataclass(frozen=True)
class LiveTable:
    number: int
    table_id: str | None
    playing: bool
    seats: tuple[Sitting, ...] = ()
    deal: int = 0
    """Among the round's, from 1."""
    board: int | None = None
    waiting_since: datetime | None = None
    """Set once a person has kept the table waiting for a while."""
    ends_at: datetime | None = None
    behind: bool = False
    """At the round's pace, it should have begun another deal by now."""
    minutes_taken: tuple[int, ...] = ()
    """By side, under a gentle clock."""
    adjusted: tuple[int, ...] = ()
    """The boards that have a ruling."""

    @property
    def troubled(self) -> bool:
        missing = any(
            seat.covered or seat.presence in (Presence.NOT_COME, Presence.AWAY) for seat in self.seats
        )
        return self.playing and (missing or self.behind or self.waiting_since is not None)


@dataclass(frozen=True)
class Call:
    round: int
    table: int
    name: str
    trouble: str
    at: datetime


@dataclass(frozen=True, eq=False)
class Floor:
    tournament: Tournament
    calls: tuple[Call, ...]
    """The oldest first."""
    tables: tuple[LiveTable, ...]
    may_watch: bool


def read(tournament_id: str, player_id: str | None) -> Floor:
    """For an organiser. One who is playing the same boards is not told which side is doing the thinking."""
    tournament = locking.read(tournament_id)
    organising.require_organiser(tournament, player_id)
    sealed = tournament.format in ON_SET_BOARDS and tournament.round > tournament.rounds_ended
    discreet = sealed and is_playing(tournament, player_id)
    seats = Prefetch("table__seats", Seat.objects.select_related("player"))
    meetings = tournament.meetings.select_related("table").prefetch_related(seats)
    latest = meetings.filter(round=tournament.round)
    dealt = Deal.objects.filter(table__in=latest.values("table")).order_by()
    deals, adjusted = dict(dealt.values_list("table").annotate(Count("pk"))), _adjusted(tournament)
    return Floor(
        tournament,
        tuple(map(_call, meetings.filter(called_at__isnull=False).order_by("called_at"))),
        tuple(
            _table(tournament, each, deals.get(each.table_id, 0), adjusted[each.number], discreet=discreet)
            for each in latest
        ),
        may_watch=not sealed or (tournament.organisers_watch and not discreet),
    )


def _adjusted(tournament: Tournament) -> dict[int, list[int]]:
    rulings = tournament.rulings.filter(board__gte=tournament.boards_of(tournament.round).start)
    boards: dict[int, list[int]] = defaultdict(list)
    for (table, board), each in sorted({(each.table, each.board): each for each in rulings}.items()):
        boards[table] += [board] * bool(each.averages or each.results)
    return boards


def _call(meeting: Meeting) -> Call:
    assert meeting.table and meeting.called_at
    name = names_at(meeting.table)[meeting.called_by or 0]
    return Call(meeting.round, meeting.number, name, meeting.called_for, meeting.called_at)


def _table(
    tournament: Tournament, meeting: Meeting, deal: int, adjusted: list[int], *, discreet: bool
) -> LiveTable:
    if (table := meeting.table) is None:
        return LiveTable(meeting.number, None, playing=False)
    now, playing = timezone.now(), table.status == Status.PLAYING
    waited = playing and table.waiting_on and table.clock_from and now - table.clock_from >= LONG_THINK
    positions, taken = table.rules.positions(table.options), round_clock.seconds_by_side(table)
    return LiveTable(
        number=meeting.number,
        table_id=table.pk,
        playing=playing,
        seats=tuple(
            Sitting(
                seat=seat.number,
                position=positions[seat.number].name,
                name=name,
                presence=_presence(seat),
                covered=playing and seat.cover == Cover.SEAT,
                warned=seat.warned,
                holding_up=bool(waited) and seat.number in table.waiting_on and not discreet,
            )
            for seat, name in zip(table.seats.all(), names_at(table), strict=True)
        ),
        deal=deal,
        board=tournament.boards_of(meeting.round)[deal - 1] if table.boards_id else None,
        waiting_since=table.clock_from if waited else None,
        ends_at=table.ends_at if playing else None,
        behind=playing and _is_behind(tournament, table, deal, now),
        minutes_taken=tuple(round(each / 60) for each in taken.values())
        if table.gentle and not discreet
        else (),
        adjusted=tuple(adjusted),
    )


def _is_behind(tournament: Tournament, table: Table, deal: int, now: datetime) -> bool:
    deals = table.options["deals"]
    needed = timedelta(minutes=tournament.minutes_a_round) * (deals - deal) / deals
    return table.ends_at is not None and bool(now + needed > table.ends_at)


def _presence(seat: Seat) -> Presence:
    if seat.computer:
        return Presence.COMPUTER
    if seat.exit in ("withdrew", "removed") or not seat.player_id:
        return Presence.OUT
    if not seat.attended:
        return Presence.NOT_COME
    return Presence.AWAY if seat.away_since else Presence.HERE
