"""What a hand is worth, and what a call says about it."""

from dataclasses import dataclass

from games.kit.cards import RANK, SUIT_SIGNS, SUITS, Hand
from games.text import Text, phrase

Range = tuple[int, int]
ANY_POINTS, ANY_LENGTH = (0, 37), (0, 13)
MOST_FOR_SHAPE = 3
"""Distribution adds at most this, which bounds the high cards of a hand that counts it."""
CARD_POINTS = {card: max(0, rank - 10) for card, rank in RANK.items()}


def high_card_points(cards: Hand) -> int:
    return sum(map(CARD_POINTS.__getitem__, cards))


def _is_balanced(lengths: list[int]) -> bool:
    return min(lengths) >= 2 and lengths.count(2) <= 1


class Valued:
    """A hand as a bidder counts it."""

    def __init__(self, cards: Hand, vulnerable: bool = False) -> None:
        self.cards, self.vulnerable = cards, vulnerable
        self.ranks: dict[str, set[str]] = {suit: set() for suit in SUITS}
        for card in cards:
            self.ranks[card[0]].add(card[1])
        self.length = {suit: len(ranks) for suit, ranks in self.ranks.items()}
        self.points = high_card_points(cards)
        self.balanced = _is_balanced(list(self.length.values()))
        long_cards = sum(max(0, count - 4) for count in self.length.values())
        self.with_length = self.points + min(long_cards, MOST_FOR_SHAPE)

    def with_shortness(self, trump: str) -> int:
        """A short suit is worth more with a fourth trump, and less if its honour has been counted."""
        worth = (3, 3, 1) if self.length[trump] >= 4 else (3, 2, 1)
        extra = sum(
            worth[count] - (bool(self.ranks[suit]) and self._unguarded(suit))
            for suit, count in self.length.items()
            if suit != trump and count <= 2
        )
        return self.points + min(extra, MOST_FOR_SHAPE)

    def _unguarded(self, suit: str) -> bool:
        return self.honours(suit, "KQJ") > 0 and not self.stops(suit)

    def honours(self, suit: str, among: str) -> int:
        return len(self.ranks[suit].intersection(among))

    def count(self, rank: str) -> int:
        return sum(rank in ranks for ranks in self.ranks.values())

    def stops(self, suit: str) -> bool:
        """A, Kx, Qxx or Jxxx."""
        return self.honours(suit, "AKQJ"[: self.length[suit]]) > 0

    def losers(self, suit: str) -> int:
        """The losing trick count: the top honours missing from the first three cards."""
        top = "AKQ"[: self.length[suit]]
        return len(top) - self.honours(suit, top)

    def good(self, suit: str) -> bool:
        return self.honours(suit, "AKQ") >= 2 or self.honours(suit, "AKQJT") >= 3


@dataclass(frozen=True, slots=True)
class Promise:
    points: Range = ANY_POINTS
    """High cards alone."""
    lengths: tuple[Range, ...] = (ANY_LENGTH,) * 4
    """Spades, hearts, diamonds, clubs."""
    balanced: bool = False
    worth: Range = ANY_POINTS
    """The points as the bidder counts them, which may include distribution."""
    earlier: int = 0
    """The points that the same hand has already shown, below which a description does not go."""

    def allows(self, hand: Hand) -> bool:
        if not self.points[0] <= high_card_points(hand) <= self.points[1]:
            return False
        cards = "".join(hand)
        counts = [cards.count(suit) for suit in SUITS]
        fits = all(low <= count <= high for count, (low, high) in zip(counts, self.lengths, strict=True))
        return fits and (not self.balanced or _is_balanced(counts))

    def least(self, suit: str) -> int:
        return self.lengths[SUITS.index(suit)][0]

    def describe(self) -> tuple[Text, ...]:
        parts = []
        if self.points != ANY_POINTS:
            low, high = self.worth
            least = max(low, self.earlier) if self.earlier <= high else low
            parts.append(describe_points((least, high), low > self.points[0]))
        for suit, span in zip(SUITS, self.lengths, strict=True):
            if span != ANY_LENGTH and not (self.balanced and span == (2, 5)):
                parts.append(describe_length(span, SUIT_SIGNS[suit]))
        return (*parts, phrase("balanced")) if self.balanced else tuple(parts)

    def both(self, later: "Promise") -> "Promise":
        """Two calls by one hand. Where they contradict each other, the later is believed."""
        lengths = tuple(map(_overlap, self.lengths, later.lengths))
        if not sum(low for low, _ in lengths) <= 13 <= sum(high for _, high in lengths):
            return later
        return Promise(
            _overlap(self.points, later.points),
            lengths,
            (self.balanced or later.balanced) and all(low <= 5 and high >= 2 for low, high in lengths),
            _overlap(self.worth, later.worth),
        )

    def either(self, other: "Promise") -> "Promise":
        """One call that two kinds of hand make."""
        return Promise(
            _hull(self.points, other.points),
            tuple(map(_hull, self.lengths, other.lengths)),
            self.balanced and other.balanced,
            _hull(self.worth, other.worth),
        )


def _overlap(first: Range, later: Range) -> Range:
    low, high = max(first[0], later[0]), min(first[1], later[1])
    return (low, high) if low <= high else later


def _hull(one: Range, other: Range) -> Range:
    return min(one[0], other[0]), max(one[1], other[1])


def _span(span: Range, most: int) -> str:
    low, high = span
    return f"{low}+" if high >= most else str(low) if low == high else f"{low}–{high}"


def describe_points(span: Range, with_shape: bool) -> Text:
    if with_shape:
        return phrase("%(range)s points with distribution", range=_span(span, 37))
    return phrase("%(range)s points", range=_span(span, 37))


def describe_length(span: Range, sign: str) -> Text:
    return phrase("%(range)s %(suit)s", range=_span(span, 13), suit=sign)


@dataclass(frozen=True, slots=True)
class Meaning:
    name: Text
    promise: Promise = Promise()
    forcing: bool = False
    artificial: bool = False
    by_rule: bool = True
    assumed: Promise = Promise()
    """What partner bids on: the usual hand for the call, where `promise` also covers the rare ones."""
    game_forcing: bool = False
    invites: bool = False
    final: bool = False
    """Partner is asked to pass."""
    anew: bool = False
    """What partner assumed from the earlier calls no longer holds."""
