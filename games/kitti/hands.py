"""Three hands from nine cards, and their order at a table."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cache
from itertools import combinations

from games.kit.cards import RANK, Hand, in_order
from games.kit.three_cards import hand_name, strength
from games.text import Text, phrase

Split = tuple[Hand, ...]
"""Three hands of three."""

VERB = "arrange"
_BASE = 16
_ABOVE_ALL = _BASE**4


@dataclass(frozen=True, slots=True)
class Ranking:
    """The order of hands under a table's options."""

    a23: str = "second"
    two_three_five: bool = False

    def worth(self, hand: Hand) -> int:
        """The greater wins, and equals tie."""
        a, b, c = hand
        return _worth(a[1] + b[1] + c[1], a[0] == b[0] == c[0], self.a23, self.two_three_five)

    def name(self, hand: Hand) -> Text:
        return phrase("2-3-5, the best hand") if self.worth(hand) == _ABOVE_ALL else hand_name(hand)

    def ordered(self, hands: Iterable[Hand]) -> Split:
        """The strongest first. Equal hands keep their order."""
        return tuple(sorted(hands, key=self.worth, reverse=True))


@cache
def _worth(ranks: str, one_suit: bool, a23: str, two_three_five: bool) -> int:
    if two_three_five and not one_suit and set(ranks) == set("235"):
        return _ABOVE_ALL
    category, heights = strength(tuple(map(str.__add__, "SSS" if one_suit else "SHD", ranks)), a23)
    return sum(digit * _BASE ** (3 - place) for place, digit in enumerate((category, *heights)))


def in_threes(cards: Iterable[str]) -> Split:
    """Each hand as a token lists it."""
    nine = tuple(cards)
    return tuple(in_order(nine[at : at + 3]) for at in range(0, len(nine), 3))


def token_for(split: Split) -> str:
    return " ".join((VERB, *(card for hand in split for card in in_order(hand))))


def by_rank(cards: Iterable[str]) -> Hand:
    """From the aces down, which puts pairs and runs side by side."""
    return tuple(sorted(in_order(cards), key=RANK.__getitem__, reverse=True))


def splits(cards: Hand) -> Iterator[Split]:
    """All 280, each in no particular order."""
    for two in combinations(cards[1:], 2):
        head, *rest = (card for card in cards[1:] if card not in two)
        for pair in combinations(rest, 2):
            yield (cards[0], *two), (head, *pair), tuple(card for card in rest if card not in pair)


def best_first(cards: Hand, ranking: Ranking) -> Split:
    """The strongest hand that there is, and the strongest two that it leaves."""
    worths = {hand: ranking.worth(hand) for hand in combinations(cards, 3)}
    top, found = max(worths.values()), []
    for first in (hand for hand, worth in worths.items() if worth == top):
        rest = [card for card in cards if card not in first]
        # The ten hands with the first of six cards leave the other ten, in the opposite order.
        hands = list(combinations(rest, 3))
        found += [(first, second, third) for second, third in zip(hands, hands[::-1], strict=True)]
    return max(found, key=lambda split: (worths[split[1]], worths[split[2]]))
