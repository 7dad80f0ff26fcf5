from itertools import islice
from random import Random

import pytest

from games.badamsatti.bots import habits, hard
from games.badamsatti.bots.habits import PACK
from games.badamsatti.rows import open_cards
from games.protocol import MatchScore, default_options, next_deal
from tests.games.badamsatti.positions import GAME, position, run

ENDLESS = MatchScore.endless(4)


def choice(state, level):
    return GAME.choose(GAME.view(state, 0), level, 0, ENDLESS)


def hint(state):
    found = GAME.hint(GAME.view(state, 0), 0, ENDLESS, lambda: False)
    return found.token, str(found.reason)


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_a_seven_is_played_for_ones_own_cards_and_held_against_other_peoples(level):
    assert choice(position("H7", "S7 D7 DK DQ D2 H3 C4 CT C2 H9 HJ C9 C3", "SK"), level) == "D7"


def test_the_hint_holds_back_a_card_that_blocks_others_and_says_so():
    down = f"{run('H', '234567')} S7 {run('D', '789T')}"
    assert hint(position(down, "HA S8 C5 D3 CT")) == (
        "HA",
        "It lets you hold back the ♠8, which blocks 5 cards of other players",
    )


def test_the_hint_names_the_card_that_a_play_works_towards():
    assert hint(position("H7 S7", "H8 HK HQ S6 C4")) == ("H8", "It opens the way towards your ♥K")


def test_hard_sheds_its_highest_card_when_the_next_player_is_about_to_go_out():
    state = position(f"{run('H', '789TJQ')} {run('D', '234567')} S7", "HK DA C2 C3", "S8")
    assert hint(state) == ("HK", "Someone is nearly out, so be rid of your highest card that fits")


def test_hard_never_gives_a_seat_a_card_that_it_would_have_played_rather_than_pass():
    state = GAME.apply(position("H7 H8", "S7 S2", "HT S5 C8"), 0, "S7")
    guessed = {hands[1] for hands in islice(hard.guesses(GAME.view(state, 2), Random(0)), 200)}
    assert len(guessed) > 100 and not any(hand & PACK.mask(open_cards(state.down)) for hand in guessed)


@pytest.mark.parametrize("seats", [3, 6])
def test_a_fast_play_out_ends_as_the_rules_do(seats):
    for seed in range(10):
        state = GAME.start(next_deal(GAME, (), default_options(GAME) | {"seats": seats}, Random(seed)))
        sevens = PACK.mask(suit + "7" for suit in "SHDC")
        fast = habits.play_out(list(map(PACK.mask, state.hands)), sevens, state.turn, PACK.bit["H7"])
        while legal := GAME.legal(state):
            card = habits.favourite(PACK.mask(state.hands[state.turn]), PACK.mask(legal[state.turn]))
            state = GAME.apply(state, state.turn, *PACK.cards(card))
        assert tuple(map(PACK.points, fast)) == GAME.scores(state)
