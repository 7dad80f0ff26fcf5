from dataclasses import replace
from random import Random

import pytest

from games.jutpatti.pairs import joker_rank, pairing
from games.kit.cards import PACK
from games.kit.packgame import reshuffled
from games.protocol import ALL_SEEING, BadSetup, IllegalMove, ScoredDeal, default_options, next_deal
from tests.games.jutpatti.positions import GAME, UNPAIRED, after, dealt
from tests.games.stocked import SEED, stocked

FAR_OFF = "H2 H3 H4 H7 H8 H9 HT"


def refusal(state, token, seat=None):
    with pytest.raises(IllegalMove) as refused:
        GAME.apply(state, state.mover if seat is None else seat, token)
    return str(refused.value)


def idle_turns(state, count):
    """Each player throws what they draw."""
    for _turn in range(count):
        state = after(state, f"draw, throw {state.piles.stock[0]}")
    return state


def can_be_paired(ranks):
    """By trying every partner for the first card."""
    if not ranks:
        return True
    first, *rest = ranks
    partners = (at for at, other in enumerate(rest) if first == other or "6" in (first, other))
    return any(can_be_paired(rest[:at] + rest[at + 1 :]) for at in partners)


@pytest.mark.parametrize(("turned", "joker"), [("H5", "6"), ("S9", "T"), ("CK", "A"), ("DA", "2")])
def test_the_next_rank_up_is_the_joker(turned, joker):
    assert joker_rank(turned) == joker


@pytest.mark.parametrize(
    ("hand", "winning"),
    [
        ("S2 H2 S9 D9 SK CK D4", "46"),
        ("S2 H2 S9 D9 S6 CK D4", "K46"),
        ("S2 H2 S9 D9 S6 H6 D4", "AKQJT98765432"),
        ("S9 H9 D9 SK CK S5 D5", "96"),
    ],
)
def test_which_cards_win(hand, winning):
    assert GAME.scores(dealt(hand)) is None
    for card in (card for card in PACK if card not in f"{hand} {UNPAIRED} H5"):
        state = after(dealt(hand, stock=card), "draw")
        assert GAME.scores(state) == ((1, 0) if card[1] in winning else None), card


def test_a_hand_is_complete_exactly_when_some_way_of_pairing_it_works():
    rng, few_ranks = Random(1), [card for card in PACK if card[1] in "456789"]
    hands = [tuple(rng.sample(few_ranks, rng.choice((6, 8, 10)))) for _hand in range(400)]
    complete = [pairing(hand, "6").complete for hand in hands]
    assert complete == [can_be_paired([card[1] for card in hand]) for hand in hands]
    assert 50 < sum(complete) < 350
    assert all(sorted(pairing(hand, "6").laid_out) == sorted(hand) for hand in hands)


def test_a_third_card_of_a_rank_is_the_odd_one_and_breaks_no_pair():
    held = GAME.view(after(dealt("D9 C9 S6 CK D4 H2 C3", stock="S9"), "draw"), 0).held
    assert (held.pairs, held.jokers, held.wanted) == ((("D9", "C9"),), ("S6",), 2)
    assert held.odd == ("CK", "S9", "D4", "C3", "H2")


def test_the_first_player_can_only_draw_and_must_pick_before_throwing():
    state = dealt(FAR_OFF)
    assert GAME.legal(state) == {0: ("draw",)}
    assert refusal(state, "take") == "Nothing has been thrown yet"
    assert refusal(state, "throw H2") == "Pick up a card first, then throw"
    assert refusal(after(state, "draw"), "draw") == "You have already picked up. Throw a card now"


def test_a_joker_can_be_thrown_as_it_is_drawn_and_taken_but_not_thrown_back():
    state = after(dealt(FAR_OFF, stock="C6"), "draw, throw C6, take")
    assert GAME.legal(state) == {1: tuple(f"throw {card}" for card in UNPAIRED.split())}
    assert refusal(state, "throw C6") == "You cannot throw the card that you have just taken"
    assert "throw C6" in GAME.legal(after(state, "throw SA, draw, throw H2, draw"))[1]


def test_a_discard_can_win_and_every_hand_is_then_shown_in_pairs():
    state = after(dealt(FAR_OFF, "S2 D2 S9 D9 S6 CK D4"), "draw, throw H4, take")
    assert GAME.facts(state) == {"joker": "6", "turns": 2, "winner": 1}
    loser, winner = GAME.view(state, None).showdown
    assert " ".join(winner.cards) == "S9 D9 D4 H4 S2 D2 CK S6"
    assert [str(line.note) for line in (loser, winner)] == ["4 pairs to go", "All pairs"]
    said = "Seat 2 took the ♥4 · The ♥4 makes the last pair: Seat 2 wins the deal"
    assert str(GAME.describe(state, (1, "take"), None)) == said


def test_an_empty_stock_is_made_again_from_all_but_the_top_discard():
    state = idle_turns(dealt(FAR_OFF), 36)
    for count in (1, 2):
        under, [last] = state.piles.discards, state.piles.stock
        state = idle_turns(state, 1)
        assert (state.piles.stock, state.piles.discards) == (reshuffled(under, SEED, count), (last,))
        assert (state.turned, state.joker) == ("H5", "6")
        state = idle_turns(state, 35) if count == 1 else state


def test_after_a_hundred_turns_nobody_scores_but_a_win_on_the_last_stands():
    state = idle_turns(dealt(FAR_OFF), 99)
    assert GAME.scores(state) is None and GAME.scores(idle_turns(state, 1)) == (0, 0)
    ready = replace(state, hands=(state.hands[0], ("S2", "D2", "S6")))
    assert GAME.scores(after(ready, "draw")) == (0, 1)


@pytest.mark.parametrize(("scores", "dealer"), [((0, 0, 1, 0), 2), ((1, 0, 0, 0), 0), ((0, 0, 0, 0), 1)])
def test_the_winner_deals_next_or_else_the_deal_passes_on(scores, dealer):
    options = default_options(GAME)
    first = replace(next_deal(GAME, (), options, Random(1)), dealer=0)
    second = next_deal(GAME, [ScoredDeal(first, scores)], options, Random(2))
    assert (second.dealer, *GAME.legal(GAME.start(second))) == (dealer, (dealer + 1) % 4)


def test_nine_cards_need_four_seats_or_fewer():
    assert GAME.options_fault({"cards": 9, "seats": 4}) is None
    with pytest.raises(BadSetup, match="four players or fewer"):
        GAME.start(GAME.deal(1, {"cards": 9, "seats": 5}, None, Random(1)))
    with pytest.raises(BadSetup, match='"cards" must be one of 5, 7, 9'):
        GAME.start(stocked([FAR_OFF, UNPAIRED], "", cards="seven"))


def test_a_drawn_card_is_told_only_to_its_drawer():
    state = after(dealt(FAR_OFF, stock="CK"), "draw")
    told = [str(GAME.describe(state, (0, "draw"), viewer)) for viewer in (0, ALL_SEEING, 1, None)]
    assert told == ["Seat 1 drew the ♣K from the stock"] * 2 + ["Seat 1 drew from the stock"] * 2
    assert [GAME.view(state, seat).picked for seat in (0, 1, None)] == ["CK", None, None]
