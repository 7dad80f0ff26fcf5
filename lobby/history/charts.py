"""A match's running totals, laid out for drawing."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import accumulate

from lobby.history.matches import Match, SheetLine, Side

LEFT, RIGHT, TOP, BOTTOM = 48, 306, 12, 140


@dataclass(frozen=True)
class Chart:
    lines: tuple[tuple[Side, int, tuple[tuple[int, int], ...]], ...]
    """Each side, its total, and its points from the start to the last scored deal."""
    levels: tuple[tuple[int, int], ...]
    """The height of some totals, in the game's units."""
    deals: tuple[tuple[int, int, int | str], ...]
    """Where each deal stands, its place in the match, and the number that it goes by."""


def running_totals(match: Match, deals: Sequence[SheetLine]) -> Chart | None:
    scores = [deal.scores for deal in deals if deal.scores is not None]
    if not scores:
        return None
    runs = [[0, *accumulate(row[side.seat] for row in scores)] for side in match.sides]
    low, high = min(map(min, runs)), max(map(max, runs))

    def across(deal: int) -> int:
        return LEFT + (RIGHT - LEFT) * deal // len(scores)

    def up(total: int) -> int:
        return BOTTOM - (BOTTOM - TOP) * (total - low) // (high - low or 1)

    # Zero keeps its label where another would overlap it.
    levels = {0, *(total for total in (low, high) if abs(up(total) - up(0)) > 12)}
    every = -(-len(scores) // 10)
    return Chart(
        tuple(
            (side, run[-1], tuple((across(deal), up(total)) for deal, total in enumerate(run)))
            for side, run in zip(match.sides, runs, strict=True)
        ),
        tuple((up(total), total) for total in sorted(levels)),
        tuple(
            (across(deal.number), deal.number, "–" if deal.thrown_in else deal.board or deal.counts_as)
            for deal in deals[every - 1 : len(scores) : every]
        ),
    )
