"""Cards as bits, so that a hand is one number. Within a suit, a higher card is a higher bit."""

from collections.abc import Iterable, Iterator, Mapping

from games.kit.cards import RANK, SUITS, Hand, of_suit


class Pack:
    def __init__(
        self, cards: Iterable[str], heights: Mapping[str, int] = RANK, points: Mapping[str, int] | None = None
    ) -> None:
        """`points` are by rank, and a rank that is left out has none."""
        ordered = sorted(cards, key=lambda card: (SUITS.index(card[0]), heights[card]))
        self.size = len(ordered)
        self.bit = {card: 1 << place for place, card in enumerate(ordered)}
        self.all = self.mask(ordered)
        self.suit = {suit: self.mask(of_suit(ordered, suit)) for suit in SUITS}
        self.suits = tuple(self.suit.values())
        self.suit_of = {bit: self.suit[card[0]] for card, bit in self.bit.items()}
        self.points_of = {bit: (points or {}).get(card[1], 0) for card, bit in self.bit.items()}
        self.counters = sum(bit for bit, worth in self.points_of.items() if worth)
        """The cards that have points."""
        self.cost = {bit: 100 * self.points_of[bit] + heights[card] for card, bit in self.bit.items()}
        """An order for parting with cards: those without points first, and the lowest first."""

    def mask(self, cards: Iterable[str]) -> int:
        return sum(self.bit[card] for card in set(cards) if card in self.bit)

    def cards(self, mask: int) -> Hand:
        return tuple(card for card, bit in self.bit.items() if bit & mask)

    def points(self, mask: int) -> int:
        total, mask = 0, mask & self.counters
        while mask:
            total += self.points_of[mask & -mask]
            mask &= mask - 1
        return total

    def runs(self, cards: int, in_play: int, distinct: int) -> list[int]:
        """`cards` in groups of equals: of one suit and the same points, with none `in_play` between them."""
        groups: list[int] = []
        last = 0
        for card in bits(cards):
            if (
                last & self.suit_of[card]
                and not (card - 2 * last) & in_play
                and not (card | last) & distinct
                and self.points_of[card] == self.points_of[last]
            ):
                groups[-1] |= card
            else:
                groups.append(card)
            last = card
        return groups


def bits(mask: int) -> Iterator[int]:
    """Lowest first."""
    while mask:
        yield mask & -mask
        mask &= mask - 1


def highest(mask: int) -> int:
    return 1 << mask.bit_length() >> 1
