from dataclasses import replace
from random import Random

import pytest

from games.kit.packgame import reshuffled
from games.protocol import ALL_SEEING, IllegalMove, MalformedMove, default_options, places
from tests.games.lastcard.positions import GAME, after, holding, with_piles
from tests.games.stocked import SEED

OTHER = "CK CQ CJ"


def legal(state):
    return set(GAME.legal(state)[state.mover])


def refusal(state, token):
    with pytest.raises(IllegalMove) as refused:
        after(state, token)
    return str(refused.value)


def news(state, seat):
    return [str(item.text) for item in GAME.view(state, seat).news]


def aces(card):
    return {f"play {card} {suit}" for suit in "SHDC"}


@pytest.mark.parametrize(("seats", "cards"), [(2, 7), (4, 7), (5, 5), (6, 5)])
def test_seven_are_dealt_or_five_to_five_or_six_players(seats, cards):
    assert (
        GAME.view(GAME.start(GAME.deal(1, {"seats": seats}, None, Random(1))), 0).cards_left
        == (cards,) * seats
    )


@pytest.mark.parametrize("rank", "257TA")
def test_the_first_card_has_no_power(rank):
    state = holding("H9 S9 S8", OTHER, "D4", top=f"H{rank}")
    assert GAME.legal(state) == {0: ("play H9", "draw")} and (state.debt, state.step) == (0, 1)


def test_a_card_matches_by_suit_or_rank_and_an_ace_always():
    state = holding("H9 S3 DA C8", OTHER)
    assert legal(state) == {"play H9", "play S3", "draw"} | aces("DA")
    assert refusal(state, "play C8") == "Only hearts, another three or an ace can be played now"


def test_a_draw_is_always_allowed_and_ends_the_turn():
    state = after(holding("H9 S3", OTHER, stock="H4"), "draw")
    assert (state.mover, state.hands[0]) == (1, ("H9", "S3", "H4"))


def test_twos_add_up_and_neither_a_five_nor_an_ace_answers_them():
    state = after(holding("H2 C9 C8", "S2 D9 D8", "S5 DA", "SK CA D2 H9"), "play H2, play S2")
    assert legal(state) == {"draw"} and GAME.view(state, None).debts == (0, 0, 4, 0)
    assert refusal(state, "play S5") == "You owe 4 cards. Only another two passes them on"
    state = after(state, "draw")
    assert len(state.hands[2]) == 6 and legal(state) == {"play SK", "play D2", "draw"} | aces("CA")
    assert after(state, "play D2").debt == 2


def test_fives_add_up_unless_they_are_ordinary():
    hands = "H5 C9 C8", "S5 S2 H9"
    assert after(holding(*hands), "play H5, play S5").debt == 10
    assert legal(after(holding(*hands, fives=False), "play H5")) == {"play S5", "play H9", "draw"}


def test_after_an_ace_only_its_named_suit_and_aces_may_be_played():
    state = after(holding("SA C9 C8", "S9 D4 HA H4"), "play SA D")
    assert legal(state) == {"play D4", "draw"} | aces("HA")
    assert news(state, 1)[-1] == "Seat 1 played ♠A: the suit is diamonds"
    assert after(state, "draw").suit == "D"


def test_an_ace_and_nothing_else_names_a_suit_even_as_the_final_card():
    assert refusal(holding("SA", OTHER), "play SA") == "Name a suit with your ace"
    assert refusal(holding("H9", OTHER), "play H9 D") == "Only an ace names a suit"


def test_a_seven_reverses_and_a_ten_skips():
    state = after(holding("HT C9 C8", "H7 D9 D8", "S9", "S8"), "draw, play H7")
    assert state.mover == 0
    state = after(state, "play HT")
    assert (state.mover, state.turns) == (2, 3)
    assert news(state, 3)[1:] == ["Seat 2 played ♥7: play turns round", "Seat 1 played ♥10: you miss a turn"]


def test_with_two_players_a_seven_changes_nothing_and_a_ten_goes_again():
    state = holding("H7 HT C9", OTHER)
    assert (after(state, "play H7").mover, after(state, "play HT").mover) == (1, 0)


def test_without_the_call_the_play_stands_and_two_are_drawn():
    state = after(holding("H2 C9", OTHER), "play H2")
    assert (len(state.hands[0]), state.mover, state.debt, state.turns) == (3, 1, 2, 1)
    assert news(state, 0)[-1] == "You did not call “Last card!”, and drew 2"


def test_the_call_is_legal_only_when_one_card_will_remain():
    state = holding("H9 C9", OTHER)
    assert legal(state) == {"play H9 last", "play H9", "draw"}
    assert after(state, "play H9 last").hands[0] == ("C9",)
    assert after(holding("SA C9", OTHER), "play SA C last").hands[0] == ("C9",)
    for hand in ("H9", "H9 C9 C8"):
        assert (
            refusal(holding(hand, OTHER), "play H9 last") == "Call last card only when one card will remain"
        )


def test_the_power_of_the_final_card_is_ignored_and_the_others_score_their_cards():
    state = after(holding("H5", OTHER, "D4"), "play H5")
    assert GAME.scores(state) == (0, 3, 1) and GAME.facts(state) == {"turns": 1, "winner": 0}
    assert places(GAME, (0, 3, 1, 1), default_options(GAME)) == (1, 4, 2, 2)


def test_the_pile_is_shuffled_only_when_a_card_is_needed_and_the_stock_is_empty():
    state = with_piles(holding("H5 C9 C8", OTHER), "D4 D6", "S8 S9 S3 S4 H3")
    assert after(state, "draw, draw").piles.shuffles == 0
    state = after(state, "play H5, draw")
    stock = reshuffled(["S8", "S9", "S3", "S4", "H3"], SEED, 1)
    assert state.hands[1][3:] == ("D4", "D6", *stock[:3])
    assert (state.piles.stock, state.piles.discards) == (stock[3:], ("H5",))


def test_what_cannot_be_drawn_is_forgiven_and_no_cards_make_no_shuffle():
    state = after(with_piles(holding("H5 C9 C8", OTHER), "", "H3"), "play H5, draw")
    assert (state.hands[1][3:], state.debt, state.piles.shuffles) == (("H3",), 0, 1)
    state = after(state, "draw")
    assert (len(state.hands[0]), state.piles.shuffles) == (2, 1)
    assert news(state, 0)[-1] == "There was nothing left for you to draw"


def test_after_three_hundred_turns_a_debt_lapses_but_going_out_on_the_last_stands():
    def last_turn(hand, token):
        return after(replace(holding(hand, OTHER), turns=299), token)

    assert GAME.scores(last_turn("H2 C9", "play H2 last")) == (1, 3)
    assert GAME.scores(last_turn("H2 C9", "play H2")) == (3, 3)
    assert news(last_turn("H2", "play H2"), 1)[-1] == "Seat 1 went out with the ♥2"


def test_a_drawn_card_is_told_only_to_its_drawer():
    state = after(holding("H9 S3", OTHER, stock="D4"), "draw")
    told = [str(GAME.describe(state, (0, "draw"), viewer)) for viewer in (0, ALL_SEEING, 1, None)]
    assert told == ["Seat 1 drew the ♦4 from the stock"] * 2 + ["Seat 1 drew from the stock"] * 2


def test_tokens_are_read_in_any_case_with_the_call_at_the_end():
    assert [GAME.parse(typed) for typed in ("PLAY sa d Last", "play h10")] == ["play SA D last", "play HT"]
    with pytest.raises(MalformedMove):
        GAME.parse("play SA last D")
