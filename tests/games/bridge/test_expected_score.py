from dataclasses import replace
from random import Random

import numpy as np
import pytest

from benchmarks import solved, teams
from games.bridge.bidding import system
from games.bridge.bidding.promises import Valued, high_card_points
from games.bridge.bots import auction_layouts, call_choices, estimator
from games.kit.cards import PACK, of_suit, shuffled_hands
from games.protocol import MatchScore
from tests.games.bridge.auctions import bid_out
from tests.games.deals import BRIDGE, bridge, hand
from tools import train_bridge

ENDLESS = MatchScore.endless(4)


def holding(cards, calls):
    state = bridge(calls)
    return replace(BRIDGE.view(state, next(iter(BRIDGE.legal(state)))), hand=hand(cards))


@pytest.mark.parametrize("level", ["normal", "hard"])
@pytest.mark.parametrize(
    ("cards", "calls", "right"),
    [
        ("QJ3.AKQ9862..A96", "1D P 2H P 3H P", "3S 4C 4D 4N 5H 6H"),
        ("Q62.AKJ85.7.K964", "1H P 4C P", "4D 4H"),
        ("J.KJ64.62.KT9652", "1N P 2C P 2D P", "2N"),
        ("86532.KQJ63..AKT", "1H P 2H P 4H", "X"),
        ("AK9842.Q8763.2.7", "1C 1S 2C P P", "2H"),
        ("AKQ32.AK32.KQ2.2", "1S P 3S P", "4C 4D 4H 4N 6S"),
        ("A2.AKQJT.J43.A63", "1H P 2N P", "3H"),
        ("32.KJ432.2.QJ432", "1H X", "4H"),
        ("5432.5432.432.32", "1N P", "P"),
    ],
)
def test_it_bids_slams_doubles_and_competes_as_a_club_player_would(level, cards, calls, right):
    assert BRIDGE.choose(holding(cards, calls), level, 0, ENDLESS) in right.split()


def test_a_splinter_is_made_and_read_as_support_and_shortness():
    view = holding("KQ32.QT32.AJ32.2", "1H P")
    token, meaning = system.call_for(Valued(view.hand), view.calls)
    assert (token, meaning.promise.least("H"), meaning.artificial) == ("4C", 4, True)
    assert not meaning.promise.allows(hand("KQ3.QT32.AJ32.32"))


def test_out_of_time_it_makes_the_systems_call():
    view = holding("86532.KQJ63..AKT", "1H P 2H P 4H")
    assert BRIDGE.think(view, "hard", 0, ENDLESS, lambda: True) == BRIDGE.choose(view, "easy", 0, ENDLESS)


def test_every_call_keeps_the_promise_that_its_explanation_gives():
    departures = 0
    for board in solved.boards("working")[25:45]:
        calls = teams.bid(board, ("normal", "normal"), "").calls
        for at, (call, meaning) in enumerate(zip(calls, system.meanings(calls), strict=True)):
            held = Valued(board.hands[call.seat])
            assert meaning.promise.allows(held.cards), (board, calls[: at + 1])
            departures += call.token != system.call_for(held, calls[:at])[0]
    assert departures


def test_auctions_stay_clean_beside_strange_calls():
    rng = Random(1)
    for _ in range(10):
        assert bid_out(shuffled_hands(rng), rng, 0.2, "normal")[1] == []


def test_there_is_no_choice_in_answering_a_convention():
    for calls in ("1N P 2C P", "1N P 2D P", "1S P 3S P 4N P"):
        view = holding("AQ32.KJ2.K32.QJ2", calls)
        turn, held = system.turn_after(view.calls), Valued(view.hand)
        assert call_choices.alternatives(held, turn, turn.decide(held)[0], ruled=True) == []


def test_layouts_are_whole_deals_with_my_hand_that_fit_the_calls():
    view = holding("J32.KJ64.62.KT96", "1N 2S")
    owners = auction_layouts.layouts(view, 200, np.random.default_rng(0))
    deals = [
        [[card for card, at in zip(PACK, row, strict=True) if at == seat] for seat in range(4)]
        for row in owners
    ]
    assert all(list(map(len, hands)) == [13] * 4 and set(hands[2]) == set(view.hand) for hands in deals)
    assert sum(15 <= high_card_points(hands[0]) <= 17 for hands in deals) > 150
    assert sum(len(of_suit(hands[1], "S")) >= 5 for hands in deals) > 170


def error(boards):
    owners = np.array([estimator.owners_of(board.hands) for board in boards])
    exact = [
        [[board.makeable[strain][seat] for strain in estimator.STRAINS] for seat in range(4)]
        for board in boards
    ]
    return ((estimator.tricks(owners) - exact) ** 2).mean() ** 0.5


def test_the_estimator_is_within_a_trick_on_deals_that_it_never_learnt_from():
    assert error(solved.boards("working")[:300]) < 0.8


def test_training_runs_from_end_to_end_and_learns(tmp_path, capsys):
    train_bridge.main(["--deals", "300", "--epochs", "40", "--to", str(tmp_path / "weights.npz")])
    assert sorted(np.load(tmp_path / "weights.npz")) == sorted(np.load(estimator.WEIGHTS))
    assert float(capsys.readouterr().out.split()[3]) < 1.5


@pytest.mark.parametrize("name", ["training", "working", "fresh"])
def test_a_stored_table_belongs_to_its_deal(name):
    board = Random(name).choice(solved.boards(name))
    assert error([board]) < 1.5


def test_a_swing_is_sorted_by_the_fault_that_lost_it():
    board = next(each for each in solved.boards("working") if max(each.makeable["S"][::2]) == 12)
    declarer = max((0, 2), key=board.makeable["S"].__getitem__)
    for level, doubles, side, fault in [
        (4, 0, 0, "missed slam"),
        (7, 0, 0, "overbid"),
        (7, 0, 1, "no double"),
        (6, 1, 1, "bad double"),
    ]:
        room = teams.Room((), teams.Contract(level, "S", doubles, declarer), level < 7, 0, ())
        assert teams.fault(board, room, side) == fault
