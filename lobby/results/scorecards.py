"""One entrant's own results: board by board where boards are compared, and otherwise round by round."""

from collections.abc import Collection
from dataclasses import dataclass

from django.core.paginator import Page, Paginator
from django.utils.translation import gettext as _

from lobby.core.refusals import NotFound
from lobby.results.travellers import tables_of
from lobby.tournaments import reports
from lobby.tournaments.models import Tournament

RESULTS_READ = 4000


@dataclass(frozen=True)
class Seated:
    """Where the entrant sat, among these `teams`. With none, it sat out."""

    round: int
    teams: tuple[reports.Team, ...]
    side: int

    @property
    def opponents(self) -> tuple[reports.Team, ...]:
        return tuple(team for side, team in enumerate(self.teams) if side != self.side)


@dataclass(frozen=True)
class BoardScore(Seated):
    board: int
    line: reports.Line | None
    top: int | None

    @property
    def result(self) -> int | float | None:
        return self.line.results[self.side] if self.line and self.line.results else None

    @property
    def award(self) -> float | None:
        return self.line.awards[self.side] if self.line and self.line.awards else None

    @property
    def percentage(self) -> float | None:
        return round(100 * self.award / self.top, 2) if self.top and self.award is not None else None


@dataclass(frozen=True)
class RoundScore(Seated):
    table: reports.Pairing


def standing_of(tournament: Tournament, entrant_id: int) -> reports.StandingsRow:
    """Raises NotFound."""
    for row in reports.standings(tournament) if tournament.round else ():
        if row.team.id == entrant_id:
            return row
    raise NotFound(_("There is no such entrant in the draw."))


def page_of_boards(tournament: Tournament, asked: str | int | None) -> "Page[int]":
    """Whole rounds. An award depends on every table's result, so a large field gets fewer on a page."""
    deals = tournament.options["deals"]
    rounds = max(1, RESULTS_READ // (deals * tables_of(tournament)))
    return Paginator(reports.open_boards(tournament), rounds * deals).get_page(asked)


def by_board(tournament: Tournament, entrant_id: int, numbers: Collection[int]) -> list[BoardScore]:
    """A team has two scores on each board, one for each of its pairs."""
    comparison, scores = tournament.comparison, []
    for board in reports.boards(tournament, numbers):
        top = comparison.top(len(board.lines)) if comparison and comparison.top else None
        scores += [
            BoardScore(board.round, line.teams, side, board.number, line, top)
            for line in board.lines
            for side, team in enumerate(line.teams)
            if team.id == entrant_id
        ] or [BoardScore(board.round, (), 0, board.number, None, top)]
    return scores


def totals(scores: Collection[BoardScore]) -> tuple[float, int]:
    """The awards, and the most that they could have been. A board that was sat out is part of the most."""
    most = sum(each.top or 0 for each in scores if each.award is not None or each.line is None)
    return round(sum(each.award or 0 for each in scores), 2), most


def by_round(tournament: Tournament, entrant_id: int) -> list[RoundScore]:
    return [
        RoundScore(number, table.teams, side, table)
        for number, tables in reports.rounds(tournament, range(1, tournament.round + 1)).items()
        for table in tables
        for side, team in enumerate(table.teams)
        if team.id == entrant_id and table.finished and not table.sealed
    ]
