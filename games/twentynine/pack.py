"""The 32 cards: how they rank, and what they count."""

from collections.abc import Iterable
from dataclasses import dataclass

from games.kit.cards import SUITS, Hand
from games.kit.tricks import Trick, heights_of

RANKS = "J9ATKQ87"
POINTS = {"J": 3, "9": 2, "A": 1, "T": 1}
ALL_POINTS = 28
HEIGHT = heights_of(RANKS)
PACK: Hand = tuple(HEIGHT)
"""In the usual pack's order, which is the order before a shuffle."""
FIRST_CARDS, TRICKS = 4, 8
PAIRS = {suit: (suit + "K", suit + "Q") for suit in SUITS}


@dataclass(frozen=True, slots=True)
class JackHighTrick(Trick):
    heights = HEIGHT


def points(cards: Iterable[str]) -> int:
    return sum(POINTS.get(card[1], 0) for card in cards)


def points_taken(tricks: Iterable[Trick]) -> tuple[int, int]:
    """By seats 0 and 2, and by seats 1 and 3."""
    taken = [0, 0]
    for trick in tricks:
        assert trick.winner is not None
        taken[trick.winner % 2] += points(play.card for play in trick.plays)
    return taken[0], taken[1]
