"""The boards that every table has finished, and each table's result on them."""

from collections import defaultdict
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import Any

from django.db.models import OuterRef, Subquery

from games.kit.cards import PACK
from games.protocol import Setup
from lobby.tables.models import Action, BoardSet, Deal
from lobby.tables.play.boards import nth
from lobby.tournaments import scoring
from lobby.tournaments.formats import duplicate
from lobby.tournaments.formats.table_results import TableResult
from lobby.tournaments.formats.teams import match_and_room
from lobby.tournaments.models import Meeting, Tournament
from lobby.tournaments.reports.entrants import Team, teams, teams_at


class BoardStatus(StrEnum):
    PLAYED = "played"
    ASSIGNED = "assigned"
    AVERAGED = "averaged"
    NOT_BEGUN = "not-begun"
    FORFEITED = "forfeited"
    VOID = "void"


@dataclass(frozen=True)
class Line:
    """One table's line on a board's traveller."""

    number: int
    table_id: str | None
    deal_number: int
    teams: tuple[Team, ...]
    results: tuple[int | float, ...] | None
    """Points by side, from the play or from the director. None if the board has no result here."""
    facts: dict[str, Any]
    awards: tuple[float, ...] | None
    """By side. For teams, the swing to the team that sat there."""
    offender: int | None
    status: BoardStatus
    averages: tuple[str, ...]
    covered: tuple[int, ...]
    """The sides for which the computer mostly played. They get at most average-minus."""
    absent: tuple[int, ...]
    reason: str
    """The director's."""
    played: bool
    """It was played out at the table, whatever the director then ruled."""
    match: int | None
    room: int | None
    """For teams: 0 is the open room, and 1 the closed."""
    lead: str
    """The first card that was played, if the result is that of the play."""


@dataclass(frozen=True)
class OpenBoard:
    number: int
    round: int
    setup: Setup
    lines: list[Line]


@dataclass(frozen=True)
class Ruled:
    """A director's score for one board at one table."""

    board: int
    round: int
    table: int
    teams: tuple[Team, ...]
    averages: tuple[str, ...]
    results: tuple[int | float, ...]
    facts: dict[str, Any]
    reason: str


def open_boards(tournament: Tournament) -> range:
    """The boards of a duplicate or of teams that every table has finished."""
    return range(1, tournament.boards_of(tournament.rounds_ended).stop if tournament.comparison else 1)


def traveller(tournament: Tournament, board: int) -> list[Line]:
    """Empty for a board that is not open."""
    return [line for each in boards(tournament, [board]) for line in each.lines]


def hands(tournament: Tournament, numbers: Collection[int]) -> dict[int, Setup]:
    """The cards of those of these boards that are open."""
    places = {board: tournament.round_of(board) for board in open_boards(tournament) if board in numbers}
    firsts = tournament.meetings.filter(number=1, round__in={number for number, _index in places.values()})
    cards = {meeting.round: meeting.boards for meeting in firsts.select_related("boards")}
    return {
        board: nth(dealt, index + 1)[1]
        for board, (number, index) in places.items()
        if (dealt := cards.get(number))
    }


def boards(tournament: Tournament, numbers: Collection[int] | None = None) -> list[OpenBoard]:
    """Those of these that are open, or all that are."""
    wanted = [each for each in open_boards(tournament) if numbers is None or each in numbers]
    places = {board: tournament.round_of(board) for board in wanted}
    if not places:
        return []
    meetings = tournament.meetings.filter(round__in={number for number, _index in places.values()})
    field, ruled, by_round = teams(tournament), scoring.rulings(tournament), defaultdict(list)
    for meeting, outcome in zip(
        meetings, scoring.with_rulings(tournament, [each.outcome for each in meetings], ruled), strict=True
    ):
        by_round[meeting.round].append((meeting, outcome))
    cards = BoardSet.objects.in_bulk({meeting.boards_id for meeting in meetings})
    deals = Deal.objects.filter(
        table__in=meetings.values("table"), number__in={index + 1 for _number, index in places.values()}
    )
    first_card = Action.objects.filter(deal=OuterRef("pk"), token__in=PACK).values("token")[:1]
    rows = deals.annotate(lead=Subquery(first_card)).values_list("table", "number", "facts", "lead")
    play = {(table, number): (facts, lead or "") for table, number, facts, lead in rows}
    awards = _Awards(tournament, [outcome for tables in by_round.values() for _meeting, outcome in tables])

    def line(board: int, meeting: Meeting, outcome: TableResult, earned: Sequence[float] | None) -> Line:
        index, ruling = places[board][1], None if outcome.void else ruled.get((board, meeting.number))
        match, room = match_and_room(meeting.number) if tournament.by_teams else (None, None)
        status = _status(outcome, index)
        facts, lead = play.get((meeting.table_id or "", index + 1), ({}, ""))
        return Line(
            number=meeting.number,
            table_id=meeting.table_id,
            deal_number=index + 1,
            teams=teams_at(meeting, field),
            results=tuple(map(tournament.points, outcome.result_on(index))) or None,
            facts=ruling.facts if ruling else facts,
            awards=tuple(round(award, 2) + 0 for award in earned) if earned else None,
            offender=outcome.offender if status == BoardStatus.FORFEITED else None,
            status=status,
            averages=tuple(map(str, outcome.averages_on(index))),
            covered=tuple(sorted(outcome.covered_on(index))),
            absent=tuple(sorted(outcome.absent_on(index))),
            reason=ruling.reason if ruling else "",
            played=index < len(outcome.results),
            match=match,
            room=room,
            lead=lead if status == BoardStatus.PLAYED else "",
        )

    found = []
    for board, (number, index) in places.items():
        if tables := by_round[number]:
            earned = awards.on(index, [outcome for _meeting, outcome in tables])
            lines = [line(board, *table, each) for table, each in zip(tables, earned, strict=True)]
            found.append(OpenBoard(board, number, nth(cards[tables[0][0].boards_id], index + 1)[1], lines))
    return found


class _Awards:
    def __init__(self, tournament: Tournament, outcomes: list[TableResult]) -> None:
        assert tournament.comparison
        self.comparison = tournament.comparison
        self.matches = scoring.match_results(tournament, outcomes) if tournament.by_teams else None

    def on(self, index: int, tables: list[TableResult]) -> list[tuple[float, ...] | None]:
        """By table and side, for one board of a round."""
        if self.matches is None:
            return duplicate.awards(tables, index, self.comparison)
        given: list[tuple[float, ...] | None] = []
        for table in tables:
            number, room = match_and_room(table.number)
            match = self.matches.get((table.round, number))
            given.append(match.swings[index][:: -1 if room else 1] if match else None)
        return given


def _status(outcome: TableResult, index: int) -> BoardStatus:
    if ruling := outcome.assigned.get(index):
        return BoardStatus.ASSIGNED if ruling.results else BoardStatus.AVERAGED
    if index < len(outcome.results):
        return BoardStatus.PLAYED
    if outcome.slow is not None:
        return BoardStatus.NOT_BEGUN
    return BoardStatus.VOID if outcome.offender is None else BoardStatus.FORFEITED


def rulings(tournament: Tournament) -> list[Ruled]:
    """Those that stand, by board and table. One on a board still in play waits for the end of its round."""
    if not (ruled := scoring.rulings(tournament)):
        return []
    rounds = {board: tournament.round_of(board)[0] for board, _table in ruled}
    meetings = tournament.meetings.filter(round__in=set(rounds.values()), void=False)
    field, tables = teams(tournament), {(each.round, each.number): each for each in meetings}
    return [
        Ruled(
            board,
            rounds[board],
            table,
            teams_at(tables[rounds[board], table], field),
            tuple(each.averages or ()),
            tuple(map(tournament.points, each.results or ())),
            each.facts,
            each.reason,
        )
        for (board, table), each in sorted(ruled.items())
        if (rounds[board], table) in tables
    ]
