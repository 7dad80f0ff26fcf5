from dataclasses import replace
from random import Random

import pytest

from games.dhumbal.bots import outlook
from games.dhumbal.bots.memory import recall
from games.protocol import MatchScore, default_options
from tests.games.dhumbal.positions import GAME, after, dealt, holding

ALONE = MatchScore.endless(2)


def move(state, level):
    return GAME.choose(GAME.view(state, state.mover), level, 1, ALONE)


def hint(state):
    given = GAME.hint(GAME.view(state, state.mover), 1, ALONE, lambda: False)
    return given.token, str(given.reason)


def played(seed, levels, **options):
    """Every state of a deal between computers."""
    setup = GAME.deal(1, default_options(GAME) | {"seats": len(levels), **options}, None, Random(seed))
    states = [GAME.start(setup)]
    while GAME.legal(state := states[-1]):
        states.append(after(state, move(state, levels[state.mover])))
    return states


def against_a_lone_two():
    """Seat 0 holds 4, and has seen seat 1 throw everything and take the ♦2."""
    state = dealt("SA S3 HK DK D2", "C9 C8 C7 C6 C5", top="HQ SK")
    state = after(state, "throw D2, draw, throw C9 C8 C7 C6 C5, take D2")
    return replace(state, hands=(("SA", "S3"), state.hands[1]))


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_a_high_card_is_kept_when_its_partner_can_be_taken(level):
    state = dealt("SK HQ D3 CA S2", "H9 H8 C7 C6 D5", top="HK")
    assert move(state, level) == "throw HQ"
    assert move(after(state, "throw HQ"), level) == "take HK"


def test_hard_takes_the_card_that_fills_a_run():
    assert move(after(dealt("SK D9 D7 C4 S2", "H9 H8 C7 C6 D5", top="D8"), "throw SK"), "hard") == "take D8"


@pytest.mark.parametrize(
    ("level", "calls"), [("easy", True), ("eager", True), ("normal", False), ("hard", False)]
)
def test_only_the_careless_call_into_a_lower_card_that_they_saw_taken(level, calls):
    assert (move(against_a_lone_two(), level) == "dhumbal") == calls


@pytest.mark.parametrize("level", GAME.levels)
def test_everyone_but_the_lurker_calls_against_a_full_hand(level):
    assert (move(holding("SA S3", "H9 H8 C7 C6 D5"), level) == "dhumbal") == (level != "lurker")


def test_hard_avoids_throwing_the_rank_that_the_next_player_collects():
    for wanted, other in ("KT", "TK"):
        state = dealt(f"S{wanted} D{wanted} H{other} D4 C2", "HJ C9 D7 C6 H3", top="S8 HA", courts="ten")
        state = after(state, f"throw S{wanted}, draw, throw HJ, take S{wanted}")
        assert move(state, "hard") == f"throw H{other}"


def test_hard_stops_collecting_when_somebody_is_about_to_call():
    state = replace(against_a_lone_two(), offer=("C9",))
    state = replace(state, hands=(("S3", "H9"), state.hands[1]))
    assert move(state, "hard") == "throw H9" and move(after(state, "throw H9"), "hard") == "draw"


@pytest.mark.parametrize(("seats", "seed"), [(4, 1), (6, 6)])
def test_what_is_remembered_is_true_even_after_the_stock_is_remade(seats, seed):
    states = played(seed, ["lurker"] * seats)
    assert states[-1].piles.shuffles
    for state in states[:-1]:
        memory = recall(GAME.view(state, state.mover))
        assert set(state.piles.stock) <= set(memory.draws) and sum(memory.draws.values()) == pytest.approx(1)
        assert not set(memory.draws) & {*state.piles.discards, *state.offer, *state.hands[state.mover]}
        for seat, rival in memory.rivals.items():
            assert set(rival.known) <= set(state.hands[seat])
            assert len(rival.known) + len(rival.hidden) == len(state.hands[seat])


def test_a_hurried_first_move_does_not_wait_for_the_table():
    view, built = GAME.view(holding("SK HQ D7", "H9", limit=7, courts="ten"), 0), outlook.costs.cache_info()
    assert GAME.think(view, "hard", 1, ALONE, lambda: True) in view.legal
    assert outlook.costs.cache_info().currsize <= built.currsize + 1


def test_hints_give_their_reasons():
    state = dealt("SK HQ D3 CA S2", "H9 H8 C7 C6 D5", top="HK")
    assert hint(state) == ("throw HQ", "Keep ♠K and take the ♥K, to throw them together later.")
    assert hint(after(state, "throw HQ"))[1] == "It goes with your ♠K, so you can throw them together."
    assert hint(against_a_lone_two())[1] == "Do not call yet: the ♦2 that Seat 2 took would undercut you."
    assert hint(after(holding("SA SK", "H9 H8", offer="C2"), "throw SK")) == (
        "take C2",
        "You will hold 3, low enough to call on your next turn.",
    )


def test_a_hint_is_the_move_that_hard_makes():
    states = played(5, ["hard", "normal", "easy"])[:-1]
    assert [hint(state)[0] for state in states] == [move(state, "hard") for state in states]


def test_a_small_pair_thrown_to_shorten_a_hand_is_not_taken_for_a_low_hand():
    def expected_total(throw):
        state = after(dealt("SA HA C2 D9 DK", "H9 H8 C7 C6 D5", top="HQ"), f"throw {throw}, draw")
        hidden = recall(GAME.view(state, 1)).rivals[0].hidden
        return sum(chance * rank for odds in hidden for rank, chance in enumerate(odds, 1)) / len(hidden)

    assert expected_total("C2") < expected_total("SA HA") and expected_total("SA HA") > 6.5
