"""A tournament's results, put with its deals for a file."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from games.exchange.published import Published, RankingLine, ScoreLine
from games.recorded import Recorded
from lobby.results import travellers
from lobby.results.travellers import Board
from lobby.tournaments import reports
from lobby.tournaments.models import Tournament


def attached(tournament: Tournament, records: Iterable[Recorded]) -> Iterator[Recorded]:
    """The records, which come round by round. Each open board's first carries what is published."""
    done: set[int] = set()
    ahead: dict[int, Board] = {}
    for record in records:
        number = record.board or 0
        if number in done or number not in reports.open_boards(tournament):
            yield record
            continue
        if number not in ahead:
            wanted = tournament.boards_of(tournament.round_of(number)[0])
            ahead = {each.number: each for each in travellers.travellers(tournament, wanted)}
        yield replace(record, published=_published(tournament, ahead[number], first=not done))
        done.add(number)


def _published(tournament: Tournament, board: Board, *, first: bool) -> Published:
    comparison, round_number = tournament.comparison, tournament.round_of(board.number)[0]
    lines = tuple(
        ScoreLine(
            round_number,
            line.number,
            tuple(map(number_of, line.teams)),
            tuple(team.pair(side).name for side, team in enumerate(line.teams)),
            line.facts,
            line.lead,
            line.results,
            line.awards,
        )
        for line in board.lines
    )
    ranking = tuple(
        RankingLine(row.place, number_of(row.team), row.team.name, row.score, row.section)
        for row in (reports.standings(tournament) if first else ())
    )
    top = comparison.top(len(lines)) if comparison and comparison.top else None
    scored_by = "teams" if tournament.by_teams else tournament.scored_by
    return Published(scored_by, top, lines, board.solution.summary, ranking)


def number_of(team: reports.Team) -> int | None:
    """The pair's or the team's number. Computers that play for nobody have none."""
    return None if team.slot is None else team.slot + 1
