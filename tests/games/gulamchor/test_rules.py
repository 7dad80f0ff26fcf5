from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from games.gulamchor.game import JACKS
from games.protocol import BadSetup, IllegalMove, MatchScore, default_options
from games.shuffles import Shuffler
from tests.games.gulamchor.deals import GAME, SEED, holding, taking


def dealt(seats, seed):
    return GAME.deal(1, default_options(GAME) | {"seats": seats}, None, Random(seed))


def test_pairs_are_laid_as_dealt_and_of_three_the_last_suit_stays():
    state = holding("C8 H8 S8 SJ DJ D2", "HJ H2", "D8")
    assert (state.laid[0], state.hands[0]) == (("SJ", "DJ", "S8", "H8"), ("C8", "D2"))


def test_four_of_a_rank_are_two_pairs_and_an_empty_hand_is_passed_over():
    state = holding("S9 H9 D9 C9", "SJ H5", "D5", "S3 H3")
    assert len(state.laid[0]) == 4
    assert (state.turn, state.giver) == (1, 2)


def test_each_seat_takes_from_the_one_before():
    state = holding("SJ S2", "H2 H3", "D3 D4", "C4 C5 S6")
    assert (GAME.legal(state), state.giver) == ({0: ("take 1", "take 2", "take 3")}, 3)
    state = taking(state, "C5")
    assert (state.turn, state.giver, state.hands[0]) == (1, 0, ("SJ", "S2", "C5"))


def test_the_last_holder_is_the_thief():
    state = taking(holding("SJ", "H5", "D5"), "D5")
    assert not state.hands[2] and GAME.scores(state) is None
    assert GAME.scores(taking(state, "D5")) == (1, 0, 0)
    assert GAME.legal(taking(state, "D5")) == {}


def test_the_last_two_take_from_each_other():
    state = taking(holding("SJ", "H5", "D5"), "D5", "SJ")
    assert (state.turn, state.giver) == (0, 1)


def test_after_a_taker_goes_out_the_next_takes_from_the_same_hand():
    state = taking(holding("S5 SJ", "H5", "D7 D9", "C7 C9"), "C7", "S5")
    assert (state.hands[1], state.turn, state.giver) == ((), 2, 0)


def test_a_deal_can_end_before_any_turn():
    state = holding("S2 H2", "SJ", "S3 H3")
    assert (GAME.legal(state), GAME.scores(state)) == ({}, (0, 1, 0))


def test_after_300_takes_there_is_no_thief_but_a_thief_on_the_last_stands():
    state = replace(taking(holding("SJ", "H5", "D5"), "D5"), takes=299)
    assert GAME.scores(taking(state, "SJ")) == (0, 0, 0)
    assert GAME.scores(taking(state, "D5")) == (1, 0, 0)


def test_every_take_is_a_shuffle_of_the_deal_even_of_one_card():
    state = taking(holding("C2 SJ D9 H4 SK", "H3", "D6"), "D6")
    fan = ["SK", "SJ", "H4", "D9", "D6", "C2"]
    Shuffler(SEED, ["2"]).shuffle(fan)
    assert [GAME.apply(state, 1, f"take {place}").hands[1][-1] for place in range(1, 7)] == fan


@pytest.mark.parametrize(("seat", "token"), [(0, "take 0"), (0, "take 2"), (1, "take 1")])
def test_only_the_mover_takes_and_only_a_card_that_is_there(seat, token):
    with pytest.raises(IllegalMove):
        GAME.apply(holding("SJ", "H5", "D5"), seat, token)


def test_any_jack_may_be_the_missing_one():
    setups = [dealt(8, seed) for seed in range(200)]
    missing = Counter(card for setup in setups for card in setup.extras["stock"])
    assert set(missing) == set(JACKS) and min(missing.values()) > 30
    assert sorted(map(len, setups[0].hands)) == [6] * 5 + [7] * 3


def test_a_record_that_puts_aside_another_card_is_refused():
    setup = dealt(3, 0)
    [jack] = setup.extras["stock"]
    hands = tuple(tuple(jack if card == "S2" else card for card in hand) for hand in setup.hands)
    with pytest.raises(BadSetup, match="the missing jack"):
        GAME.start(replace(setup, hands=hands, extras={**setup.extras, "stock": ["S2"]}))


def test_the_computer_takes_from_any_place_and_has_no_levels():
    view = GAME.view(holding("SJ", "H5", "D5 D6 D7"), 0)
    chosen = {GAME.choose(view, "normal", seed, MatchScore.endless(3)) for seed in range(30)}
    assert chosen == set(view.legal) and GAME.computer.pure_luck
