from collections import Counter
from itertools import combinations, combinations_with_replacement

import pytest

from games.kit.cards import RANKS
from games.poker.chances import percentages
from games.poker.hands import best_five, category, worth
from games.poker.naming import hand_name

FALLING = {
    "SA SK SQ SJ ST": "Royal flush",
    "H5 H4 H3 H2 HA": "Straight flush, five high",
    "S9 H9 D9 C9 S2": "Four nines",
    "S3 H3 D3 C2 S2": "Full house, threes over twos",
    "S2 H2 D2 CA SA": "Full house, twos over aces",
    "DK D9 D7 D4 D2": "Flush, king high",
    "SA HK DQ CJ ST": "Straight, ace high",
    "S6 H5 D4 C3 S2": "Straight, six high",
    "S5 H4 D3 C2 SA": "Straight, five high",
    "S7 H7 D7 CK S2": "Three sevens",
    "SK HK D2 C2 S3": "Two pairs, kings and twos",
    "SQ HQ DJ CJ SA": "Two pairs, queens and jacks",
    "SA HA D4 C3 S2": "Pair of aces",
    "SK HA D2 C3 S4": "High card, ace",
}


def of(cards):
    return worth(cards.split())


def test_hands_rank_in_order_and_have_their_names():
    values = list(map(of, FALLING))
    assert values == sorted(set(values), reverse=True)
    assert [str(hand_name(value)) for value in values] == list(FALLING.values())


def test_five_cards_have_the_known_7462_strengths():
    mixed = [
        [suit + rank for suit, rank in zip("SHDCS", ranks, strict=True)]
        for ranks in combinations_with_replacement(RANKS, 5)
        if len(set(ranks)) > 1
    ]
    suited = [["S" + rank for rank in ranks] for ranks in combinations(RANKS, 5)]
    counts = Counter(map(category, set(map(worth, mixed + suited))))
    assert [counts[kind] for kind in sorted(counts)] == [1277, 2860, 858, 858, 10, 1277, 156, 156, 10]


def test_the_fifth_card_decides_and_the_sixth_does_not():
    assert of("SK HK D9 C9 S5 HA D3") > of("SK HK D9 C9 S5 H4 D4")
    assert of("SA DK CQ H9 S7 HA D4") == of("SA DK CQ H9 S7 DA C3")


@pytest.mark.parametrize(
    ("seven", "five"),
    [
        ("SK HK D9 C9 S5 H4 D4", "SK HK D9 C9 S5"),
        ("S8 H8 D8 C3 S3 H3 DA", "S8 H8 D8 C3 S3"),
        ("H2 H3 H4 H5 S6 HK D7", "H2 H3 H4 H5 HK"),
        ("S4 H4 D4 C4 S9 H9 DK", "S4 H4 D4 C4 DK"),
    ],
)
def test_the_best_five_of_seven(seven, five):
    assert best_five(tuple(seven.split())) == tuple(five.split())
    assert of(seven) == of(five)


def test_a_kicker_is_named_only_when_it_decides():
    king, queen, eights = of("SA HA DK C7 S2"), of("SA HA DQ C7 S2"), of("S8 H8 DQ C7 S2")
    assert str(hand_name(king, [king, queen, eights])) == "Pair of aces, king kicker"
    assert str(hand_name(queen, [king, queen])) == "Pair of aces, queen kicker"
    assert str(hand_name(king, [king, king, eights])) == "Pair of aces"


def test_the_chances_of_hands_that_lie_face_up():
    aces, kings, hearts = ("SA", "DA"), ("SK", "DK"), ("H9", "H8")
    assert percentages((aces, kings), ())[0] in range(80, 86)
    # Seven of the nine hearts win: the other two pair the board, and fill up the aces.
    assert percentages((aces, hearts), ("HA", "H2", "C3", "DK")) == (84, 16)
    assert percentages((aces, kings), ("HA", "CA", "C3")) == (100, 0)
