from random import Random

import pytest

from games.protocol import BadSetup, IllegalMove, Setup, default_options, places
from tests.games.memory.deals import GAME, finding, flipping, laid_out


@pytest.mark.parametrize(
    ("cards", "lowest", "columns"), [(16, "J", 4), (24, "9", 4), (36, "6", 6), (52, "2", 7)]
)
def test_each_pack_runs_down_from_the_ace_in_four_suits(cards, lowest, columns):
    setup = GAME.deal(1, default_options(GAME) | {"cards": cards}, None, Random(0))
    ranks = "AKQJT98765432".partition(lowest)[0] + lowest
    assert sorted(setup.extras["stock"]) == sorted(suit + rank for suit in "SHDC" for rank in ranks)
    assert setup.hands == ((),) * 4 and GAME.view(GAME.start(setup), None).columns == columns


def test_a_pair_is_kept_and_earns_another_turn():
    state = flipping(laid_out("SK HK CK"), 1, 2)
    assert (state.kept, list(GAME.legal(state))) == ((("SK", "HK"), ()), [0])


def test_with_colour_a_pair_is_both_red_or_both_black():
    state = laid_out("SK HK CK", match="colour")
    assert (flipping(state, 1, 2).kept, flipping(state, 1, 2).turn) == (((), ()), 1)
    assert flipping(state, 1, 3).kept[0] == ("SK", "CK")


def test_the_next_player_may_turn_either_of_a_missed_two():
    state = flipping(laid_out("SK HQ"), 1, 2)
    assert GAME.legal(state) == {1: tuple(f"flip {place}" for place in range(1, 17))}


@pytest.mark.parametrize(("before", "place"), [((1,), 1), ((1, 2), 2), ((), 0), ((), 17)])
def test_only_a_face_down_card_can_be_turned(before, place):
    state = flipping(laid_out("SK HK"), *before)
    with pytest.raises(IllegalMove, match=f"no face-down card in place {place}"):
        flipping(state, place)


def test_the_last_pair_is_turned_like_any_other():
    state = finding(laid_out(), *(suit + rank for rank in "AKQ" for suit in "SHDC"), "SJ", "HJ")
    assert GAME.scores(state) is None and len(GAME.legal(state)[0]) == 2
    assert GAME.scores(finding(state, "DJ", "CJ")) == (8, 0)


def test_sixty_misses_in_a_row_end_the_deal_and_a_pair_starts_the_count_again():
    state = flipping(laid_out("SK HQ SA HA"), *(1, 2) * 59, 3, 4, *(1, 2) * 59)
    assert GAME.scores(state) is None
    assert GAME.scores(flipping(state, 1, 2)) == (0, 1)


def test_equal_totals_share_the_place():
    assert places(GAME, (7, 7, 4), {"seats": 3}) == (1, 1, 3)


def test_a_record_must_hold_the_pack_that_its_options_name():
    layout = list(laid_out().layout)
    with pytest.raises(BadSetup, match="36 cards"):
        GAME.start(Setup(0, ((), ()), {}, {"stock": layout}))
    with pytest.raises(BadSetup, match="'S2' is not a card of this game"):
        GAME.start(Setup(0, ((), ()), {"cards": 16}, {"stock": ["S2", *layout[1:]]}))
