from random import Random

import pytest

from games.memory.bots.odds import Position, worth_a_new_card
from games.memory.bots.player import RETENTION
from games.memory.bots.recall import PERFECT, recalled
from games.protocol import MatchScore, default_options
from tests.games.memory.deals import GAME, finding, flipping, laid_out


def choices(state, level):
    view = GAME.computer_view(state, state.turn)
    return {int(GAME.choose(view, level, seed, MatchScore.endless(2)).split()[1]) for seed in range(40)}


def after_misses(seed, count):
    """Each state as a deal's first cards are turned in order, but for those that would pair."""
    state = GAME.start(GAME.deal(1, default_options(GAME) | {"cards": 52}, None, Random(seed)))
    for place in range(1, 2 * count, 2):
        if state.layout[place - 1][1] != state.layout[place][1]:
            yield (state := flipping(state, place, place + 1))


def test_hard_collects_a_pair_that_it_saw_long_ago():
    state = flipping(laid_out("SK HQ DA CK SJ"), 1, 2, 3, 4, *(2, 5) * 20)
    assert (choices(state, "hard"), choices(flipping(state, 1), "hard")) == ({1}, {4})


def test_with_no_pair_in_mind_hard_starts_with_a_new_card():
    assert choices(flipping(laid_out("SK HQ DA CJ"), 1, 2, 3, 4), "hard").isdisjoint({1, 2, 3, 4})


def test_with_colour_hard_does_not_take_a_red_king_for_a_black_one():
    state = flipping(laid_out("HK SQ CK SA SK", match="colour"), 3, 2, 1, 4, 5)
    assert choices(state, "hard") == {3}


def test_hard_turns_a_known_card_where_a_new_one_would_give_pairs_away():
    gone = [suit + rank for rank in "AKQJ" for suit in "SH"]
    state = finding(laid_out(), *gone, "DA", "DK", "DQ")
    # Of the five unseen, one makes the pair, two show the other player one, and two are jacks.
    assert choices(state, "hard") == {state.layout.index("DK") + 1}


def test_a_new_card_is_worth_it_when_it_is_sure_to_make_the_pair():
    assert worth_a_new_card(Position(0, 1, 0, 0), left=4, seats=2)


def test_each_level_recalls_more_than_the_one_below_and_only_what_was_turned():
    totals = []
    for retention in (RETENTION["easy"], RETENTION["normal"], PERFECT):
        totals.append(0)
        for seed in range(10):
            *_, state = after_misses(seed, 12)
            known = recalled(GAME.computer_view(state, 0), retention)
            assert known.items() <= {(flip.place, flip.card[1]) for flip in state.flips}
            totals[-1] += len(known)
    assert totals[0] * 1.5 < totals[1] < totals[2] / 1.5


@pytest.mark.parametrize("level", RETENTION)
def test_a_forgotten_card_does_not_come_back(level):
    forgotten = set()
    for state in after_misses(3, 26):
        known = recalled(GAME.computer_view(state, 0), RETENTION[level])
        assert forgotten.isdisjoint(known)
        forgotten = {flip.place for flip in state.flips} - set(known)
    assert forgotten


def test_a_timeout_or_a_covered_seat_turns_the_lowest_place_whatever_has_been_seen():
    state = flipping(laid_out("SK HK DA CJ SQ HQ"), 1, 2, 5, 4, 6)
    assert GAME.computer.timeout_move(GAME.view(state, 1)) == "flip 3"
    assert not GAME.computer.covers_in_earnest
