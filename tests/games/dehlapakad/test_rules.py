from dataclasses import replace
from random import Random

import pytest

from games.dehlapakad.rules import Pile
from games.kit.events import Flight
from games.protocol import BadSetup, IllegalMove, ScoredDeal, next_deal
from tests.games.dehlapakad.positions import GAME, after, dealt, setup_of, won_in_turn

CUT = ("SA S2 S3 H2 C2", "D3 D4 H3 C3 C4 SK", "HK H4 H5 C5 C6", "D9 D5 H6 C7 C8")
WINNERS = (0, 2, 0, 0, 0, 1, 1, 3, 2, 3, 0, 2, 1)


def refusal(state, token, seat=None):
    with pytest.raises(IllegalMove) as refused:
        GAME.apply(state, min(GAME.legal(state)) if seat is None else seat, GAME.parse(token))
    return str(refused.value)


def dealer_after(scores):
    return next_deal(GAME, [ScoredDeal(setup_of(*CUT), scores)], {"deals": 5}, Random(0)).dealer


def test_play_begins_with_five_cards_each_and_no_trumps():
    view = GAME.view(dealt(*CUT), 0)
    assert (view.cards_left, view.turn, view.trump) == ((5, 5, 5, 5), (0,), None)
    assert sorted(view.legal) == sorted(CUT[0].split())


def test_the_first_card_off_suit_makes_trumps_which_a_later_player_may_beat_but_not_change():
    cut = after(dealt(*CUT), "SA D3")
    assert (cut.trump, GAME.view(cut, None).cards_left) == ("D", (4, 4, 5, 5))
    view = GAME.view(after(cut, "HK D9"), 3)
    assert (view.trump, view.tricks[0].winner, view.turn, view.cards_left) == ("D", 3, (3,), (12,) * 4)
    assert [str(item.text) for item in view.news] == [
        "Seat 2 made diamonds trumps",
        "You won trick 1",
        "Everyone is dealt 8 more cards",
    ]


def test_the_last_player_may_make_trumps_and_win_with_them():
    state = after(dealt("SA", "S2", "S3", "D2 D3 D4 D5 D6"), "SA S2 S3")
    assert "becomes trumps" in str(GAME.view(state, 3).prompt)
    assert str(GAME.describe(after(state, "D2"), (3, "D2"), None)) == (
        "Seat 4 played the ♦2 · Seat 4 made diamonds trumps"
        " · Seat 4 won trick 1 · Everyone is dealt 8 more cards"
    )


def test_a_void_among_the_first_five_cards_says_nothing_of_the_rest():
    assert (1, "S") in GAME.view(after(dealt(*CUT), "SA D3"), 0).voids
    assert not GAME.view(after(dealt(*CUT), "SA D3 HK D9"), 0).voids


def test_if_everyone_follows_five_times_the_fifth_suit_is_trumps():
    *_, fourth, fifth = won_in_turn(WINNERS, (2, 4, 5, 9))[:6]
    view = GAME.view(fifth, None)
    assert (fourth.trump, view.trump) == (None, view.tricks[4].suit_led)
    assert (view.cards_left, view.turn) == ((8,) * 4, (0,))


def test_called_trumps_are_any_suit_and_the_rest_are_dealt_before_the_lead():
    state = dealt(*CUT, trumps="called")
    assert GAME.legal(state) == {0: ("trump S", "trump H", "trump D", "trump C")}
    assert refusal(state, "SA") == "Choose trumps first"
    view = GAME.view(after(state, "trump D"), None)
    assert (view.trump, view.cards_left, view.turn) == ("D", (13,) * 4, (0,))


def test_the_pile_goes_to_one_player_who_wins_two_running_and_at_last_to_the_last_trick():
    states = won_in_turn(WINNERS, (2, 4, 5, 9))
    assert tuple(trick.winner for trick in states[-1].tricks) == WINNERS
    assert [state.pile.tricks for state in states[1:]] == [1, 2, 3, 0, 1, 2, 0, 1, 2, 3, 4, 5, 0]
    taken = [(event.seat, event.count) for event in states[-1].events if event.kind == "pile"]
    assert taken == [(0, 4), (1, 3), (1, 6)]


def test_two_tens_each_is_a_win_for_the_side_that_did_not_deal_and_the_dealer_deals_again():
    view = GAME.view(won_in_turn(WINNERS, (2, 4, 5, 9))[-1], None)
    assert (view.scores, dealer_after(view.scores)) == ((1, 0, 1, 0), 3)
    assert str(view.verdict) == "Two tens each: Seat 1 and Seat 3 win, because they did not deal"


def test_all_four_tens_are_a_kot():
    scores = GAME.scores(won_in_turn(WINNERS, (5, 6, 9, 13))[-1])
    assert (scores, dealer_after(scores)) == ((0, 3, 0, 3), 0)


@pytest.mark.parametrize(
    ("tens", "tricks", "scores", "dealer"),
    [
        ((1, 5, 6, 7), 7, (0, 1, 0, 1), 0),
        ((1, 2, 3, 5), 7, (1, 0, 1, 0), 3),
        ((1, 2, 3, 4), 4, (3, 0, 3, 0), 1),
    ],
)
def test_the_deal_ends_when_the_last_ten_is_taken_and_not_while_it_is_in_the_pile(
    tens, tricks, scores, dealer
):
    view = GAME.view(won_in_turn(WINNERS, tens)[-1], None)
    assert (len(view.tricks), view.scores, dealer_after(scores)) == (tricks, scores, dealer)
    assert view.closing_trick == view.tricks[-1] and [len(line.cards) for line in view.showdown] == [13] * 4


def test_everyone_sees_the_pile_its_tens_and_who_is_about_to_take_it():
    states = won_in_turn(WINNERS, (2, 4, 5, 9))
    assert GAME.view(states[3], None).pile == Pile(3, ("ST",), 0)
    assert [
        str(GAME.view(states[number], seat).stake) for number, seat in ((3, 0), (3, 1), (4, 1), (12, 1))
    ] == [
        "Win this trick and you take the pile",
        "Seat 1 takes the pile by winning this trick",
        "Win two tricks running to take the pile",
        "The winner of this last trick takes the pile",
    ]
    view = GAME.view(states[4], 1)
    assert (view.own_tens, view.their_tens) == ((), ("ST", "HT"))
    assert Flight("pile", "their-tens", ("ST", "HT")) in view.news[-1].flights


def test_a_refusal_says_why():
    state = after(dealt(*CUT), "H2")
    assert refusal(state, "D3") == "You must follow hearts"
    assert refusal(state, "SK") == "You do not hold the ♠K"
    assert refusal(state, "HK", seat=2) == "It is not your turn"
    assert "cannot follow suit makes trumps" in refusal(state, "trump H")


def test_an_unknown_way_of_making_trumps_is_refused():
    with pytest.raises(BadSetup, match="cut, called"):
        GAME.start(replace(setup_of(*CUT), options={"trumps": "drawn"}))
