from random import Random

import pytest

from games.protocol import ScoredDeal, next_deal, places
from tests.games.poker.positions import GAME, setup_of

OPTIONS = {"seats": 4, "deals": 12}


def sheet_of(*stacks, dealer=3):
    """A deal from each row of chips to the next."""
    rows = [(1000,) * 4, *stacks]
    return [
        ScoredDeal(setup_of(4, dealer=dealer, chips=was), [b - a for a, b in zip(was, now, strict=True)])
        for was, now in zip(rows, stacks, strict=False)
    ]


def finish(*stacks):
    return places(GAME, [chips - 1000 for chips in stacks[-1]], OPTIONS, sheet_of(*stacks))


@pytest.mark.parametrize("deals", [12, 20, 40])
def test_the_blinds_rise_with_each_quarter_and_stay_up_in_an_extra_deal(deals):
    [level] = sheet_of((1000,) * 4)
    blinds = [
        GAME.course.opening([level] * done, {"seats": 4, "deals": deals}).carried["blinds"]
        for done in range(deals + 1)
    ]
    quarters = ([10, 20], [15, 30], [25, 50], [50, 100])
    assert blinds == [each for each in quarters for _ in range(deals // 4)] + [[50, 100]]


def test_the_chips_are_carried_and_the_button_passes_over_those_who_are_out():
    setup = next_deal(GAME, sheet_of((0, 0, 3100, 900)), OPTIONS, Random(0))
    assert (setup.dealer, setup.extras["carried"]["chips"]) == (2, [0, 0, 3100, 900])
    assert [len(hand) for hand in setup.hands] == [2] * 4


def test_a_match_ends_when_one_player_has_every_chip_or_the_deals_are_played():
    assert not GAME.course.over(sheet_of((0, 0, 3999, 1)), OPTIONS)
    assert GAME.course.over(sheet_of((0, 0, 3999, 1), (0, 0, 4000, 0)), OPTIONS)
    assert GAME.course.over(sheet_of(*[(1000,) * 4] * 12), OPTIONS)


def test_of_those_who_are_out_the_later_ranks_higher_and_then_the_one_who_had_more():
    assert finish((0, 10, 1990, 2000), (0, 0, 1, 3999)) == (4, 3, 2, 1)
    assert finish((500, 300, 700, 2500), (0, 0, 0, 4000)) == (3, 4, 2, 1)
    assert finish((0, 0, 2000, 2000)) == (3, 3, 1, 1)


def test_totals_alone_give_places_too():
    assert places(GAME, [-1000, -1000, 500, 1500], OPTIONS) == (3, 3, 2, 1)
