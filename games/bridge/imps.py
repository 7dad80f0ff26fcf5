"""International Match Points, and the victory points that a margin of them is worth."""

from bisect import bisect_right
from collections import Counter
from collections.abc import Sequence
from math import sqrt

from games.comparisons import Comparison, TeamScoring
from games.text import phrase

STEPS = (
    *(20, 50, 90, 130, 170, 220, 270, 320, 370, 430, 500, 600),
    *(750, 900, 1100, 1300, 1500, 1750, 2000, 2250, 2500, 3000, 3500, 4000),
)
TAU = (sqrt(5) - 1) / 2


def imps(difference: int) -> int:
    steps = bisect_right(STEPS, abs(difference))
    return steps if difference > 0 else -steps


def cross_imps(results: Sequence[int], tables: int) -> list[float]:
    """Each result's IMPs against every other, averaged over those comparisons."""
    counts, others = Counter(results), max(1, len(results) - 1)
    won = {mine: sum(imps(mine - theirs) * count for theirs, count in counts.items()) for mine in counts}
    return [won[result] / others for result in results]


def victory_points(margin: float, boards: int) -> float:
    """The WBF's continuous 20-point scale, to two places. The loser has what the winner leaves."""
    blitz = 15 * sqrt(boards)
    winners = round(min(20, 10 + 10 * (1 - TAU ** (3 * abs(margin) / blitz)) / (1 - TAU**3)), 2)
    return float(winners if margin >= 0 else round(20 - winners, 2))


CROSS_IMPS = Comparison(
    "imps",
    phrase("Cross-IMPs"),
    phrase(
        "On each board your score is set against each other one made with the same cards, "
        "and you get the average of the differences in IMPs."
    ),
    cross_imps,
    forfeit=(-3, 3),
    teams=TeamScoring(imps, victory_points),
)
