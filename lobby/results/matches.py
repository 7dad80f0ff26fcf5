"""A tournament's matches between teams, each with its two rooms side by side."""

from collections.abc import Callable, Collection
from dataclasses import dataclass

from django.urls import reverse
from django.utils.translation import gettext as _

from lobby.core.refusals import Forbidden, NotFound
from lobby.results import wording
from lobby.results.two_rooms import RoomResult, Swing, TwoRooms, gained
from lobby.tournaments import reports
from lobby.tournaments.models import Tournament


@dataclass(frozen=True)
class Scorecard:
    match: reports.TeamMatch
    card: TwoRooms


def one(tournament: Tournament, round_number: int, number: int) -> Scorecard:
    """Raises NotFound, or Forbidden while the round is in play."""
    if tournament.by_teams and round_number == tournament.round > tournament.rounds_ended:
        raise Forbidden(_("This round’s results stay secret until every table has finished."))
    if not (found := _scorecards(tournament, [round_number], lambda match: match.number == number)):
        raise NotFound(_("There is no such match."))
    return found[0]


def of_team(tournament: Tournament, entrant_id: int, boards: Collection[int]) -> list[Scorecard]:
    """In the rounds that have these boards."""
    rounds = {tournament.round_of(board)[0] for board in boards}
    return _scorecards(
        tournament, sorted(rounds), lambda match: entrant_id in [team.id for team in match.teams]
    )


def _scorecards(
    tournament: Tournament, rounds: list[int], wanted: Callable[[reports.TeamMatch], bool]
) -> list[Scorecard]:
    rounds = [number for number in rounds if tournament.by_teams and 1 <= number <= tournament.rounds_ended]
    boards = reports.boards(
        tournament, [board for number in rounds for board in tournament.boards_of(number)]
    )
    lines = {(board.number, line.match, line.room): line for board in boards for line in board.lines}

    def card(match: reports.TeamMatch) -> TwoRooms:
        home, away = match.teams
        swings = tuple(
            Swing(
                board,
                _room(lines.get((board, match.number, 0))),
                _room(lines.get((board, match.number, 1))),
                _gains(match.swings[index] if match.swings else None),
                reverse("tournaments:traveller", args=[tournament.id, board]),
            )
            for index, board in enumerate(tournament.boards_of(match.round))
        )
        in_open, in_closed = (home.pair(0).name, away.pair(1).name), (away.pair(0).name, home.pair(1).name)
        return TwoRooms(home.name, away.name, swings, in_open, in_closed, match.victory_points or ())

    found = (match for matches in reports.matches(tournament, rounds).values() for match in matches)
    return [Scorecard(match, card(match)) for match in found if wanted(match)]


def _gains(swing: tuple[float, ...] | None) -> tuple[float, float] | None:
    """A loss is shown only where it is not the other team's gain, as after two average-minuses."""
    if not swing:
        return None
    return (swing[0], swing[1]) if sum(swing) else gained(swing[0])


def _room(line: reports.Line | None) -> RoomResult:
    if line is None:
        return RoomResult()
    score = line.results[0] if line.results else None
    return RoomResult(line.facts, score, line.lead, wording.review_url(line), wording.remark(line))
