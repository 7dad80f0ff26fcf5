"""Computer levels against each other, every deal from every rotation of the seats."""

from collections import defaultdict
from collections.abc import Sequence
from copy import copy
from dataclasses import dataclass
from itertools import zip_longest
from math import ceil, fsum, sqrt
from random import Random
from statistics import fmean, stdev
from time import perf_counter
from typing import Any

from games import registry
from games.protocol import (
    AnyGame,
    MatchScore,
    Options,
    ScoredDeal,
    Setup,
    Sheet,
    default_options,
    next_deal,
    places,
)


@dataclass(frozen=True)
class Contest:
    game: str
    levels: tuple[str, ...]
    seed: int
    match: int | None = None
    """Deals in a match that the players try to win. With none, they play each deal for its points."""


@dataclass(frozen=True)
class Sample:
    """One deal, or one match, over all its rotations. The lists are per bot."""

    results: list[float]
    wins: list[float]
    seconds: dict[str, list[float]]
    """By level, for each move that had an alternative."""


def play(contest: Contest, number: int) -> Sample:
    """Counted from 0. The cards and the computers' seeds depend only on this and the contest's seed."""
    game, seats, length = registry.get(contest.game), len(contest.levels), contest.match or 1
    game.prepare(contest.levels)
    options = default_options(game) | dict(game.duplicate_options) | {"deals": length}
    if "seats" in options:
        options["seats"] = seats
    # Every lineup gets the same shuffles, though its own play may decide who deals and what is carried.
    rng, shuffles, previous = Random(f"{contest.seed} {number}"), {}, None
    for board in range(number * length + 1, (number + 1) * length + 1):
        shuffles[board] = copy(rng)
        previous = game.deal(board, options, previous, rng)
    seed, seconds = rng.getrandbits(32), defaultdict[str, list[float]](list)

    def match(lineup: tuple[str, ...]) -> Sheet:
        sheet, standing = list[ScoredDeal](), MatchScore.endless(seats)
        for board, shuffle in shuffles.items():
            if contest.match:
                standing = MatchScore(_totals(sheet, seats), length - len(sheet) - 1)
            setup = next_deal(game, sheet, options, copy(shuffle), board)
            sheet.append(_played_out(game, setup, lineup, seed, standing, seconds))
            if game.course.over(sheet, options):
                break
        return sheet

    lineups = [contest.levels[turn:] + contest.levels[:turn] for turn in range(seats)]
    # The same levels in the same seats would play the same moves.
    sheets = {lineup: match(lineup) for lineup in dict.fromkeys(lineups)}
    results, wins = [], []
    for bot in range(seats):
        seated = [(sheets[lineup], (bot - turn) % seats) for turn, lineup in enumerate(lineups)]
        by_rotation = ([game.result(deal.scores, seat) for deal in sheet] for sheet, seat in seated)
        # A match that ends early scores nothing in the deals that are left.
        results.append(fsum(map(game.over_rotations, zip_longest(*by_rotation, fillvalue=0))) / length)
        wins.append(fmean(_share(game, options, sheet, seat) for sheet, seat in seated))
    return Sample(results, wins, dict(seconds))


def _played_out(
    game: AnyGame,
    setup: Setup,
    lineup: tuple[str, ...],
    seed: int,
    standing: MatchScore,
    seconds: dict[str, list[float]],
) -> ScoredDeal:
    state = game.start(setup)
    while (scores := game.scores(state)) is None:
        seat, (token, *alternatives) = next(iter(game.legal(state).items()))
        view = game.computer_view(state, seat)
        if alternatives or not all(choice.complete for choice in game.choices(view)):
            began = perf_counter()
            token = game.choose(view, lineup[seat], seed, standing)
            seconds[lineup[seat]].append(perf_counter() - began)
        state = game.apply(state, seat, token)
    return ScoredDeal(setup, scores, game.facts(state))


def _totals(sheet: Sheet, seats: int) -> tuple[int, ...]:
    return tuple(sum(deal.scores[seat] for deal in sheet) for seat in range(seats))


def _share(game: AnyGame, options: Options, sheet: Sheet, seat: int) -> float:
    """Of the first place, which equal sides split."""
    sides = [position.side for position in game.positions(options)]
    finish = places(game, _totals(sheet, len(sides)), options, sheet)
    first = {side for side, place in zip(sides, finish, strict=True) if place == 1}
    return (sides[seat] in first) / len(first)


def summary(contest: Contest, samples: Sequence[Sample]) -> list[dict[str, Any]]:
    """For each bot. Rotations of a deal are not independent, so errors are taken over whole samples.

    `mean` is in the game's own points, and `margin` is above zero for the better player.
    """
    bots, sign = [], -1 if registry.get(contest.game).course.lowest_wins else 1
    for bot, level in enumerate(contest.levels):
        results = [sample.results[bot] for sample in samples]
        others = [fmean(sample.results[:bot] + sample.results[bot + 1 :]) for sample in samples]
        times = sorted(each for sample in samples for each in sample.seconds.get(level, ())) or [0.0]
        row: dict[str, Any] = {"level": level}
        row["mean"], row["stderr"] = mean_and_error([sign * result for result in results])
        row["ms_per_move_p95"] = round(1000 * times[ceil(0.95 * len(times)) - 1], 3)
        row["margin"], row["margin_stderr"] = mean_and_error(
            [a - b for a, b in zip(results, others, strict=True)]
        )
        if contest.match:
            row["won"], row["won_stderr"] = mean_and_error([sample.wins[bot] for sample in samples])
        bots.append(row)
    return bots


def mean_and_error(values: Sequence[float]) -> tuple[float, float | None]:
    """One value has no standard error."""
    error = round(stdev(values) / sqrt(len(values)), 4) if len(values) > 1 else None
    return round(fmean(values), 4), error
