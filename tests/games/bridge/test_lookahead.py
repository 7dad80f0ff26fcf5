from dataclasses import replace
from itertools import count, cycle, islice
from random import Random

import pytest

from games.bridge import solver
from games.bridge.bots import lookahead
from games.bridge.bots.evidence import Evidence
from games.bridge.bots.layouts import layouts
from games.kit.cards import of_suit
from games.protocol import LEVELS, MatchScore
from tests.games.deals import BRIDGE, after, bridge, ending

ENDLESS = MatchScore.endless(4)


def to_move(state):
    return BRIDGE.view(state, next(iter(BRIDGE.legal(state))))


def under_way(seed, cards):
    rng = Random(seed)
    state = bridge("1H P 2H P P P", BRIDGE.deal(1, {}, None, rng).hands)
    for _ in range(cards):
        view = to_move(state)
        state = BRIDGE.apply(state, view.seat, rng.choice(view.legal_cards))
    return state


@pytest.mark.parametrize("cards", [0, 1, 22, 35, 51])
def test_a_layout_keeps_the_cards_in_sight_the_counts_and_the_voids(cards):
    view = to_move(under_way(cards, cards))
    for hands in islice(layouts(view, Evidence(view, reading_play=True), Random(0)), 10):
        assert tuple(map(len, hands)) == view.cards_left
        assert sorted(sum(hands, ())) == sorted(sum(view.visible, view.unseen))
        assert all(set(seen) <= set(hand) for seen, hand in zip(view.visible, hands, strict=True))
        assert not any(of_suit(hands[seat], suit) for seat, suit in view.voids)


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("cards", [17, 18])
def test_moving_hidden_cards_between_the_other_hands_changes_no_move(level, cards):
    state = under_way(2, cards)
    view, hands = to_move(state), list(state.hands)
    one, other = (seat for seat in range(4) if not view.visible[seat])
    hands[one], hands[other] = (hands[other][0], *hands[one][1:]), (hands[one][0], *hands[other][1:])
    moved = to_move(replace(state, hands=tuple(hands)))
    assert BRIDGE.choose(view, level, 3, ENDLESS) == BRIDGE.choose(moved, level, 3, ENDLESS)


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_it_does_not_discard_a_winner(level):
    state = after(BRIDGE, ending(("A..42.", "2.AK..", ".Q.AK.", "3..QJ."), "N", 0), "SA S2")
    assert BRIDGE.choose(to_move(state), level, 0, ENDLESS) == "HQ"


def test_out_of_time_it_plays_by_the_maxims_and_the_hint_names_one():
    view = to_move(under_way(1, 0))
    usual = BRIDGE.choose(view, "easy", 0, ENDLESS)
    assert BRIDGE.think(view, "hard", 0, ENDLESS, lambda: True) == usual == BRIDGE.quick_move(view)
    assert "fourth highest" in str(BRIDGE.hint(view, 0, ENDLESS, lambda: True).reason)


def test_a_hint_is_hards_card_in_a_card_players_words():
    view = to_move(under_way(2, 24))
    hint = BRIDGE.hint(view, 1, ENDLESS, lambda: False)
    assert hint.token == BRIDGE.choose(view, "hard", 1, ENDLESS)
    assert str(hint.reason) == "Draw trumps"


@pytest.mark.parametrize(("level", "card"), [(7, "HQ"), (1, "HA")])
def test_it_plays_for_the_score_and_not_for_the_most_tricks(monkeypatch, level, card):
    """The finesse wins both tricks or neither, and loses more often than not. The ace makes sure of one."""
    state = ending((".2..2", ".3..A", ".AQ..", ".4.2."), "N", 0)
    state = after(BRIDGE, replace(state, contract=replace(state.contract, level=level)), "H2 H3")
    outcomes = cycle([{"HQ": 2, "HA": 1}, {"HQ": 0, "HA": 1}, {"HQ": 0, "HA": 1}])
    monkeypatch.setattr(lookahead, "layouts", lambda *_: (((str(number),),) for number in count()))
    monkeypatch.setattr(solver, "solve", lambda *_: next(outcomes))
    monkeypatch.setattr(lookahead, "equals", lambda view, card: (card,))
    assert BRIDGE.choose(to_move(state), "hard", 0, ENDLESS) == card
