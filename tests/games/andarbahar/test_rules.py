from collections import Counter
from fractions import Fraction
from itertools import combinations

import pytest

from games.andarbahar.rules import FIRST_SIDE_WINS
from games.kit.cards import PACK
from games.protocol import IllegalMove, MalformedMove, MatchScore
from tests.games.andarbahar.positions import GAME, played

BETS = ("andar 50", "bahar 30", "pass")


@pytest.mark.parametrize(
    ("top", "payout", "side", "scores"),
    [
        ("S8 H3 CK D8", "even", "andar", (50, -30, 0)),
        ("S8 H3 CK D8", "ninety", "andar", (45, -30, 0)),
        ("H8 H3 CK D8", "even", "bahar", (-50, 30, 0)),
        ("H8 H3 CK D8", "ninety", "bahar", (-50, 27, 0)),
        ("DQ S2 CQ", "even", "andar", (50, -30, 0)),
        ("DQ S2 CQ", "ninety", "andar", (50, -30, 0)),
    ],
)
def test_the_side_that_receives_the_jokers_rank_wins(top, payout, side, scores):
    deal = played(top, *BETS, payout=payout)
    joker, *turned = top.split()
    assert GAME.facts(deal) == {"joker": joker, "turned": turned, "winning_side": side}
    assert GAME.scores(deal) == scores


def test_the_cards_fall_even_if_all_passed():
    deal = played("C2 D2", "pass", "pass", seats=2)
    assert (deal.turned, GAME.scores(deal), GAME.legal(deal)) == (("D2",), (0, 0), {})


def test_the_match_comes_by_the_49th_card():
    top = " ".join(("SA", *(card for card in PACK if card[1] != "A")))
    deal = played(top, *BETS)
    assert (len(deal.turned), deal.winning_side) == (49, "andar")


def test_the_first_side_wins_429_deals_in_833():
    firsts = Counter(places[0] % 2 for places in combinations(range(51), 3))
    assert FIRST_SIDE_WINS == Fraction(firsts[0], firsts.total()) == Fraction(429, 833)


def test_everyone_moves_at_once_in_any_order_and_only_once():
    deal = GAME.apply(played("S8"), 2, "bahar 100")
    assert sorted(GAME.legal(deal)) == [0, 1] and len(GAME.legal(deal)[0]) == 21
    with pytest.raises(IllegalMove, match="final"):
        GAME.apply(deal, 2, "pass")


@pytest.mark.parametrize("token", ["andar 0", "andar 15", "bahar 110"])
def test_a_bet_is_a_multiple_of_10_up_to_100(token):
    with pytest.raises(IllegalMove, match="from 10 to 100"):
        played("S8", token)


@pytest.mark.parametrize("token", ["andar", "andar -10", "pass 10", "bet 10"])
def test_other_tokens_mean_nothing(token):
    with pytest.raises(MalformedMove):
        GAME.parse(token)


def test_the_dealer_is_ignored():
    assert played("S8", dealer=7) == played("S8", dealer=0)


def test_a_timeout_passes_and_every_level_is_the_same_luck():
    view = GAME.view(played("S8"), 0)
    assert GAME.computer.timeout_move(view) == "pass" and GAME.computer.pure_luck
    assert len({GAME.choose(view, level, 1, MatchScore.endless(3)) for level in GAME.levels}) == 1
    assert len({GAME.choose(view, "easy", seed, MatchScore.endless(3)) for seed in range(40)}) > 10
