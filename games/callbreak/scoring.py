"""Call Break scores, in whole tenths of a point."""

from collections.abc import Sequence

from games.comparisons import Comparison
from games.kit.trickview import ScoreLine
from games.text import phrase

TENTHS = 10
EIGHT, EIGHT_SCORES = 8, 13
"""Under the house rule `eight`: the highest call, and its points when it is made."""


def score(call: int, won: int, eight: bool = False) -> int:
    if won < call:
        return -call * TENTHS
    return EIGHT_SCORES * TENTHS if eight and call == EIGHT else call * TENTHS + won - call


def score_lines(call: int, won: int, eight: bool = False) -> tuple[ScoreLine, ...]:
    """The terms that add up to `score`."""
    if won < call:
        return (ScoreLine(phrase("missed call of %(call)s", call=call), score(call, won)),)
    if eight and call == EIGHT:
        return (ScoreLine(phrase("call of 8, by the house rule"), score(call, won, eight)),)
    made = ScoreLine(phrase("call of %(call)s", call=call), call * TENTHS)
    if won == call:
        return (made,)
    return made, ScoreLine(phrase("%(count)s extra", count=won - call), won - call)


def margins(results: Sequence[int], tables: int) -> list[float]:
    """Each score less the average of the others, in points."""
    total, count = sum(results), len(results)
    return [(result * count - total) / max(1, count - 1) / TENTHS for result in results]


MARGINS = Comparison(
    "points",
    phrase("Points above average"),
    phrase("On each board you get your score less the average of the others who held the same cards."),
    margins,
)
