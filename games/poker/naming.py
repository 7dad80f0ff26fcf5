"""Hands as players call them."""

from collections.abc import Iterable

from games.kit.cards import RANK_NAMES, RANK_PLURALS, RANKS
from games.poker.hands import ACE, Category, category, deciding_ranks
from games.text import Text, phrase

_NAMES = {
    Category.HIGH_CARD: phrase("High card, %(rank)s"),
    Category.PAIR: phrase("Pair of %(ranks)s"),
    Category.TWO_PAIRS: phrase("Two pairs, %(ranks)s and %(others)s"),
    Category.THREE_OF_A_KIND: phrase("Three %(ranks)s"),
    Category.STRAIGHT: phrase("Straight, %(rank)s high"),
    Category.FLUSH: phrase("Flush, %(rank)s high"),
    Category.FULL_HOUSE: phrase("Full house, %(ranks)s over %(others)s"),
    Category.FOUR_OF_A_KIND: phrase("Four %(ranks)s"),
    Category.STRAIGHT_FLUSH: phrase("Straight flush, %(rank)s high"),
}


def hand_name(value: int, among: Iterable[int] = ()) -> Text:
    """With its kicker, if another of the hands `among` which it is shown has the same name and is no tie."""
    name, heights = _name(value), deciding_ranks(value)
    namesakes = [other for other in among if other != value and _name(other) == name]
    if not namesakes:
        return name
    closest = deciding_ranks(min(namesakes, key=value.__xor__))
    kicker = next(mine for mine, theirs in zip(heights, closest, strict=True) if mine != theirs)
    return phrase("%(hand)s, %(rank)s kicker", hand=name, rank=RANK_NAMES[_letter(kicker)])


def _letter(height: int) -> str:
    return RANKS[ACE - height]


def _name(value: int) -> Text:
    kind, (first, *rest) = category(value), map(_letter, deciding_ranks(value))
    if kind is Category.STRAIGHT_FLUSH and first == "A":
        return phrase("Royal flush")
    values = {"rank": RANK_NAMES[first], "ranks": RANK_PLURALS[first]}
    if kind in (Category.TWO_PAIRS, Category.FULL_HOUSE):
        values["others"] = RANK_PLURALS[rest[0]]
    return Text(_NAMES[kind].template, tuple(values.items()))
