from random import Random

import pytest

from games.callbreak.rules import card_refusal, playable
from games.callbreak.scoring import score, score_lines
from games.protocol import Absence, IllegalMove, MalformedMove, Setup
from tests.games.deals import CALLBREAK, MIXED, ONE_SUIT_EACH, after, hand, play_out, trick


def called(tokens, hands=MIXED):
    return after(CALLBREAK, CALLBREAK.start(Setup(3, hands)), tokens)


@pytest.mark.parametrize(
    ("cards", "table", "allowed"),
    [
        pytest.param("A2.3..4", "", "A2.3..4", id="a leader plays anything"),
        pytest.param("A.K2..4", "H9 S3", ".K2..", id="any of the suit once it is trumped"),
        pytest.param("A.KQ2..4", "H9 HJ", ".KQ..", id="beats the best of the suit"),
        pytest.param("K2.A..", "S9", "K...", id="beats a spade lead"),
        pytest.param("A.82..4", "H9", ".82..", id="any of the suit with nothing higher"),
        pytest.param("K2..A.4", "H9", "K2...", id="any spade when void"),
        pytest.param("KT2..A.", "H9 S9", "KT...", id="overtrumps"),
        pytest.param("32..A.4", "H9 S9", "32..A.4", id="low spades need not be wasted"),
        pytest.param("..A2.4", "H9 S9", "..A2.4", id="anything with no spade"),
    ],
)
def test_each_row_of_the_table_of_play(cards, table, allowed):
    assert playable(hand(cards), trick(table)) == hand(allowed)


@pytest.mark.parametrize(
    ("cards", "table", "card", "reason"),
    [
        ("A.K2..", "HJ", "H2", "You must beat the ♥J"),
        ("A.K2..", "HJ", "SA", "You must follow hearts"),
        ("A..2.", "HJ", "D2", "You have no hearts, so you must play a spade"),
        ("A2..2.", "HJ ST", "S2", "You must beat the ♠10"),
    ],
)
def test_a_refused_card_gets_its_reason(cards, table, card, reason):
    assert str(card_refusal(hand(cards), trick(table), card)) == reason


def test_the_view_gives_the_reason_for_each_dimmed_card():
    view = CALLBREAK.view(called("1 1 1 1 S6"), 1)
    assert (view.legal, str(view.refusals["S5"]), len(view.refusals)) == (
        ("SK", "S9"),
        "You must beat the ♠6",
        11,
    )


def test_calls_and_play_start_on_the_dealers_left_and_need_not_total_thirteen():
    assert CALLBREAK.legal(called("")) == {0: tuple(str(call) for call in range(1, 14))}
    view = CALLBREAK.view(called("13 13 1 8"), None)
    assert (view.calls, view.turn, view.phase) == ((13, 13, 1, 8), (0,), "play")


@pytest.mark.parametrize("token", ["0", "14", "P", "1.5", "", "-1"])
def test_a_call_is_a_whole_number_from_one_to_thirteen(token):
    with pytest.raises(MalformedMove):
        CALLBREAK.parse(token)


@pytest.mark.parametrize(
    ("tokens", "reason"),
    [("SA", "Call a number"), ("1 1 1 1 2", "calls are over"), ("1 1 1 1 SK", "not hold")],
)
def test_a_move_of_the_wrong_kind_gets_its_reason(tokens, reason):
    with pytest.raises(IllegalMove, match=reason):
        called(tokens)


@pytest.mark.parametrize(("call", "won", "points"), [(4, 4, 4.0), (4, 6, 4.2), (4, 3, -4.0), (8, 8, 8.0)])
def test_a_call_scores_itself_and_a_tenth_for_each_extra_trick(call, won, points):
    assert CALLBREAK.points(score(call, won)) == points
    assert sum(line.units for line in score_lines(call, won)) == score(call, won)


def test_tenths_carry():
    assert CALLBREAK.points(score(3, 9) + score(2, 7)) == 6.1


def test_a_round_is_scored_even_when_hands_have_no_spades():
    state = play_out(CALLBREAK, called("3 1 2 1", ONE_SUIT_EACH))
    assert CALLBREAK.scores(state) == (40, -10, -20, -10)
    assert CALLBREAK.view(state, 0).scores == (4.0, -1.0, -2.0, -1.0)


def test_a_call_is_marked_once_it_is_made_or_out_of_reach():
    view = CALLBREAK.view(play_out(CALLBREAK, called("2 12 11 1", ONE_SUIT_EACH), tricks=2), None)
    assert [seat.made for seat in view.progress] == [True, False, False, False]
    assert [seat.missed for seat in view.progress] == [False, True, False, False]


def test_the_first_dealer_is_drawn_and_the_deal_moves_left():
    firsts = [CALLBREAK.deal(1, {}, None, Random(seed)) for seed in range(30)]
    moves = {(first.dealer, CALLBREAK.deal(2, {}, first, Random(0)).dealer) for first in firsts}
    assert moves == {(0, 1), (1, 2), (2, 3), (3, 0)}


def test_a_game_is_one_three_or_five_rounds_and_equal_totals_share_the_place():
    deals, *_ = CALLBREAK.options
    assert ([count for count, _ in deals.choices], deals.default) == ([1, 3, 5], 5)
    assert CALLBREAK.winners((61, -40, 61, 60), {}) == (0, 2)
    assert (CALLBREAK.absence, CALLBREAK.default_clock) == (Absence.COVER, 30)
