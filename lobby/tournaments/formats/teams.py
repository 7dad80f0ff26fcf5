"""Teams: a match is two tables with the same boards, and each team sits the other way at the second."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

from games.comparisons import Comparison
from lobby.tournaments.formats.table_results import Average, Lineup, TableResult, Tally

TEAMS = (0, 1)
"""Team 0 is side 0 in the open room, and side 1 in the closed room."""


@dataclass(frozen=True)
class MatchResult:
    entrants: Lineup
    swings: tuple[tuple[float, ...], ...]
    """What each team won or lost on each board."""
    absent: tuple[int, ...]
    """The teams whose people all missed the match."""
    victory_points: tuple[float, ...]

    @property
    def won(self) -> tuple[float, ...]:
        return tuple(sum(max(0, swing[team]) for swing in self.swings) for team in TEAMS)

    @property
    def margins(self) -> tuple[float, ...]:
        """They are opposite unless a board has averages that do not balance."""
        return _margins(self.swings)


def _margins(swings: Sequence[Sequence[float]]) -> tuple[float, ...]:
    return tuple(sum(swing[team] for swing in swings) for team in TEAMS)


def tables_for(matches: Iterable[Lineup]) -> list[Lineup]:
    """Each match's open room, and then its closed room."""
    return [room for teams in matches for room in (teams, teams[::-1])]


def match_and_room(table_number: int) -> tuple[int, int]:
    """The match from 1, and 0 for its open room or 1 for its closed."""
    return (table_number + 1) // 2, (table_number + 1) % 2


def results(
    tables: Iterable[TableResult], boards: int, comparison: Comparison
) -> dict[tuple[int, int], MatchResult]:
    """By round and match, for those in which both rooms count."""
    rooms = defaultdict(list)
    for table in sorted(tables, key=lambda each: each.number):
        if not table.void:
            rooms[table.round, match_and_room(table.number)[0]].append(table)
    return {key: _result(both, boards, comparison) for key, both in rooms.items() if len(both) == 2}


def _result(rooms: Sequence[TableResult], boards: int, comparison: Comparison) -> MatchResult:
    assert comparison.teams
    swings = tuple(_swing(rooms, index, comparison) for index in range(boards))
    came = _teams(set(room.sides) - room.absent - room.unmanned for room in rooms)
    absent = _teams(room.absent for room in rooms) - came
    points = tuple(
        0 if team in absent else comparison.teams.victory_points(margin, boards)
        for team, margin in enumerate(_margins(swings))
    )
    return MatchResult(rooms[0].entrants, swings, tuple(sorted(absent)), points)


def _teams(sides_by_room: Iterable[Iterable[int]]) -> set[int]:
    return {side ^ room for room, sides in enumerate(sides_by_room) for side in sides}


def _swing(rooms: Sequence[TableResult], index: int, comparison: Comparison) -> tuple[float, ...]:
    assert comparison.teams
    minus, plus = comparison.forfeit
    worth = {Average.MINUS: minus, Average.PLAIN: 0, Average.PLUS: plus}
    ruled = [(at, room.averages_on(index)) for at, room in enumerate(rooms) if index in room.assigned]
    if given := [(at, averages) for at, averages in ruled if averages]:
        sums = (sum(worth[averages[team ^ at]] for at, averages in given) for team in TEAMS)
        return tuple(max(minus, min(plus, each)) for each in sums)
    opened, closed = (room.result_on(index) for room in rooms)
    earned = comparison.teams.swing(opened[0] + closed[1]) if opened and closed else 0
    won = [earned, -earned]
    at_fault = _teams(_at_fault(room, index) for room in rooms)
    capped = [min(each, minus) for each in won]
    # What one team alone has cost itself goes to the other.
    return tuple(
        capped[team] if team in at_fault else -capped[1 - team] if at_fault else won[team] for team in TEAMS
    )


def _at_fault(room: TableResult, index: int) -> frozenset[int]:
    if room.result_on(index):
        return room.covered_on(index) | room.absent_on(index)
    return room.absent | (room.slow or frozenset()) | {side for side in room.sides if side == room.offender}


def tally(
    field: Iterable[int], matches: Iterable[MatchResult], adjusted: Mapping[int, float]
) -> dict[int, Tally]:
    """Victory points, and then the sum of the margins."""
    points = defaultdict[int | None, float](float, adjusted.items())
    margins, played = defaultdict[int | None, float](float), Counter[int | None]()
    for match in matches:
        for team, one in enumerate(match.entrants):
            points[one] += match.victory_points[team]
            margins[one] += min(0, match.margins[team]) if team in match.absent else match.margins[team]
            played[one] += 1
    return {one: Tally(points[one], (margins[one],), played[one]) for one in field}


def round_robin(drawn: Sequence[int], number: int) -> list[Lineup]:
    """Round `number`, from 1, of an even field. Neighbours in the draw meet first, and none twice early."""
    staying, *circle = [*drawn[::2], *drawn[:0:-2]]
    step = (number - 1) % len(circle)
    order = [staying, *circle[step:], *circle[:step]]
    return [(order[place], order[-1 - place]) for place in range(len(order) // 2)]
