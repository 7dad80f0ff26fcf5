from dataclasses import replace
from itertools import pairwise

import pytest

from games.protocol import BadSetup, IllegalMove, ScoredDeal, Setup
from games.twentynine.pack import PACK, JackHighTrick, points
from tests.games.twentynine.deals import BY_SEAT_0, GAME, after, dealt, mover, to_the_end

SPADES, HEARTS = "SJ S9 SA ST SK SQ S8 S7", "HJ H9 HA HT HK HQ H8 H7"
DIAMONDS, CLUBS = "DJ D9 DA DT DK DQ D8 D7", "CJ C9 CA CT CK CQ C8 C7"


def seen(state):
    return GAME.view(state, None)


def test_the_pack_has_32_cards_and_28_points():
    assert (len(PACK), points(PACK)) == (32, 28)


def test_the_ranks_run_from_the_jack_and_nine_down_to_the_seven():
    cards = SPADES.split()
    for high, low in pairwise(cards):
        assert JackHighTrick(0).add(low, None).add(high, None).best(None).card == high
    assert mover(after(dealt("S7 SK SA S9 SQ S8 SJ ST"), f"{BY_SEAT_0}, trump H")).hand == tuple(cards)


def test_a_hidden_trump_is_a_plain_discard():
    state = after(dealt("CA", HEARTS, "CJ", "C7"), f"{BY_SEAT_0}, trump H, CA H7 CJ C7")
    assert (state.tricks[0].winner, seen(state).points) == (2, (4, 0))


def test_a_reveal_makes_a_trump_of_a_card_already_in_the_trick():
    state = after(dealt("CA", HEARTS, "CJ", DIAMONDS), f"{BY_SEAT_0}, trump H, CA H7 CJ reveal D8")
    assert (state.tricks[0].winner, seen(state).points) == (1, (0, 4))


def test_earlier_tricks_stand_after_a_reveal():
    state = after(
        dealt(SPADES, HEARTS, DIAMONDS, CLUBS), f"{BY_SEAT_0}, trump H, SJ H7 D7 C7 S9 reveal H8 D8 C8"
    )
    assert [trick.winner for trick in state.tricks] == [0, 1]


def test_only_whoever_asks_must_trump_and_only_in_that_trick():
    hands = SPADES, "HJ H9 H8 H7 DJ D9 D8 D7", "HA HT CJ C9 CA CT CK CQ"
    asked = after(dealt(*hands), f"{BY_SEAT_0}, trump H, SJ reveal")
    assert mover(asked).legal == ("HJ", "H9", "H8", "H7")
    with pytest.raises(IllegalMove, match="you must play one: hearts"):
        after(asked, "D7")
    assert len(mover(after(asked, "H7")).legal) == 8
    assert "D7" in mover(after(asked, "H7 HA C7 CJ C8 S7")).legal


@pytest.mark.parametrize(
    ("cards", "token", "reason"),
    [
        ("", "reveal", "only when you cannot follow suit"),
        ("CA", "reveal", "only when you cannot follow suit"),
        ("CA", "H7", "You must follow clubs"),
        ("CA", "DJ", "You do not hold the ♦J"),
        ("CA C7 reveal DJ", "reveal", "Trumps have already been shown"),
    ],
)
def test_a_refusal_in_the_play_says_why(cards, token, reason):
    state = after(dealt("CA", "C7 H7", DIAMONDS, SPADES), f"{BY_SEAT_0}, trump H, {cards}")
    with pytest.raises(IllegalMove, match=reason):
        after(state, token)


def hearts_with_seat_1(bidder, bid):
    calls = "bid {}, pass pass pass" if bidder == 0 else "pass, bid {}, pass pass"
    calls = calls.format(bid) if bid < 28 else calls.format(bid).rpartition(",")[0]
    return after(dealt(SPADES, HEARTS, DIAMONDS, CLUBS), f"{calls}, trump H")


@pytest.mark.parametrize(("bidder", "bid", "target"), [(1, 22, 18), (1, 19, 16), (0, 17, 21), (0, 26, 28)])
def test_the_pair_moves_the_target_by_four_once(bidder, bid, target):
    before = after(hearts_with_seat_1(bidder, bid), "SJ reveal H7 D7")
    assert seen(before).target == bid
    shown = after(before, "C7")
    assert (seen(shown).target, seen(shown).pair_cards) == (target, ("HK", "HQ"))
    assert seen(after(shown, "HJ D8 C8 S7")).target == target


@pytest.mark.parametrize(("bidder", "bid"), [(1, 16), (0, 28)])
def test_a_pair_that_would_change_nothing_is_not_shown(bidder, bid):
    state = after(hearts_with_seat_1(bidder, bid), "SJ reveal H7 D7 C7")
    assert seen(state).pair is None and "HK" not in repr(seen(state))


def test_whoever_trumps_with_the_king_has_no_pair_left():
    state = after(hearts_with_seat_1(1, 22), "SJ reveal HK D7 C7")
    assert (state.tricks[0].winner, seen(state).target) == (1, 22)


def test_the_pair_waits_for_a_trick_that_its_side_wins_after_the_reveal():
    hands = "SJ S9 SA S7 HJ H9 HA HT", "HK HQ DJ D9 DA DT DK DQ", "CJ C9 CA CT CK CQ C8 C7"
    lost = after(dealt(*hands), f"{BY_SEAT_0}, trump H, SJ DQ reveal C7 S8")
    assert seen(lost).pair is None
    won_by_partner = after(lost, "S7 DK C8 ST")
    assert (seen(won_by_partner).pair.seat, seen(won_by_partner).target) == (1, 20)


def test_there_is_no_pair_while_trumps_are_hidden():
    state = after(dealt(HEARTS, SPADES, DIAMONDS, CLUBS), "bid 22, pass pass pass, trump H, HJ S7 D7 C7")
    assert seen(state).target == 22


@pytest.mark.parametrize(
    ("calls", "scores"),
    [
        ("bid 28, trump H, pass pass", (1, 0, 1, 0)),
        ("pass, bid 16, pass pass, trump H, pass pass", (0, -1, 0, -1)),
        ("bid 28, trump H, double pass pass", (2, 0, 2, 0)),
        ("pass pass pass, trump H, double redouble", (0, -4, 0, -4)),
    ],
)
def test_only_the_bidders_score_even_if_trumps_are_never_revealed(calls, scores):
    state = to_the_end(after(dealt(SPADES, HEARTS, DIAMONDS, CLUBS, doubling=True), calls))
    assert (len(state.tricks), seen(state).points, GAME.scores(state)) == (8, (28, 0), scores)
    assert GAME.undertakings(scores, GAME.facts(state)) == {state.bidder: max(scores) > 0}


@pytest.mark.parametrize(
    ("rows", "over"),
    [
        ([(1, 0)] * 5, False),
        ([(1, 0)] * 6, True),
        ([(0, -4), (0, -4)], True),
        ([(4, 0), (0, -4), (1, 0)], False),
        ([(1, 0), (0, 1)] * 4, True),
    ],
)
def test_a_match_ends_at_six_either_way_or_when_the_deals_run_out(rows, over):
    sheet = [ScoredDeal(Setup(0, ()), row * 2) for row in rows]
    assert GAME.course.over(sheet, {"deals": 8}) is over


def test_a_record_with_a_strange_option_or_card_is_refused():
    setup = Setup(3, dealt().dealt)
    with pytest.raises(BadSetup, match="doubling"):
        GAME.start(replace(setup, options={"doubling": "yes"}))
    with pytest.raises(BadSetup, match="'S2' is not a card of this game"):
        GAME.start(replace(setup, hands=(("S2", *setup.hands[0][1:]), *setup.hands[1:])))
