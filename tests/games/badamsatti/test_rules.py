from random import Random

import pytest

from games.protocol import ALL_SEEING, IllegalMove, default_options, next_deal
from tests.games.badamsatti.positions import GAME, position, run


def dealt(seats, seed=0):
    return next_deal(GAME, (), default_options(GAME) | {"seats": seats}, Random(seed))


@pytest.mark.parametrize("sizes", [(18, 17, 17), (13,) * 4, (11, 11, 10, 10, 10), (9, 9, 9, 9, 8, 8)])
def test_the_first_seats_after_the_dealer_get_the_extra_cards(sizes):
    setup = dealt(len(sizes))
    first = setup.dealer + 1
    assert tuple(map(len, setup.hands[first:] + setup.hands[:first])) == sizes


def test_whoever_holds_the_seven_of_hearts_must_start_with_it():
    state = GAME.start(dealt(3))
    [(seat, tokens)] = GAME.legal(state).items()
    assert tokens == ("H7",) and "H7" in state.hands[seat]
    with pytest.raises(IllegalMove, match="♥7 must be played first"):
        GAME.apply(state, seat, next(card for card in state.hands[seat] if card != "H7"))


def test_a_seven_or_the_next_card_at_either_end_may_be_played():
    assert set(GAME.legal(position("H7 H8 S7", "H6 H9 HT S5 D7 C8"))[0]) == {"H6", "H9", "D7"}


@pytest.mark.parametrize(("card", "needed"), [("HT", "♥9"), ("S5", "♠6"), ("C9", "♣7")])
def test_a_card_that_does_not_fit_is_told_what_it_waits_for(card, needed):
    with pytest.raises(IllegalMove, match=f"must wait for the {needed}"):
        GAME.apply(position("H7 H8 S7", "H6 HT S5 C9"), 0, card)


def test_the_ace_does_not_follow_the_king():
    assert GAME.legal(position(run("H", "3456789TJQK"), "HA S7"))[0] == ("S7",)
    assert GAME.legal(position(run("H", "234567"), "HA SK"))[0] == ("HA",)


def test_a_player_with_nothing_that_fits_passes_and_everyone_is_told():
    state = GAME.apply(position("H7 H8", "S7 S2", "HT S5 C8", "DK"), 0, "S7")
    assert list(GAME.legal(state)) == [3]
    assert GAME.view(state, None).passed == (False, True, True, False, False)
    assert [str(item.text) for item in GAME.view(state, None).news] == [
        "Seat 1 opened spades with the ♠7",
        "Seat 2, Seat 3 cannot play, and pass",
    ]
    assert str(GAME.view(state, 1).news[-1].text) == "No card of yours fits, so you pass. So did: Seat 3"
    assert str(GAME.describe(state, (0, "S7"), ALL_SEEING)).endswith(
        "♠7 · Seat 2, Seat 3 cannot play, and pass"
    )


def test_a_player_who_alone_can_play_goes_again():
    down = " ".join(run(suit, "A23456789TJQK") for suit in "HDC") + " " + run("S", "4567")
    state = GAME.apply(position(down, "S3 S8 S9"), 0, "S8")
    assert GAME.legal(state) == {0: ("S3", "S9")}
    assert GAME.view(state, 0).passed == (False, True, True)


@pytest.mark.parametrize(("count", "score"), [("pips", 22), ("cards", 3)])
def test_the_deal_ends_with_a_last_card_and_the_others_score_what_they_hold(count, score):
    state = position("H7", "H8", "SK DA C8", count=count)
    assert GAME.view(state, 1).points == score and GAME.view(state, 1).shown == ()
    state = GAME.apply(state, 0, "H8")
    assert GAME.scores(state)[:2] == (0, score) and GAME.legal(state) == {}
    assert [line.winner for line in GAME.view(state, None).showdown] == [True, False, False, False]
    assert GAME.winners((30, 4, 4), {}) == (1, 2)


def test_the_rows_show_what_is_down_what_fits_and_where_my_cards_go():
    spades, hearts, clubs, _ = GAME.view(position("H7 H8 S7", "H6 HK"), 0).rows
    marked = [
        [place.rank for place in hearts.places if getattr(place, mark)] for mark in ("down", "open", "mine")
    ]
    assert marked == [["7", "8"], ["6", "9"], ["6", "K"]]
    assert [str(row.spoken) for row in (spades, hearts, clubs)] == [
        "spades: only the seven",
        "hearts: from seven to eight",
        "clubs: not opened",
    ]
