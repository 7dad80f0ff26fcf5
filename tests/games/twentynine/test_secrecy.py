"""Until someone asks, the trump suit leaves no trace in anything but the bidder's own view."""

from random import Random

import pytest

from games.kit.cards import SUITS
from games.protocol import ALL_SEEING, MatchScore
from games.twentynine.bots import hard
from tests.games.twentynine.deals import BY_SEAT_0, GAME, after, dealt, to_the_end

STANDING = MatchScore.endless(4)


def twins(seed):
    """At each move until the reveal: the last action, and the same deal under each of the four trumps."""
    rng = Random(seed)
    state = GAME.start(GAME.deal(1, {"doubling": seed % 2 == 1}, None, rng))
    while state.phase == "auction":
        [seat] = GAME.legal(state)
        state = after(state, GAME.quick_move(GAME.view(state, seat)))
    actions = [(state.bidder, f"trump {suit}") for suit in SUITS]
    states = [GAME.apply(state, *action) for action in actions]
    while states[0].phase != "finished":
        yield actions, states
        [(seat, tokens)] = GAME.legal(states[0]).items()
        actions = [(seat, rng.choice([token for token in tokens if token != "reveal"]))] * 4
        states = [GAME.apply(each, *actions[0]) for each in states]


@pytest.mark.parametrize("seed", range(4))
def test_everyone_but_the_bidder_is_told_the_same_whatever_the_trumps(seed):
    for actions, states in twins(seed):
        for viewer in {None, 0, 1, 2, 3} - {states[0].bidder}:
            told = {
                (GAME.view(state, viewer), GAME.describe(state, action, viewer), GAME.breather(state))
                for action, state in zip(actions, states, strict=True)
            }
            assert len(told) == 1
        assert all(GAME.facts(state) == GAME.facts(states[0]) for state in states)


@pytest.mark.parametrize("level", ["easy", "normal", "hard", "hint"])
def test_no_computer_but_the_bidder_plays_differently_for_a_hidden_trump(level, monkeypatch):
    monkeypatch.setattr(hard, "EFFORT", 1000)
    monkeypatch.setattr(hard, "LAYOUTS_FOR_ODDS", 10)

    def move(state, seat):
        view = GAME.computer_view(state, seat)
        return (
            GAME.hint(view, 1, STANDING, lambda: True)
            if level == "hint"
            else GAME.think(view, level, 1, STANDING, lambda: True)
        )

    turns = [(states, *GAME.legal(states[0])) for _, states in twins(1)]
    turns = [(states, seat) for states, seat in turns if seat != states[0].bidder]
    assert any("reveal" in GAME.legal(states[0])[seat] for states, seat in turns[::3])
    for states, seat in turns[:: 3 if level in ("hard", "hint") else 1]:
        assert len({move(state, seat) for state in states}) == 1


def test_the_bidder_and_the_review_know_the_suit_and_everyone_does_after_a_reveal_or_the_deal():
    named = after(dealt("CA", "SJ S9 SA ST SK SQ S8 S7"), f"{BY_SEAT_0}, trump H")
    assert [GAME.view(named, seat).trump for seat in (0, 1, 2, 3, None)] == ["H", None, None, None, None]
    for viewer, knows in ((0, True), (ALL_SEEING, True), (2, False), (None, False)):
        assert ("hearts" in str(GAME.describe(named, (0, "trump H"), viewer))) is knows
    for later in (after(named, "CA reveal"), to_the_end(named)):
        assert GAME.view(later, None).trump == GAME.facts(later)["trump"] == "H"


def test_the_second_four_cards_are_unseen_until_they_are_dealt():
    first = dealt("SJ S9 SA ST HJ H9 HA HT")
    other = dealt("SJ S9 SA ST CJ C9 CA CT")
    assert GAME.view(after(first, BY_SEAT_0), 0) == GAME.view(after(other, BY_SEAT_0), 0)
