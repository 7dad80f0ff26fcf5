"""How a regular bids: by the card points that four cards are likely to bring their side."""

from functools import lru_cache

from games.kit.cards import SUITS
from games.twentynine.auction import PASS, Auction
from games.twentynine.bots.model import BITS, JACKS
from games.twentynine.rules import DOUBLE, REDOUBLE, same_side

BASE, PER_TRUMP, PER_SIDE_JACK = 10.5, 1.8, 2.0
TOP_TRUMPS = {"J": 2.3, "9": 1.0, "A": 0.4}
DARING = 1.0
"""Points that are bid beyond the estimate, since a pass may let the other side score."""
REDOUBLES_WITH = 2
"""Points to spare."""
_TOP = {BITS.bit[suit + rank]: worth for suit in SUITS for rank, worth in TOP_TRUMPS.items()}


def strength(trumps: int, side_jacks: int) -> float:
    top = sum(worth for card, worth in _TOP.items() if card & trumps)
    return BASE + PER_TRUMP * trumps.bit_count() + top + PER_SIDE_JACK * side_jacks


def with_trumps(hand: int, suit: int) -> float:
    return strength(hand & suit, (hand & JACKS & ~suit).bit_count())


@lru_cache(maxsize=8192)
def plan(hand: int) -> tuple[str, int]:
    """The suit that these four cards would name, and the most that they would open with."""
    suit = max(SUITS, key=lambda suit: with_trumps(hand, BITS.suit[suit]))
    return suit, int(with_trumps(hand, BITS.suit[suit]) + DARING)


def stretch(seat: int, rival: int | None) -> int:
    """Beyond the limit: an opponent is worth a fight, but a partner's bid already serves the side."""
    if rival is None:
        return 0
    return -2 if same_side(seat, rival) else 1


def call(auction: Auction, limit: int) -> str:
    assert auction.speaker is not None
    return auction.staying_in if auction.least <= limit + stretch(auction.speaker, auction.rival) else PASS


def double(hand: int, bid: int) -> str:
    """Jacks are what a defender can count on, whatever the trumps."""
    return DOUBLE if bid + 2 * (hand & JACKS).bit_count() >= 21 else PASS


def redouble(hand: int, bid: int, *, bidder: bool) -> str:
    sure = plan(hand)[1] >= bid + REDOUBLES_WITH if bidder else (hand & JACKS).bit_count() >= 2
    return REDOUBLE if sure else PASS
