from itertools import pairwise
from random import Random

import pytest

from games.kit.sampling import never, positions
from games.protocol import MatchScore
from games.twentynine.bots import evidence, hard
from games.twentynine.bots.model import BITS, CONTRACT, JACKS, contract
from tests.games import conformance
from tests.games.twentynine.deals import BY_SEAT_0, GAME, after, dealt, mover

ALONE = MatchScore.endless(4)
THINKERS = pytest.mark.parametrize("level", ["normal", "hard"])
HEARTS = f"{BY_SEAT_0}, trump H"


@pytest.fixture(autouse=True)
def short_searches(monkeypatch):
    monkeypatch.setattr(hard, "EFFORT", 4000)
    monkeypatch.setattr(hard, "LAYOUTS_FOR_ODDS", 60)


def move(state, level):
    return GAME.choose(mover(state), level, 1, ALONE)


def guesses(state):
    return positions(CONTRACT, evidence.situation(mover(state)), 200, Random(0))


def void_against_a_rich_trick():
    """Seat 3 plays last, with no club and a trump in every suit that could be trumps."""
    return after(dealt("CJ", "C7", "C9", "SJ S9 S7 HJ H9 H7 DJ D7"), f"{HEARTS}, CJ C7 C9")


@THINKERS
def test_a_long_suit_with_its_jack_is_bid_and_named_and_rubbish_is_passed(level):
    strong = dealt("HJ H9 H7 S8")
    assert move(strong, level) == "bid 16"
    assert move(after(strong, BY_SEAT_0), level) == "trump H"
    assert move(dealt("S7 H8 DQ CK"), level) == "pass"


@THINKERS
def test_three_jacks_do_not_lie_in_wait(level):
    assert move(dealt("SJ HJ DJ D8"), level) == "bid 16"


@THINKERS
def test_a_partner_is_not_outbid_on_ordinary_cards(level):
    assert move(after(dealt("", "", "SJ S7 H8 DQ"), "bid 17, pass"), level) == "pass"


@THINKERS
def test_a_high_bid_is_doubled_with_jacks_and_a_low_one_is_not_without(level):
    high = after(dealt("", "SJ DJ CJ H9", doubling=True), "bid 22, pass, pass, pass, trump H")
    assert move(high, level) == "double"
    assert move(after(dealt("", "S7 D8 CQ CK", doubling=True), HEARTS), level) == "pass"


@THINKERS
def test_points_go_to_the_partners_trick_and_not_to_an_opponents(level):
    for table, card in (("C8 CJ CQ", "CT"), ("CJ C8 CQ", "C7")):
        first, second, third = table.split()
        state = dealt(first, second, third, "CT C7 S7 S8 D7 D8 H7 H8")
        assert move(after(state, f"{HEARTS}, {table}"), level) == card


@THINKERS
def test_trumps_are_asked_for_to_take_a_rich_trick(level):
    assert move(void_against_a_rich_trick(), level) == "reveal"


@THINKERS
def test_a_trick_with_points_in_it_is_won_with_the_jack(level):
    state = dealt("C9", "C8", "CA", "CJ C7 S7 S8 D7 D8 H7 H8")
    assert move(after(state, f"{HEARTS}, C9 C8 CA"), level) == "CJ"


@THINKERS
def test_the_pair_is_not_broken_to_trump(level):
    state = dealt("HK HQ HA D7 D8 DQ C7 C8", "SJ", "S8", "S9", dealer=0)
    state = after(state, "pass, pass, bid 16, bid 21, pass, trump H, SJ S8 S9 reveal")
    assert move(state, level) == "HA"


def test_hard_expects_the_bidder_to_be_long_in_trumps_and_a_doubler_to_hold_jacks():
    hands = ("", "", "", "S7 S8 H7 H8 D7 D8 C7 C8")
    bid = "bid 19, pass, pass, pass, trump H"
    quiet = guesses(after(dealt(*hands, doubling=True), f"{bid}, pass"))
    assert sum(weight * (each.hands[0] & each.trump).bit_count() for each, weight in quiet) > 2

    def jacks(tokens):
        drawn = guesses(after(dealt(doubling=True), f"{bid}, {tokens}"))
        return sum(weight * ((each.hands[1] | each.to_come[1]) & JACKS).bit_count() for each, weight in drawn)

    assert jacks("double") > 1.2 * jacks("pass, double")


def test_whoever_asked_and_played_no_trump_is_dealt_none():
    state = after(dealt("CA", "SJ S9 SA ST SK SQ S8 S7"), f"{HEARTS}, CA reveal S7")
    assert not any(each.hands[1] & (BITS.suit["H"] | BITS.suit["C"]) for each, _ in guesses(state))


def test_the_search_scores_every_deal_as_the_rules_do():
    pairs = 0
    for seed in range(40):
        states = conformance.random_deal(GAME, seed).states
        last = states[-1]
        tally = contract(last.bidder, last.auction.number, last.stake)
        for before, state in pairwise(states):
            if len(state.tricks) > len(before.tricks):
                trick, hands = state.tricks[-1], list(map(BITS.mask, state.hands))
                cards = BITS.mask(play.card for play in trick.plays)
                trump = BITS.suit[state.trump] if state.reveal else 0
                tally = CONTRACT.after_trick(tally, trick.winner, cards, hands, trump)
        assert tally[1:3] == (GAME.view(last, None).points[last.bidder % 2], last.target)
        pairs += last.pair is not None
    assert pairs


def test_the_hint_gives_the_odds_of_a_bid_and_the_reason_for_asking():
    bidding = GAME.hint(mover(dealt("HJ H9 H7 SJ")), 1, ALONE, never)
    assert bidding.token == "bid 16" and str(bidding.reason).startswith("These cards make 16 about")
    asking = GAME.hint(mover(void_against_a_rich_trick()), 1, ALONE, never)
    assert asking.token == "reveal" and "points in this trick" in str(asking.reason)


@pytest.mark.parametrize(
    ("state", "token", "better"),
    [(void_against_a_rich_trick(), "SJ", "reveal"), (dealt("S7 H8 DQ CK"), "bid 25", "pass")],
)
def test_the_review_marks_a_costly_card_and_a_wild_bid(state, token, better):
    verdict = GAME.analyst.study([state, after(state, token)], [token], 0)["0"]
    assert verdict["pick"] == better and verdict["cost"] >= GAME.analyst.costly
