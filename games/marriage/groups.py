"""Which cards make a group. static/marriage/groups.js says the same, for the labels in a hand."""

from collections import Counter
from collections.abc import Collection, Iterable
from itertools import combinations

from games.kit.cards import SUITS, Hand, in_order

HAND_SIZE = 21
COPIES = 3
GROUP = 3
GROUPS_TO_SHOW = 3
DUBLEES_TO_SHOW = 7

LADDER = "A23456789TJQK"
SEQUENCES: tuple[Hand, ...] = tuple(
    tuple(suit + rank for rank in (LADDER + "A")[low : low + GROUP]) for suit in SUITS for low in range(12)
)
"""Each from its lowest card."""
TRIALS: tuple[Hand, ...] = tuple(
    tuple(suit + rank for suit in SUITS if suit != lacking) for rank in LADDER for lacking in SUITS
)
_NATURAL = {frozenset(cards): "pure" for cards in SEQUENCES} | {frozenset(cards): "trial" for cards in TRIALS}
_STARTS = {
    frozenset(part) for group in _NATURAL for size in range(GROUP) for part in combinations(group, size)
}


def kind_of(cards: Hand, wild: Collection[str] = ()) -> str | None:
    """One of "pure", "tunnela", "trial", "dirty" and "dublee", or None for cards that make nothing."""
    if len(set(cards)) == 1:
        return {2: "dublee", 3: "tunnela"}.get(len(cards))
    if len(cards) != GROUP:
        return None
    if kind := _NATURAL.get(frozenset(cards)):
        return kind
    plain = [card for card in cards if card not in wild]
    return "dirty" if len(set(plain)) == len(plain) and frozenset(plain) in _STARTS else None


def repeated(cards: Iterable[str], times: int) -> Hand:
    """Each card that is there at least so many times, named once."""
    return in_order(card for card, count in Counter(cards).items() if count >= times)


def by_suit(cards: Iterable[str]) -> Hand:
    """As a hand is held: colours alternate, and each suit rises from its ace."""
    return tuple(sorted(cards, key=lambda card: ("SHCD".index(card[0]), LADDER.index(card[1]))))


def rising(part: Iterable[str]) -> Hand:
    """As a group is laid, with an ace above a queen or a king."""
    cards = by_suit(part)
    return (*cards[1:], cards[0]) if cards and cards[0][1] == "A" and cards[-1][1] in "QK" else cards
