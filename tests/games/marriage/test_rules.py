from dataclasses import replace

import pytest

from games.kit.packgame import reshuffled
from games.protocol import BadSetup, IllegalMove, MalformedMove
from tests.games.marriage.positions import (
    FOR_DUBLEES,
    GAME,
    GROUPED,
    LOOSE,
    SEED,
    SEVEN_DUBLEES,
    SHOW,
    THREE_SEQUENCES,
    after,
    cards,
    dealt,
    legal,
    offered,
    setup_of,
)

CAN_SHOW, CAN_FINISH = f"{THREE_SEQUENCES} {LOOSE}", f"{THREE_SEQUENCES} {GROUPED}"
DUBLEE = f"dublee {SEVEN_DUBLEES}"


def refusal(state, token):
    with pytest.raises(IllegalMove) as refused:
        after(state, token)
    assert GAME.parse(token) not in legal(state)
    return str(refused.value)


def test_the_stock_gives_the_first_discard_then_the_tiplu_then_the_draws():
    state = dealt(CAN_SHOW, turned="D8", tiplu="HJ", top="C5", seats=5)
    assert (state.piles.top, state.tiplu, len(state.piles.stock)) == (("D8",), "HJ", 156 - 105 - 2)
    assert "C5" in after(state, "draw").hands[0] and "D8" in after(state, "take").hands[0]


def test_tokens_are_read_in_any_order_and_a_show_may_name_no_cards():
    assert GAME.parse("show d2 DA D3 h9 H9 H9 S4 S5 S6") == "show S6 S5 S4 H9 H9 H9 DA D3 D2"
    assert GAME.parse("Show") == "show"
    for token in ("take H6", "throw", "throw S5 S6", "dublee", "show X1"):
        with pytest.raises(MalformedMove):
            GAME.parse(token)


def test_the_options_are_true_or_false():
    with pytest.raises(BadSetup, match="kidnap"):
        GAME.start(setup_of(kidnap=1))


def test_a_turn_is_a_draw_and_then_a_throw():
    state = dealt(CAN_SHOW)
    assert all("First draw" in refusal(state, token) for token in ("throw SA", SHOW, "finish SA"))
    assert "already picked up" in refusal(after(state, "draw"), "take")
    assert "do not hold" in refusal(after(state, "take"), "throw C2")


def test_neither_the_card_just_taken_nor_a_copy_may_be_thrown_but_a_drawn_card_may():
    state = dealt(CAN_SHOW, turned="SA", top="SA")
    assert "just taken" in refusal(after(state, "take"), "throw SA")
    assert "throw SA" in legal(after(state, "draw"))


def test_a_tunnela_is_laid_only_before_the_first_draw():
    state = dealt("S7 S7 S7 H8 H8 H8 C2 C2", "D3 D3 D3", top="C2")
    assert legal(state)[:2] == ("tunnela S7", "tunnela H8")
    assert "3 of the ♣2" in refusal(state, "tunnela C2")
    assert "first turn" in refusal(after(state, "draw"), "tunnela S7")
    second = after(state, "tunnela S7, draw, throw C2")
    assert "tunnela D3" in legal(second)
    assert "first turn" in refusal(after(second, "draw, throw D3"), "tunnela H8")


def test_laid_tunnelas_count_towards_the_show():
    state = after(dealt(f"C5 C5 C5 {THREE_SEQUENCES}"), "tunnela C5, draw")
    assert "exactly 6" in refusal(state, SHOW)
    assert GAME.view(after(state, "show S4 S5 S6 H2 H3 H4"), 0).tiplu == "HJ"


def test_with_three_tunnelas_down_the_show_names_no_cards_and_must_still_be_made():
    state = after(dealt("C5 C5 C5 S7 S7 S7 H8 H8 H8"), "tunnela C5, tunnela S7, tunnela H8, draw")
    assert GAME.view(state, 0).tiplu is None and legal(state)[0] == "show"
    assert GAME.view(after(state, "show"), 0).tiplu == "HJ"


def test_seven_tunnelas_leave_only_a_show_and_a_finish_with_the_card_taken():
    seven = cards(SEVEN_DUBLEES)
    state = after(dealt(" ".join(seven * 3)), ",".join([*(f"tunnela {card}" for card in seven), "take"]))
    assert (legal(state), legal(after(state, "show"))) == (("show",), ("finish D8",))
    assert GAME.scores(after(state, "show, finish D8")) == (45, -45)


def test_a_show_takes_any_pure_sequences_and_tunnelas_but_no_trial_or_wild_card():
    state = after(dealt(f"{THREE_SEQUENCES} S9 H9 D9 C5 C5 C5 SJ"), "draw")
    assert after(state, "show S4 S5 S6 H2 H3 H4 C5 C5 C5").laid[0].tunnelas == ()
    for last in ("S9 H9 D9", "DQ DK SJ"):
        assert "Only pure" in refusal(state, f"show S4 S5 S6 H2 H3 H4 {last}")
    assert "already seen" in refusal(after(state, SHOW), "show")


def test_after_a_show_a_wild_discard_cannot_be_taken_though_anyone_may_throw_one():
    unseen = dealt(CAN_SHOW, top="SJ")
    seen = after(unseen, f"draw, {SHOW}, throw SJ")
    assert "take" in legal(seen) and "take" in legal(offered(seen, "C2"))
    for card in cards("HT HJ HQ DJ SJ CJ"):
        assert "wild" in refusal(offered(seen, card), "take")


def test_dublees_are_exactly_seven_and_not_after_a_tunnela():
    state = after(dealt(FOR_DUBLEES), "take")
    assert GAME.parse(DUBLEE) in legal(state)
    assert "exactly seven" in refusal(state, "dublee SA S4 H9 H2 DK D7")
    assert "exactly seven" in refusal(state, "dublee SA S4 H9 H2 DK D7 D7")
    assert "2 of the ♠7" in refusal(state, "dublee SA S4 H9 H2 DK D7 S7")
    with_tunnela = after(dealt(f"{SEVEN_DUBLEES} {SEVEN_DUBLEES} C8 C8 C8"), "tunnela C8, draw")
    assert "after laying a tunnela" in refusal(with_tunnela, DUBLEE)


def test_after_dublees_a_discard_is_taken_only_to_finish_wild_or_not():
    state = after(dealt(FOR_DUBLEES, top="HQ"), f"draw, {DUBLEE}, throw CQ")
    for card in ("SA", "SJ"):
        assert "eighth" in refusal(offered(state, card), "take")
    taken = after(offered(state, "HQ"), "take")
    assert "must finish" in refusal(taken, "throw S7")
    assert "no eighth dublee" in refusal(taken, "finish HQ")
    assert GAME.scores(after(taken, "finish S7")) == (5 + 15, -20)


def test_a_card_taken_before_the_dublees_or_drawn_after_them_obliges_nobody_to_finish():
    assert "throw H5" in legal(after(dealt(FOR_DUBLEES, turned="S7"), f"take, {DUBLEE}"))
    state = after(dealt(FOR_DUBLEES, top="HQ S7"), f"draw, {DUBLEE}, throw CQ")
    assert {"throw H5", "finish H5"} <= set(legal(after(offered(state, "C2"), "draw")))


def test_nothing_is_wild_in_a_dublee():
    state = after(dealt(FOR_DUBLEES, top="SJ"), f"draw, {DUBLEE}")
    assert "no eighth dublee" in refusal(state, "finish CQ")


def test_only_a_player_who_has_seen_may_finish_even_in_the_same_turn_and_with_the_card_just_taken():
    state = after(dealt(CAN_FINISH), "take")
    assert "only after you have seen" in refusal(state, "finish D8")
    assert "do not all fall" in refusal(after(state, SHOW), "finish C2")
    assert GAME.scores(after(state, f"{SHOW}, finish D8")) == (10, -10)


def test_the_card_thrown_to_finish_is_no_maal_and_the_table_proposes_to_keep_it():
    state = after(dealt(CAN_FINISH, top="DJ"), f"draw, {SHOW}")
    assert GAME.scores(after(state, "finish DJ")) == (10, -10)
    assert GAME.scores(after(state, f"finish {GAME.view(state, 0).best_finish}")) == (15, -15)


def test_laid_cards_count_as_maal():
    assert GAME.view(after(dealt(CAN_SHOW, tiplu="S5", top="C2"), f"draw, {SHOW}"), 0).maal == 10


@pytest.mark.parametrize(("kidnap", "won"), [(False, 10), (True, 10 + 5 + 5)])
def test_the_maal_and_tunnelas_of_a_player_who_has_not_seen_are_lost_or_kidnapped(kidnap, won):
    other = "D3 D3 D3 DJ SA S8 SQ H6 H8 HA D2 D5 C3 C7 CT CK S2 S2 C5 C5 H7"
    state = dealt(CAN_FINISH, other, top="D6 D6 D6", kidnap=kidnap)
    state = after(state, f"draw, {SHOW}, throw D6, tunnela D3, draw, throw D6, draw, finish D6")
    assert GAME.scores(state) == (won, -won)
    assert GAME.facts(state) == {
        "turns": 3,
        "seen": [True, False],
        "tiplu": "HJ",
        "finisher": 0,
        "maal": [won - 10, 0],
    }
    assert [(each.pays, each.counts) for each in GAME.view(state, None).accounts] == [
        ((), True),
        (((0, won),), False),
    ]


def test_an_empty_stock_is_made_anew_and_after_200_turns_nobody_scores():
    state, thrown = dealt(seats=5), ["D8"]
    for turn in range(1, 201):
        thrown.append(state.piles.stock[0])
        state = after(state, f"draw, throw {thrown[-1]}")
        if turn == 49:
            assert (state.piles.stock, state.piles.top) == (reshuffled(thrown[:-1], SEED, 1), (thrown[-1],))
    assert (GAME.scores(state), GAME.view(state, None).tiplu) == ((0,) * 5, "HJ")


def test_a_finish_on_the_last_turn_stands():
    state = replace(dealt(CAN_FINISH), turns=199)
    assert GAME.scores(after(state, f"take, {SHOW}, finish D8")) == (10, -10)
