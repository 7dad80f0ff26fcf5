from dataclasses import replace
from random import Random

import pytest

from games.kit.cards import PACK
from games.kit.events import Flight
from games.protocol import ALL_SEEING, BadSetup, IllegalMove, MalformedMove, default_options, places
from games.shuffles import Shuffler
from tests.games.dhumbal.positions import GAME, SEED, after, dealt, holding, setup_of

THREE = ("D7 D6 D5 C2 C9", "SK S2 H9 HJ C4", "SQ HQ H4 S8 CJ")


def refusal(state, token, seat=None):
    with pytest.raises(IllegalMove) as refused:
        GAME.apply(state, state.mover if seat is None else seat, GAME.parse(token))
    return str(refused.value)


def idle_turns(state, count):
    """Each player throws one card and draws."""
    for _ in range(count):
        state = after(state, f"throw {state.hands[state.mover][-1]}, draw")
    return state


@pytest.mark.parametrize("seats", range(2, 7))
def test_five_cards_are_dealt_to_each_and_the_next_is_turned_up(seats):
    setup = GAME.deal(1, default_options(GAME) | {"seats": seats}, None, Random(seats))
    view = GAME.view(GAME.start(setup), None)
    assert view.cards_left == (5,) * seats and view.turn == ((setup.dealer + 1) % seats,)
    assert (view.offer, view.stock_size) == ((setup.extras["stock"][0],), 51 - 5 * seats)


@pytest.mark.parametrize(
    "cards", ["HA H3 H2", "S9 D9", "SK", "S9 H9 D9", "S9 H9 D9 C9", "CK CQ CJ CT", "D6 D5 D4 D3 D2"]
)
def test_a_card_a_set_or_a_run_may_be_thrown_even_as_the_whole_hand(cards):
    state = holding(cards, "S2", offer="C3")
    assert f"throw {cards}" in GAME.legal(state)[0]
    assert GAME.view(after(state, f"throw {cards}, draw"), None).cards_left == (1, 1)


@pytest.mark.parametrize(
    ("cards", "reason"),
    [
        ("H5 H4", "A run needs at least three cards"),
        ("SA SK SQ", "The ace is low: A-2-3 is a run, and Q-K-A is not"),
        ("SA SK S2", "The ace is low: A-2-3 is a run, and Q-K-A is not"),
        ("S6 H5 D4", "Cards thrown together must be of one rank, or a run in one suit"),
        ("S6 H6 D4 C4", "Cards thrown together must be of one rank, or a run in one suit"),
        ("S6 S5 S3", "A run can have no gaps"),
        ("SA SK S7", "A run can have no gaps"),
    ],
)
def test_other_throws_are_refused_with_the_reason(cards, reason):
    state = holding(cards, "C2")
    assert f"throw {cards}" not in GAME.legal(state)[0]
    assert refusal(state, f"throw {cards}") == reason


def test_any_card_of_the_previous_throw_may_be_taken_and_the_rest_dies():
    state = after(dealt(*THREE, top="HT"), "throw D7 D6 D5, draw, throw SK")
    assert set(GAME.legal(state)[1]) == {"draw", "take D5", "take D6", "take D7"}
    state = after(state, "take D6, throw CJ")
    assert "D6" in state.hands[1] and set(state.piles.discards) == {"HT", "D5", "D7"}
    assert GAME.legal(state) == {2: ("draw", "take SK")}


def test_the_first_player_may_take_the_card_that_was_turned_up():
    assert "HA" in after(dealt(*THREE, top="HA"), "throw C9, take HA").hands[0]


def test_moves_out_of_order_are_refused_with_the_reason():
    state = dealt(*THREE, top="HT")
    assert refusal(state, "draw") == refusal(state, "take HT") == "Throw first, then pick a card"
    assert refusal(state, "throw SK", seat=1) == "It is not your turn"
    assert refusal(state, "throw SK") == "You do not hold the ♠K"
    assert refusal(state, "throw C9 C9") == "The ♣9 can be thrown only once"
    assert refusal(state, "dhumbal") == "Your hand adds up to 29. You can call with 5 or less"
    state = after(state, "throw C9")
    assert refusal(state, "take C9") == "You cannot take back your own throw"
    assert refusal(state, "take SA") == "The ♠A is not in the previous throw"
    assert refusal(state, "throw C2") == "You have already thrown. Pick a card now"
    assert refusal(after(holding("SA", "S9"), "dhumbal"), "draw") == "The deal is over"


@pytest.mark.parametrize(
    ("others", "scores"),
    [(("H5", "HK H4"), (0, 5, 17)), (("D4", "HK H4"), (29, 4, 17)), (("H2", "H3"), (29, 2, 3))],
)
def test_a_call_with_four_scores_nothing_unless_another_hand_is_as_low(others, scores):
    state = after(holding("SA S3", *others), "dhumbal")
    assert GAME.scores(state) == scores and GAME.legal(state) == {}
    assert GAME.undertakings(scores, GAME.facts(state)) == {0: scores[0] == 0}


def test_a_hand_that_becomes_low_must_wait_for_its_next_turn():
    state = after(holding("SA SK", "H9 H8", offer="C2"), "throw SK")
    assert refusal(state, "dhumbal") == "You can call only at the start of your turn. Pick a card now"
    state = after(state, "take C2")
    assert GAME.view(state, 0).total == 3 and refusal(state, "dhumbal", seat=0) == "It is not your turn"
    assert {"dhumbal", "throw C2"} < set(GAME.legal(idle_turns(state, 1))[0])


@pytest.mark.parametrize(("limit", "allowed"), [(5, False), (7, True), (10, True)])
def test_the_limit_decides_who_may_call_on_the_very_first_turn(limit, allowed):
    state = dealt("SA HA DA CA S3", THREE[1], limit=limit)
    assert ("dhumbal" in GAME.legal(state)[0]) == allowed


def test_courts_may_count_ten_and_keep_their_ranks():
    state = holding("SJ SQ SK HT", "HA", courts="ten")
    assert GAME.view(state, 0).total == 40 and GAME.view(holding("SJ SQ SK HT", "HA"), 0).total == 46
    assert [token for token in GAME.legal(state)[0] if token.count(" ") > 1] == ["throw SK SQ SJ"]


def test_an_empty_stock_is_made_again_from_the_dead_pile_but_not_the_throw_on_offer():
    state = idle_turns(dealt(*THREE), 35)
    for count in ("1", "2"):
        assert len(state.piles.stock) == 1
        expected = sorted(state.piles.discards + state.offer, key=PACK.index)
        Shuffler(SEED, [count]).shuffle(expected)
        thrown, state = state.hands[state.mover][-1], idle_turns(state, 1)
        assert (list(state.piles.stock), state.piles.discards, state.offer) == (expected, (), (thrown,))
        assert str(GAME.describe(state, (0, "draw"), None)).endswith("shuffled into a new stock")
        state = idle_turns(state, 35) if count == "1" else state


def test_after_a_hundred_turns_everyone_scores_their_own_hand():
    state = idle_turns(dealt(*THREE), 99)
    assert GAME.scores(state) is None and GAME.view(state, None).turns_left == 1
    state = idle_turns(state, 1)
    assert GAME.scores(state) == tuple(GAME.view(state, seat).total for seat in range(3))
    assert GAME.undertakings(GAME.scores(state), GAME.facts(state)) == {}


def test_the_lowest_total_comes_first():
    assert places(GAME, (30, 4, 17, 4), default_options(GAME)) == (4, 1, 3, 1)


def test_a_drawn_card_is_told_only_to_its_drawer():
    state = after(dealt(*THREE, top="HT HA"), "throw C9, draw")
    told = [str(GAME.describe(state, (0, "draw"), viewer)) for viewer in (0, ALL_SEEING, 1, None)]
    assert told == ["Seat 1 drew the ♥A from the stock"] * 2 + ["Seat 1 drew from the stock"] * 2
    assert [str(GAME.view(state, seat).news[-1].text) for seat in (0, 1)] == ["You drew the ♥A", told[-1]]
    assert "HA" not in repr(GAME.view(state, 1)) + repr(GAME.view(state, 1).news)


def test_the_showdown_spells_out_an_undercut():
    view = GAME.view(after(holding("SA S3", "D4", "HK H4"), "dhumbal"), 2)
    assert [(str(line.note), line.score, line.winner) for line in view.showdown] == [
        ("Undercut: 4 + 25 penalty", 29, False),
        ("Undercuts with 4", 4, True),
        ("Holds 17", 17, False),
    ]
    assert str(view.news[-1].text) == "Seat 1 called Dhumbal with 4, but Seat 2 had 4: a penalty of 25"


def test_the_view_says_whose_throw_is_on_offer():
    states = [idle_turns(dealt(*THREE), turns) for turns in range(5)]
    assert [GAME.view(state, None).offered_by for state in states] == [None, 0, 1, 2, 0]


def test_cards_are_read_in_any_order_and_case():
    assert GAME.parse("Throw h5  s5") == "throw S5 H5"
    with pytest.raises(MalformedMove):
        GAME.parse("take")


@pytest.mark.parametrize(
    ("options", "reason"),
    [
        ({"limit": 6}, '"limit" must be one of 5, 7, 10'),
        ({"courts": []}, '"courts" must be one of ranked, ten'),
    ],
)
def test_a_record_with_an_unknown_option_is_refused(options, reason):
    with pytest.raises(BadSetup, match=reason):
        GAME.start(replace(setup_of(*THREE), options=options))


def test_a_pick_sends_the_rest_of_the_offer_to_the_dead_pile_and_the_new_throw_to_its_place():
    state = after(dealt(*THREE, top="HT"), "throw D7 D6 D5, draw, throw SK, take D6")
    drawn, _throw, taken = GAME.view(state, None).news
    assert drawn.flights[0] == Flight("stock", 0, backs=1)
    assert taken.flights == (
        Flight("offer", 1, ("D6",)),
        Flight("offer", "dead", ("D5", "D7")),
        Flight("thrown", "offer", ("SK",)),
    )
