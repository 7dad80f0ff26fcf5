"""Duplicate scoring: a result is measured against those of everyone else who held the same cards."""

from bisect import bisect_left, bisect_right
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from games.text import Text, phrase


@dataclass(frozen=True)
class TeamScoring:
    """For a match in which each team holds both sides' cards, at two tables."""

    swing: Callable[[int], int]
    """What a team wins on a board, from the sum of its two results."""
    victory_points: Callable[[float, int], float]
    """What a match gives a team, from its margin, which may be negative, and the number of boards."""


@dataclass(frozen=True)
class Comparison:
    key: str
    label: Text
    explanation: Text
    award: Callable[[Sequence[int], int], list[float]]
    """From one seat's results on a board, and the number of tables that were to play it: each one's award."""
    forfeit: tuple[float, float] = (0, 0)
    """For a board lost to a forfeit: the offenders' award and their opponents'. Shares of the top, if any."""
    top: Callable[[int], int] | None = None
    """The best award among so many tables. With a top, the standings are percentages; without, sums."""
    teams: TeamScoring | None = None
    """With this, the game can be played by teams too."""


POINTS = phrase("points")


@dataclass(frozen=True)
class FairScore:
    """Someone who plays alone is shown what computers did with the same cards."""

    label: Text
    """Heads the computers' results."""
    level: str | None = None
    """Of the computer in the person's seat. None is the table's own level."""
    swing: Callable[[int], int] | None = None
    """What the person gains by a difference in `Game.result`. None is the difference itself, in points."""
    unit: Text = POINTS


def matchpoints(results: Sequence[int], tables: int) -> list[float]:
    """2 for each result beaten and 1 for each tie, scaled by Neuberg's formula if results are missing."""
    ordered = sorted(results)
    won = (bisect_left(ordered, result) + bisect_right(ordered, result) - 1 for result in results)
    return [(points + 1) * tables / len(results) - 1 for points in won]


MATCHPOINTS = Comparison(
    "matchpoints",
    phrase("Matchpoints"),
    phrase(
        "On each board you get 2 for each result that you beat with the same cards, and 1 for each tie. "
        "Your score is your percentage of the most possible."
    ),
    matchpoints,
    forfeit=(0, 0.6),
    top=lambda tables: 2 * (tables - 1),
)
