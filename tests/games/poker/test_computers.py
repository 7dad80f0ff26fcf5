from collections import Counter
from random import Random

import pytest

from games.poker.bots import odds, strengths
from games.poker.bots.spot import spot_of
from games.protocol import MatchScore
from tests.games.poker.against_pokerkit import random_setup
from tests.games.poker.positions import GAME, played, to_move

OTHERS = ("C5 D6", "C6 D5", "C8 D3", "C3 D8", "CT D2")
CHECKED_TO_THE_RIVER = "call, check" + ", check" * 4


def verbs(deal, level="hard", deals_left=9, tries=12):
    standing = MatchScore((0,) * len(deal.hands), deals_left)
    return Counter(GAME.choose(to_move(deal), level, seed, standing).split()[0] for seed in range(tries))


def hint(deal, deals_left=9):
    advice = GAME.hint(to_move(deal), 0, MatchScore((0,) * len(deal.hands), deals_left), lambda: False)
    return advice.token, str(advice.reason)


def test_every_level_and_the_hint_move_legally_whatever_the_stacks():
    rng = Random(5)
    for number in range(40):
        deal = GAME.start(random_setup(rng))
        levels, standing = rng.choices(GAME.levels, k=6), MatchScore((0,) * len(deal.hands), number % 3)
        while GAME.legal(deal):
            view = to_move(deal)
            assert spot_of(view).betting == deal.betting
            assert GAME.allows(view, GAME.quick_move(view))
            if number % 4 == 0:
                assert GAME.allows(view, hint(deal, standing.deals_left)[0])
            deal = GAME.apply(deal, view.seat, GAME.choose(view, levels[view.seat], number, standing))


@pytest.mark.parametrize("level", ["easy", "normal", "hard"])
def test_no_level_folds_aces_to_an_all_in(level):
    assert verbs(played(("SA HA", "C5 D6"), "raise 1000"), level) == {"call": 12}


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_a_regular_folds_rubbish_to_an_all_in(level):
    assert verbs(played(("S7 H2", "C5 D6"), "raise 1000"), level) == {"fold": 12}


def test_hard_raises_on_the_button_with_a_hand_that_it_folds_when_first_to_move():
    assert verbs(played((*OTHERS[:2], "SK H8", *OTHERS[2:]))) == {"fold": 12}
    assert verbs(played((*OTHERS, "SK H8"), "fold, fold, fold")) == {"raise": 12}


def test_hard_goes_all_in_with_a_short_stack():
    assert hint(played(("C5 D6", "SA H9"), blinds=(50, 100), chips=[1400, 600]))[0] == "raise 600"


def test_hard_pays_a_small_price_for_a_draw_and_not_a_large_one():
    def facing(bet):
        return played(("SA HK", "C6 C5"), f"call, check, check, check, raise {bet}", board="C2 DK C9 HQ")

    assert "fold" not in verbs(facing(20))
    assert verbs(facing(980)) == {"fold": 12}
    assert "at this price a call needs 49" in hint(facing(980))[1]


def test_hard_rates_its_hand_lower_against_one_who_has_reraised():
    def equity(tokens):
        spot = spot_of(to_move(played(("C5 D6", "SA H9"), tokens)))
        return odds.outlook(spot, spot.stay, odds.guesses(spot, Random(1))).equity

    assert equity("raise 50, raise 150") < equity("") - 0.1


def test_hard_sometimes_bluffs_the_river_and_for_the_same_sums_as_its_real_bets():
    def moves(hand):
        view = to_move(played(("C5 D6", hand), CHECKED_TO_THE_RIVER + ", check", board="CK DJ C9 H2 SQ"))
        return {GAME.choose(view, "hard", seed, MatchScore.endless(2)) for seed in range(25)}

    bluffs, bets = moves("S4 H3"), moves("SA HT")
    assert "check" in bluffs and "check" not in bets
    assert bluffs - {"check"} and bluffs - {"check"} <= bets


def test_in_the_last_deal_hard_guards_a_winning_lead_and_does_not_fold_away_its_last_chance():
    leading = played(("C5 D6", "SK HK"), chips=[500, 1500])
    trailing = played(("SK HK", "S7 H2"), chips=[1500, 500])
    assert (verbs(leading, deals_left=0), verbs(leading)) == ({"fold": 12}, {"raise": 12})
    assert (hint(trailing, deals_left=0)[0], hint(trailing)[0]) == ("raise 500", "fold")


@pytest.mark.parametrize(
    ("hand", "board", "outs"),
    [("H9 H8", "HK H2 C4", 9), ("H9 S8", "CT D7 C2", 8), ("H9 S8", "CJ D7 C2", 4), ("H9 H8", "HT H7 C2", 15)],
)
def test_the_outs_of_a_draw(hand, board, outs):
    assert strengths.outs(tuple(hand.split()), tuple(board.split())) == outs
