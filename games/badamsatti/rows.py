"""The four rows, each of which grows both ways from its seven."""

from collections.abc import Collection, Iterable
from functools import cache

from games.kit.cards import Hand

SUITS = "SHCD"
"""From top to bottom, with the colours alternating."""
RANKS = "A23456789TJQK"
CARDS: Hand = tuple(suit + rank for suit in SUITS for rank in RANKS)
PIPS = {card: 1 + RANKS.index(card[1]) for card in CARDS}
FIRST = "H7"


def in_rows(cards: Collection[str]) -> Hand:
    return tuple(card for card in CARDS if card in cards)


@cache
def follows(card: str) -> str | None:
    """The card that must be down first. A seven needs none."""
    pips = PIPS[card]
    return None if pips == 7 else card[0] + RANKS[pips if pips < 7 else pips - 2]


@cache
def beyond(card: str) -> Hand:
    """The cards that cannot be played until this one has been."""
    outwards = PIPS[card] - 7
    return tuple(
        other
        for other in CARDS
        if other[0] == card[0] and other != card and (PIPS[other] - PIPS[card]) * outwards >= 0
    )


def open_cards(down: Collection[str]) -> Hand:
    """Those that fit the rows now, whoever holds them."""
    if not down:
        return (FIRST,)
    return tuple(card for card in CARDS if card not in down and (card[1] == "7" or follows(card) in down))


def points(cards: Iterable[str], count: str) -> int:
    return sum(PIPS[card] if count == "pips" else 1 for card in cards)
