from itertools import combinations

import pytest

from games.bridge.imps import CROSS_IMPS
from games.comparisons import MATCHPOINTS
from lobby.tournaments.formats import duplicate, teams
from lobby.tournaments.formats.table_results import Assigned, Average, TableResult

NS, EW, NOBODY = frozenset({0}), frozenset({1}), frozenset()
PLUS, MINUS = Average.PLUS, Average.MINUS


def room(number, *scores, **conduct):
    return TableResult(
        1, (7, 8) if number % 2 else (8, 7), tuple((s, -s) for s in scores), number=number, **conduct
    )


def match(opened, closed, boards=1):
    return teams.results([closed, opened], boards, CROSS_IMPS)[1, 1]


@pytest.mark.parametrize("size", [2, 4, 6, 20])
def test_in_a_round_robin_neighbours_meet_first_and_every_two_teams_once(size):
    rounds = [teams.round_robin(range(size), number) for number in range(1, size)]
    assert rounds[0] == [(one, one + 1) for one in range(0, size, 2)]
    assert sorted(tuple(sorted(each)) for matches in rounds for each in matches) == list(
        combinations(range(size), 2)
    )


def test_the_two_rooms_scores_are_added_for_each_board():
    result = match(room(1, 620, -50, 110), room(2, 170, 420, 100), 3)
    assert result.swings == ((10, -10), (-10, 10), (0, 0))
    assert (result.won, result.margins, result.victory_points) == ((10, 10), (0, 0), (10, 10))


@pytest.mark.parametrize(
    ("opened", "closed", "swing"),
    [
        (room(1, slow=NOBODY), room(2, 420), (0, 0)),
        (room(1, slow=NS), room(2, 420), (-3, 3)),
        (room(1, 420), room(2, slow=NS), (3, -3)),
        (room(1, slow=NS), room(2, slow=NS), (-3, -3)),
        (room(1, slow=NS), room(2, slow=EW), (-3, 3)),
        (room(1, 420), room(2, offender=1), (-3, 3)),
        (room(1, 420, covered=(NS,)), room(2, -50), (-3, 3)),
        (room(1, -50, covered=(NS,)), room(2, 420), (-10, 10)),
        (room(1, 420, covered=(NS | EW,)), room(2, -50), (-3, -10)),
        (room(1, 420, covered=(NS,), assigned={0: Assigned(results=(450, -450))}), room(2, -50), (11, -11)),
        (room(1, 420), room(2, -50, assigned={0: Assigned((PLUS, MINUS))}), (-3, 3)),
        (room(1, slow=NS), room(2, -50, assigned={0: Assigned((PLUS, PLUS))}), (3, 3)),
    ],
)
def test_a_board_that_was_not_fairly_played(opened, closed, swing):
    assert match(opened, closed).swings == (swing,)


def test_a_team_is_absent_only_if_none_of_its_people_came():
    away = room(1, 0, absent=NS)
    assert match(away, room(2, 0)).victory_points == (6.72, 13.28)
    assert match(away, room(2, 0, absent=EW)).victory_points == (0, 13.28)
    assert match(away, room(2, 0, unmanned=EW)).victory_points == (0, 13.28)
    assert match(room(1, 0, unmanned=NS), room(2, 0, unmanned=EW)).victory_points == (10, 10)


def test_in_a_duplicate_averages_are_shares_of_the_top_and_cover_is_capped():
    tables = [room(1, 420, covered=(NS,)), room(2, -50, covered=(NS,)), room(3, slow=EW)]
    tables.append(room(4, 990, assigned={0: Assigned((PLUS, MINUS))}))
    given = [[round(each, 2) for each in table] for table in duplicate.awards(tables, 0, MATCHPOINTS)]
    assert given == [[2.4, 1], [1, 5], [3, 2.4], [3.6, 2.4]]
    assert duplicate.awards(tables, 0, CROSS_IMPS) == [(-3, -10), (-10, 10), (0, -3), (3, -3)]
