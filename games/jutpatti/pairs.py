"""How a hand falls into pairs, jokers and odd cards."""

from dataclasses import dataclass
from functools import lru_cache

from games.kit.cards import RANKS, Hand


def joker_rank(turned: str) -> str:
    """The next rank up. An ace makes twos."""
    return RANKS[RANKS.index(turned[1]) - 1]


@dataclass(frozen=True, slots=True)
class Pairing:
    """Each part runs from the aces down."""

    pairs: tuple[Hand, ...]
    """Those that need no joker."""
    jokers: Hand
    odd: Hand

    @property
    def complete(self) -> bool:
        return len(self.jokers) >= len(self.odd)

    @property
    def wanted(self) -> int:
        """How many more partners or jokers must be picked up. It is 0 when any card would do."""
        return max(0, (len(self.odd) - len(self.jokers) + 1) // 2)

    @property
    def laid_out(self) -> Hand:
        """Two by two as far as they go, with each joker beside an odd card."""
        covered = [card for pair in zip(self.odd, self.jokers, strict=False) for card in pair]
        left = self.odd[len(self.jokers) :] + self.jokers[len(self.odd) :]
        return (*(card for pair in self.pairs for card in pair), *covered, *left)

    def partner_of(self, card: str) -> str | None:
        return next((held for held in self.odd if held[1] == card[1]), None)


@lru_cache(maxsize=1024)
def pairing(hand: Hand, joker: str) -> Pairing:
    """Of three of a rank, the last in the hand is the odd one, so that a new card breaks no pair."""
    by_rank: dict[str, Hand] = {}
    for card in sorted(hand, key=lambda card: RANKS.index(card[1])):
        by_rank[card[1]] = (*by_rank.get(card[1], ()), card)
    jokers = by_rank.pop(joker, ())
    pairs = (cards[at : at + 2] for cards in by_rank.values() for at in range(0, len(cards) - 1, 2))
    return Pairing(tuple(pairs), jokers, tuple(cards[-1] for cards in by_rank.values() if len(cards) % 2))
