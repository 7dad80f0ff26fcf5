from random import Random

import pytest

from games.jutpatti.bots.memory import recall, wanted_at_the_deal
from games.jutpatti.pairs import pairing
from games.kit.cards import PACK
from games.protocol import LEVELS
from tests.games.jutpatti.positions import GAME, after, dealt, hint, move
from tests.games.stocked import between_computers


@pytest.mark.parametrize(
    ("thrown", "token", "reason"),
    [
        ("H4", "take", "It pairs your ♦4."),
        ("H6", "take", "It is a joker, which pairs with any card."),
        ("H9", "draw", "The ♥9 pairs none of your odd cards."),
    ],
)
def test_a_discard_is_taken_only_if_it_makes_a_pair(thrown, token, reason):
    state = after(dealt("H2 H3 H4 H6 H8 H9 HT", "S2 D2 S9 D9 CQ CK D4"), f"draw, throw {thrown}")
    assert move(state, "normal") == move(state, "hard") == token and hint(state) == (token, reason)


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_the_third_card_of_a_rank_is_given_up(level):
    assert move(after(dealt("H9 D9 C9 H2 D2 CK D4", stock="HQ"), "draw"), level) == "throw C9"


def test_hard_remembers_a_buried_rank():
    state = dealt("H9 D9 H2 D2 CK D4 CQ", stock="H4 C4 C8 H3 H7")
    state = after(state, "draw, throw H4, draw, throw C4, draw, throw C8, draw, throw H3, draw")
    assert hint(state) == ("throw D4", "You have seen 3 of the four fours, so it is the hardest to pair.")


def test_hard_knows_what_the_next_player_is_not_waiting_for():
    state = after(dealt("H9 D9 H2 D2 CK D4 CQ", stock="H3 C4 H7"), "draw, throw H3, draw, throw C4, draw")
    odd = recall(GAME.view(state, 0)).odd[1]
    assert odd["3"] < odd["K"] / 2 and odd["4"] < odd["K"] / 2 and odd["6"] == 0


def test_the_odds_of_a_dealt_hand_agree_with_dealing():
    rng, odds = Random(1), wanted_at_the_deal(7)
    wanted = [max(1, pairing(tuple(rng.sample(PACK, 7)), "6").wanted) for _hand in range(3000)]
    assert odds == pytest.approx([wanted.count(pairs) / 3000 for pairs in range(1, 6)], abs=0.03)


def test_after_a_reshuffle_hard_expects_only_ranks_that_were_shuffled():
    deals = (between_computers(GAME, seed, ["normal"] * 6) for seed in range(12))
    later = [state for states in deals for state in states if state.piles.shuffles and state.phase == "throw"]
    assert later
    for state in later:
        *_, shuffled = (event.count for event in state.events if event.kind == "reshuffle")
        stock = recall(GAME.view(state, state.mover)).stock
        assert all(stock[card[1]] for card in state.piles.stock)
        assert sum(chance > 0 for chance in stock.values()) <= shuffled


@pytest.mark.parametrize("level", LEVELS)
def test_no_level_throws_a_joker_or_breaks_a_pair(level):
    for seed, cards in enumerate((5, 7, 9)):
        for state in between_computers(GAME, seed, [level] * 3, cards=cards):
            if state.phase == "throw":
                odd = GAME.view(state, state.mover).held.odd
                assert move(state, level)[-2:] in odd and hint(state)[0][-2:] in odd
