"""The true odds of a turn, from the cards that have been turned up."""

from collections import Counter
from typing import NamedTuple

from games.inbetween.rules import BETWEEN, OUTSIDE, POST, landing
from games.kit.cards import PACK, RANK, Hand


class Odds(NamedTuple):
    """How many of the unseen cards would land in each place."""

    between: int
    outside: int
    post: int

    @property
    def unseen(self) -> int:
        return self.between + self.outside + self.post

    @property
    def percent(self) -> int:
        return round(100 * self.between / self.unseen)

    def counts(self) -> dict[str, int]:
        return {BETWEEN: self.between, OUTSIDE: self.outside, POST: self.post}

    def edge(self, returns: dict[str, int]) -> float:
        """What each chip that is bet gains on average."""
        return sum(count * returns[landed] for landed, count in self.counts().items()) / self.unseen


def odds_of(posts: Hand, used: Hand) -> Odds:
    """`used` holds the posts too."""
    counts = Counter(landing(RANK[card], posts) for card in PACK if card not in used)
    return Odds(counts[BETWEEN], counts[OUTSIDE], counts[POST])
