"""Who is ahead when hands lie face up and cards are still to come."""

from collections.abc import Iterable
from functools import lru_cache
from itertools import combinations
from random import Random

from games.kit.cards import PACK, Hand
from games.poker.hands import CODE, code_of, worth_of_code

SAMPLES = 2000
"""Before the flop there are too many boards to count. So many give an error of about one in a hundred."""


@lru_cache(maxsize=256)
def percentages(hands: tuple[Hand, ...], community: Hand) -> tuple[int, ...]:
    """Each hand's share of the boards that could follow, with ties split. 0 and 100 are certain."""
    unseen = [CODE[card] for card in PACK if all(card not in cards for cards in (*hands, community))]
    rng, held = Random(0), [code_of(hand + community) for hand in hands]
    boards: Iterable[Iterable[int]] = combinations(unseen, 5 - len(community))
    if not community:
        boards = (rng.sample(unseen, 5) for _ in range(SAMPLES))
    won = [0.0] * len(hands)
    for rest in map(sum, boards):
        values = [worth_of_code(code + rest) for code in held]
        best = max(values)
        for place, value in enumerate(values):
            won[place] += (value == best) / values.count(best)
    shares = (part / sum(won) for part in won)
    return tuple(
        int(100 * share) if share in (0, 1) else min(99, max(1, round(100 * share))) for share in shares
    )
