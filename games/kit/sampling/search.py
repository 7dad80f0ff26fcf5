"""Comparing moves on the same layouts, and dropping those that fall clearly behind."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from math import sqrt
from random import Random

from games.kit.sampling.ending import solve
from games.kit.sampling.layouts import Situation, positions
from games.kit.sampling.model import Model, Position, Tally, Trumps
from games.kit.sampling.playout import play_out
from games.protocol import OutOfTime

Change = Callable[[Position[Tally]], Position[Tally]]

EFFORT = 30_000
"""Cards played in play-outs."""
EXACT_COSTS = {1: 8, 2: 30, 3: 150}
"""By the cards in the seat's hand: the effort of solving an ending."""
BATCH = 16
MOST_LAYOUTS = 400
"""At the usual effort."""
HOPELESS = 2.5
MEASURABLE = 0.5
"""Standard errors: behind the best, for a move to be dropped; ahead of the favourite, to be chosen."""


@dataclass(frozen=True)
class Prospect:
    token: str
    value: float
    """The mean `worth`."""
    behind: float = 0.0
    """What it loses against the move that is chosen, on the same layouts."""
    error: float = 0.0
    """The standard error of `behind`."""
    equals: tuple[str, ...] = ()
    """Other tokens that come to the same thing."""


def never() -> bool:
    return False


def prospects(
    model: Model[Tally],
    situation: Situation[Tally],
    moves: Iterable[str],
    seed: int,
    *,
    changes: Mapping[str, Change[Tally]] | None = None,
    effort: int = EFFORT,
    out_of_time: OutOfTime = never,
    favourite: str | None = None,
    also: str | None = None,
) -> list[Prospect]:
    """Best first. A move is a card, `reveal`, `trump H`, or one of `changes`. `also` is never dropped."""
    equals = _distinct(model, situation, list(moves), favourite)
    made = {token: (changes or {}).get(token) or _change(model, token) for token in equals}
    spared = {token for token, same in equals.items() if {also, favourite} & {token, *same}}
    exact = situation.live and not situation.to_come and len(situation.hand) in EXACT_COSTS
    cards_left = sum(situation.sizes) + situation.to_come * len(situation.sizes)
    cost = EXACT_COSTS[len(situation.hand)] if exact else cards_left
    count = max(BATCH, min(effort // (cost * min(len(made), 3)), MOST_LAYOUTS * effort // EFFORT))
    rng = Random(f"{seed} {sorted(situation.hand)} {cards_left}")
    trial, running = _Trial(made), list(made)
    for position, weight in positions(model, situation, count if len(made) > 1 else BATCH, rng):
        trial.weights.append(weight)
        for token in running:
            after = made[token](position)
            trial.results[token].append(
                solve(model, after, situation.seat)
                if exact
                else model.worth(play_out(model, after), situation.seat)
            )
        effort -= cost * len(running)
        if len(trial.weights) % BATCH == 0:
            if effort <= 0 or out_of_time():
                break
            if len(trial.weights) > BATCH:
                best = max(running, key=trial.mean)
                running = [each for each in running if each in spared or trial.close(each, best, HOPELESS)]
                if len(running) == 1:
                    break
    best = max(running, key=trial.mean)
    if favourite in running and trial.close(favourite, best, MEASURABLE):
        best = favourite
    gaps = {token: trial.gap(token, best) for token in made}
    return [
        Prospect(token, trial.mean(best) - gaps[token][0], *gaps[token], equals[token])
        for token in sorted(made, key=lambda token: (token != best, gaps[token][0]))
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

    def close(self, token: str, best: str, errors: float) -> bool:
        behind, error = self.gap(token, best)
        return behind <= errors * error

    def _mean(self, values: Sequence[float]) -> float:
        weights = self.weights[: len(values)]
        return sum(map(float.__mul__, weights, map(float, values))) / sum(weights)

    def _draws(self, count: int) -> float:
        """A layout that was drawn several times counts as several."""
        weights = self.weights[:count]
        return sum(weights) / min(weights)


def _distinct(
    model: Model[Tally], situation: Situation[Tally], moves: Sequence[str], favourite: str | None
) -> dict[str, tuple[str, ...]]:
    """The moves worth trying, each with its equals. The cheapest cards come first, and so win ties."""
    pack = model.pack
    trump = pack.suit[situation.trumps] if len(situation.trumps) == 1 else 0
    runs = pack.runs(pack.mask(moves), pack.all & ~pack.mask(situation.gone), model.distinct)
    equals: dict[str, tuple[str, ...]] = {}
    for run in sorted(runs, key=lambda run: (bool(run & trump), pack.cost[run & -run])):
        card, *same = sorted(pack.cards(run), key=lambda card: card != favourite)
        equals[card] = tuple(same)
    return equals | {move: () for move in moves if move not in pack.bit}


def _change(model: Model[Tally], token: str) -> Change[Tally]:
    pack = model.pack
    if token == "reveal":
        return Position.revealing
    if token.startswith("trump "):
        return lambda position: position.naming(pack.suit[token[-1]], live=model.trumps is not Trumps.HIDDEN)
    card = pack.bit[token]
    return lambda position: position.playing(card, pack, model.trumps)
