"""The ranks of five-card hands, and the best five of up to seven cards."""

from collections.abc import Iterable
from enum import IntEnum
from functools import cache
from itertools import combinations

from games.kit.cards import PACK, RANK, SUITS, Hand


class Category(IntEnum):
    HIGH_CARD = 0
    PAIR = 1
    TWO_PAIRS = 2
    THREE_OF_A_KIND = 3
    STRAIGHT = 4
    FLUSH = 5
    FULL_HOUSE = 6
    FOUR_OF_A_KIND = 7
    STRAIGHT_FLUSH = 8


ACE = 14
_HEIGHTS = range(ACE, 1, -1)
_RANK_COUNTS = (1 << 45) - 1
_SUITS_AT, _CARDS_AT = 45, 61
_THREE_OF_EACH_SUIT, _EIGHT_OF_ANY_SUIT = 0x3333 << _SUITS_AT, 0x8888 << _SUITS_AT

CODE = {
    card: (1 << 3 * RANK[card])
    + (1 << _SUITS_AT + 4 * SUITS.index(card[0]))
    + (1 << _CARDS_AT + 16 * SUITS.index(card[0]) + RANK[card])
    for card in PACK
}
"""A sum of codes counts each rank in three bits and each suit in four, and has a bit for each card."""
CARD_BITS = -1 << _CARDS_AT
"""The part of a code that says which cards are in it."""


def code_of(cards: Iterable[str]) -> int:
    return sum(map(CODE.__getitem__, cards))


def worth_of_code(code: int) -> int:
    if five_of_a_suit := (code + _THREE_OF_EACH_SUIT) & _EIGHT_OF_ANY_SUIT:
        suit = (five_of_a_suit.bit_length() - _SUITS_AT) // 4 - 1
        return _in_one_suit(code >> _CARDS_AT + 16 * suit & 0xFFFF)
    return _in_mixed_suits(code & _RANK_COUNTS)


def worth(cards: Iterable[str]) -> int:
    """Of the best five among up to seven cards. More is better, and equal hands are worth the same."""
    return worth_of_code(code_of(cards))


def category(value: int) -> Category:
    return Category(value >> 20)


def deciding_ranks(value: int) -> tuple[int, ...]:
    """The heights that are compared within its category, in that order."""
    return tuple(filter(None, (value >> shift & 15 for shift in (16, 12, 8, 4, 0))))


def best_five(cards: Hand) -> Hand:
    """Where cards of one rank would do equally, the earlier is taken."""
    return max(combinations(cards, min(5, len(cards))), key=worth)


def _value(kind: Category, heights: list[int]) -> int:
    return kind << 20 | sum(
        height << shift for height, shift in zip(heights, (16, 12, 8, 4, 0), strict=False)
    )


def top_of_straight(held: int) -> int:
    """`held` has a bit for each height. An ace counts as a one too. 0 if there is no straight."""
    held |= held >> ACE << 1
    return (held & held << 1 & held << 2 & held << 3 & held << 4 | 1).bit_length() - 1


@cache
def _in_one_suit(held: int) -> int:
    if top := top_of_straight(held):
        return _value(Category.STRAIGHT_FLUSH, [top])
    return _value(Category.FLUSH, [height for height in _HEIGHTS if held >> height & 1])


@cache
def _in_mixed_suits(counts: int) -> int:
    copies = {height: count for height in _HEIGHTS if (count := counts >> 3 * height & 7)}
    heights = sorted(copies, key=copies.__getitem__, reverse=True)
    most, next_most = copies[heights[0]], copies[heights[1]] if heights[1:] else 0
    if most == 4:
        return _value(Category.FOUR_OF_A_KIND, heights[:1] + sorted(heights[1:])[-1:])
    if most == 3 and next_most > 1:
        return _value(Category.FULL_HOUSE, heights[:2])
    if top := top_of_straight(sum(1 << height for height in heights)):
        return _value(Category.STRAIGHT, [top])
    if most == 3:
        return _value(Category.THREE_OF_A_KIND, heights[:3])
    if next_most == 2:
        return _value(Category.TWO_PAIRS, heights[:2] + sorted(heights[2:])[-1:])
    return _value(Category.PAIR, heights[:4]) if most == 2 else _value(Category.HIGH_CARD, heights)
