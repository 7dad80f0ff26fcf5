"""Comparing moves on the same layouts, and dropping those that fall clearly behind."""

from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import dataclass
from math import sqrt
from typing import TypeVar

from games.protocol import OutOfTime

Layout = TypeVar("Layout")

BATCH = 16
HOPELESS = 2.5
"""Standard errors behind the best, for a move to be dropped."""


@dataclass(frozen=True)
class Prospect:
    token: str
    value: float
    """The mean result."""
    behind: float = 0.0
    """What it loses against the move that is chosen, on the same layouts."""
    error: float = 0.0
    """The standard error of `behind`."""
    equals: tuple[str, ...] = ()
    """Other tokens that come to the same thing."""


def never() -> bool:
    return False


def race(
    moves: Sequence[str],
    layouts: Iterable[tuple[Layout, float]],
    result: Callable[[Layout, str], float],
    trials: float,
    out_of_time: OutOfTime = never,
    *,
    favourite: str | None = None,
    spared: Collection[str | None] = (),
    measurable: float = 0.5,
    negligible: float = 0.0,
) -> list[Prospect]:
    """Best first, after about so many results on these weighted layouts. The earlier move wins a tie.

    The `favourite` comes first unless another leads it by `measurable` standard errors, and by more
    than is `negligible`.
    """
    trial, running = _Trial(moves), list(moves)
    for layout, weight in layouts:
        trial.weights.append(weight)
        for token in running:
            trial.results[token].append(result(layout, token))
        trials -= len(running)
        if len(trial.weights) % BATCH:
            continue
        if len(trial.weights) > BATCH:
            best = max(running, key=trial.mean)
            running = [
                token
                for token in running
                if token == favourite or token in spared or trial.close(token, best, HOPELESS)
            ]
        if trials <= 0 or len(running) == 1 or out_of_time():
            break
    best = max(running, key=trial.mean)
    if favourite in running and trial.close(favourite, best, measurable, negligible):
        best = favourite
    gaps = {token: trial.gap(token, best) for token in moves}
    return [
        Prospect(token, trial.mean(best) - gaps[token][0], *gaps[token])
        for token in sorted(moves, key=lambda token: (token != best, gaps[token][0]))
    ]


class _Trial:
    """Each move's results, on as many of the layouts as it was tried on."""

    def __init__(self, tokens: Iterable[str]) -> None:
        self.results: dict[str, list[float]] = {token: [] for token in tokens}
        self.weights: list[float] = []

    def mean(self, token: str) -> float:
        return round(self._mean(self.results[token]), 9)

    def gap(self, token: str, best: str) -> tuple[float, float]:
        """How far the move is behind, and the standard error of that."""
        gaps = [ahead - own for ahead, own in zip(self.results[best], self.results[token], strict=False)]
        mean = self._mean(gaps)
        return round(mean, 9), sqrt(self._mean([(gap - mean) ** 2 for gap in gaps]) / self._draws(len(gaps)))

    def close(self, token: str, best: str, errors: float, negligible: float = 0.0) -> bool:
        behind, error = self.gap(token, best)
        return behind <= max(errors * error, negligible)

    def _mean(self, values: Sequence[float]) -> float:
        weights = self.weights[: len(values)]
        return sum(map(float.__mul__, weights, map(float, values))) / sum(weights)

    def _draws(self, count: int) -> float:
        """A layout that was drawn several times counts as several."""
        weights = self.weights[:count]
        return sum(weights) / min(weights)
