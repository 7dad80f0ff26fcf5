from dataclasses import replace

import pytest

from games.kit.events import Event
from games.marriage.bots.hard import Judge
from games.marriage.bots.memory import recall
from games.marriage.groups import by_suit, kind_of
from games.marriage.rules import Laid
from games.protocol import LEVELS
from tests.games.marriage.positions import (
    FOR_DUBLEES,
    GAME,
    GROUPED,
    LOOSE,
    SEVEN_DUBLEES,
    SHOW,
    THREE_SEQUENCES,
    after,
    cards,
    choice,
    dealt,
    hint,
    offered,
)

every_level = pytest.mark.parametrize("level", LEVELS)


def seen(hand, discards="D8", seen_by="show"):
    """Seat 0 has seen the ♥J. It is to draw with 12 cards or 7, and otherwise to throw."""
    state, held = dealt(), by_suit(cards(hand))
    return replace(
        state,
        hands=(held, state.hands[1]),
        laid=(Laid(seen_by=seen_by), Laid()),
        piles=replace(state.piles, discards=cards(discards)),
        phase="draw" if len(held) in (7, 12) else "throw",
        turns=2,
    )


def after_throws_by_one_who_has_seen(state, thrown):
    return replace(
        state,
        events=(*state.events, Event("show", 1), *(Event("throw", 1, (card,)) for card in cards(thrown))),
    )


@every_level
def test_every_level_lays_a_tunnela_shows_and_finishes_at_once_and_keeps_its_maal(level):
    assert choice(dealt("S7 S7 S7"), level) == "tunnela S7"
    state = after(dealt(f"{THREE_SEQUENCES} {GROUPED}", top="DJ"), "draw")
    assert choice(state, level).startswith("show")
    finish = choice(after(state, SHOW), level)
    assert finish.startswith("finish") and finish != "finish DJ"


@every_level
def test_no_level_throws_a_wild_card(level):
    state = seen("C2 C3 C4 C7 C8 S9 H9 SK HK D3 D6 SJ HQ")
    assert not {choice(state, level, seed) for seed in range(8)} & {"throw SJ", "throw HQ"}


@every_level
def test_every_level_takes_its_eighth_dublee(level):
    state = after(dealt(FOR_DUBLEES, top="HQ"), f"draw, dublee {SEVEN_DUBLEES}, throw CQ")
    assert choice(offered(state, "S7"), level) == "take"


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_a_discard_is_taken_for_a_third_sequence_but_not_for_nothing(level):
    hand = f"S4 S5 S6 H2 H3 H4 DQ DK C5 {LOOSE}"
    assert [choice(dealt(hand, turned=card), level) for card in ("DA", "C7")] == ["take", "draw"]


def test_hard_takes_a_second_sequence_though_it_leaves_fewer_cards_to_wait_for():
    hand = "C6 C7 C8 S4 H4 C4 H9 C9 D9 S3 S4 S6 S7 HA CA SK HK C2 D5 D7 DT"
    assert choice(dealt(hand, turned="D8"), "hard") == "take"


def test_the_card_that_would_be_thrown_to_finish_is_arranged_apart():
    view = GAME.view(seen("S6 H6 C6 D6 H3 H4 H5 D2 D3 D4 S9 H9 D9"), 0)
    [(*groups, last)] = view.arrangements
    assert last == (view.best_finish,) and all(map(kind_of, groups))


def test_hard_gives_up_the_pair_whose_cards_have_gone():
    hand = "C2 C3 C4 S9 H9 D9 SK HK CK S2 S3 D5 D6"
    assert choice(seen(hand, "SA SA SA S4 S4 D8"), "hard") in ("throw S2", "throw S3")
    assert choice(seen(hand, "D4 D4 D4 D7 D7 D8"), "hard") in ("throw D5", "throw D6")


def test_hard_shows_the_end_of_a_long_sequence_that_leaves_a_card_for_a_trial():
    others = "H2 H3 H4 DQ DK DA SA SQ H9 HK D2 C9 CJ CK DT"
    assert "S7" not in choice(after(dealt(f"S4 S5 S6 S7 H7 C7 {others}", top="C2"), "draw"), "hard")
    assert "S4" not in choice(after(dealt(f"S4 S5 S6 S7 D4 C4 {others}", top="H7"), "draw"), "hard")


def test_hard_keeps_maal_after_dublees_and_throws_the_card_that_cannot_be_paired():
    state = seen("HQ S7 ST H5 HK D4 C8 CQ", "HQ HQ C8 C8 D8", seen_by="dublee")
    assert (hint(state).token, "copies are gone" in str(hint(state).reason)) == ("throw C8", True)


def test_hard_guesses_the_tiplu_from_the_throws_of_those_who_have_seen():
    state = dealt(f"{THREE_SEQUENCES} {LOOSE}")
    assert Judge(GAME.view(state, 0)).wild_chance("C7") > 0.08
    judge = Judge(GAME.view(after_throws_by_one_who_has_seen(state, "D7 S2 C4 H5 SA DK C9"), 0))
    assert judge.wild_chance("D7") < 0.02 and judge.wild_chance("SJ") > 0.2


def test_of_two_useless_cards_hard_throws_the_one_that_the_next_player_has_thrown():
    state = seen("S9 H9 D9 SQ HQ DQ SK HK DK C6 C7 D4 H3")
    for card in ("D4", "H3"):
        thrown = replace(state, events=(*state.events, Event("throw", 1, (card,))))
        assert choice(thrown, "hard") == f"throw {card}"


def test_hard_remembers_a_card_that_another_player_took():
    state = after(dealt(f"{THREE_SEQUENCES} {LOOSE}", top="D7"), "draw, throw D7, take")
    assert recall(GAME.view(state, 0)).unseen["D7"] == 2


def test_a_hint_names_the_cards_that_a_discard_goes_with():
    given = hint(dealt(f"S4 S5 S6 H2 H3 H4 DQ DK C5 {LOOSE}", turned="DA"))
    assert (given.token, str(given.reason)) == ("take", "It makes a group with your ♦Q ♦K.")
