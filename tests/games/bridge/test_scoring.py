from random import Random

import pytest

from games.bridge.auction import Contract
from games.bridge.scoring import score_lines, scores
from games.protocol import Absence, Setup
from tests.games.deals import BRIDGE, MIXED


def north(token):
    return Contract(int(token[0]), token[1], token.count("X"), declarer=0)


def score(token, over, scoring="house", vulnerable="none"):
    """For North as declarer; negative when the defenders score."""
    ours, theirs, *partners = scores(north(token), north(token).target + over, scoring, vulnerable)
    assert partners == [ours, theirs] and min(ours, theirs) == 0
    return ours - theirs


@pytest.mark.parametrize(
    ("token", "over", "points"),
    [
        ("3N", 1, 430),
        ("2HX", 0, 470),
        ("1CXX", 1, 430),
        ("6D", 0, 920),
        ("7N", 0, 1520),
        ("3NXX", -3, -1000),
        ("4SX", -5, -900),
    ],
)
def test_the_examples_of_house_scoring(token, over, points):
    assert score(token, over) == points


@pytest.mark.parametrize(
    ("bid", "over", "undoubled", "doubled", "redoubled"),
    [
        ("1C", 0, [20, 50], [40, 50, 50], [80, 50, 100]),
        ("1D", 2, [20, 50, 40], [40, 50, 50, 200], [80, 50, 100, 400]),
        ("1H", 0, [30, 50], [60, 50, 50], [120, 300, 100]),
        ("1S", 1, [30, 50, 30], [60, 50, 50, 100], [120, 300, 100, 200]),
        ("1N", 1, [40, 50, 30], [80, 50, 50, 100], [160, 300, 100, 200]),
        ("2N", 0, [70, 50], [140, 300, 50], [280, 300, 100]),
        ("5C", 0, [100, 300], [200, 300, 50], [400, 300, 100]),
        ("6S", 0, [180, 300, 500], [360, 300, 500, 50], [720, 300, 500, 100]),
        ("7C", 0, [140, 300, 1000], [280, 300, 1000, 50], [560, 300, 1000, 100]),
        ("4S", -1, [50], [100], [200]),
        ("4S", -2, [100], [300], [600]),
        ("4S", -4, [200], [700], [1400]),
    ],
)
def test_each_row_of_the_house_table(bid, over, undoubled, doubled, redoubled):
    for marks, terms in (("", undoubled), ("X", doubled), ("XX", redoubled)):
        lines = score_lines(north(bid + marks), north(bid).target + over, "house", "none")
        assert [line.units for line in lines] == terms


@pytest.mark.parametrize(
    ("token", "over", "vulnerable", "points"),
    [("4SX", -5, "none", -1100), ("4S", 0, "ns", 620), ("4S", 0, "ew", 420), ("7NXX", -13, "both", -7600)],
)
def test_duplicate_scoring_follows_law_77(token, over, vulnerable, points):
    assert score(token, over, "duplicate", vulnerable) == points


def test_nobody_is_vulnerable_under_house_scoring():
    assert BRIDGE.start(Setup(0, MIXED, {}, {"vulnerable": "both"})).vulnerable == "none"


def test_the_score_sheet_shows_its_sums():
    lines = score_lines(north("4S"), 11, "house", "none")
    assert " + ".join(f"{text} {units}" for text, units in lines) == "4♠ 120 + game 300 + 1 extra 30"


def test_duplicate_follows_the_sixteen_board_cycle():
    boards = [BRIDGE.deal(number, {"scoring": "duplicate"}, None, Random(0)) for number in range(1, 18)]
    assert [board.dealer for board in boards] == [0, 1, 2, 3] * 4 + [0]
    assert " ".join(board.extras["vulnerable"] for board in boards) == (
        "none ns ew both ns ew both none ew both none ns both none ns ew none"
    )


def test_a_match_is_two_four_or_eight_deals_and_can_be_drawn_or_forfeited():
    deals, scoring = BRIDGE.options
    assert ([count for count, _ in deals.choices], deals.default, scoring.default) == ([2, 4, 8], 4, "house")
    assert BRIDGE.winners((420, 50, 420, 50), {}) == (0, 2)
    assert BRIDGE.winners((50, 50, 50, 50), {}) == ()
    assert (BRIDGE.absence, BRIDGE.default_clock) == (Absence.FORFEIT, 60)
