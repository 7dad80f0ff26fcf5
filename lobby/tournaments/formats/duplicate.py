"""A duplicate's scores: each side is compared with the same side at the other tables."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from itertools import chain

from games.comparisons import Comparison
from lobby.tournaments.formats.table_results import Average, TableResult, Tally


def awards(
    tables: Sequence[TableResult], index: int, comparison: Comparison
) -> list[tuple[float, ...] | None]:
    """Each side's award for a round's board, by table. None if nobody is to blame for missing it."""
    sides, scale = tables[0].sides, comparison.top(len(tables)) if comparison.top else 1
    played = list(filter(None, (table.result_on(index) for table in tables)))
    by_side = [comparison.award([results[side] for results in played], len(tables)) for side in sides]
    earned, least = zip(*by_side, strict=True), _for_absence(by_side, comparison)
    worth = _averages(by_side, comparison, scale)

    def award(table: TableResult) -> tuple[float, ...] | None:
        if table.result_on(index):
            covered, most = table.covered_on(index), worth[Average.MINUS]
            due = [min(won, most) if side in covered else won for side, won in enumerate(next(earned))]
        elif averages := table.averages_on(index):
            due = [worth[each] for each in averages]
        elif table.offender is None:
            return None
        else:
            at_fault = {table.offender, *table.absent}
            return tuple(comparison.forfeit[side not in at_fault] * scale for side in sides)
        absent = table.absent_on(index)
        return tuple(least if side in absent else won for side, won in enumerate(due))

    return [award(table) for table in tables]


def _averages(given: Iterable[Sequence[float]], comparison: Comparison, top: int) -> dict[Average, float]:
    """Shares of a top. Otherwise a forfeit's awards, or where it has none, the board's worst and best."""
    if comparison.top:
        return {Average.MINUS: 0.4 * top, Average.PLAIN: 0.5 * top, Average.PLUS: 0.6 * top}
    (minus, plus), every = comparison.forfeit, [0, *chain.from_iterable(given)]
    return {Average.MINUS: minus or min(every), Average.PLAIN: 0, Average.PLUS: plus or max(every)}


def _for_absence(given: Iterable[Sequence[float]], comparison: Comparison) -> float:
    """Nothing, of a top. Otherwise the board's worst award, or a forfeit's if that is worse."""
    return 0 if comparison.top else min([comparison.forfeit[0], *chain.from_iterable(given)])


def tally(
    field: Collection[int],
    rounds: Iterable[Sequence[TableResult]],
    boards: int,
    comparison: Comparison,
    adjusted: Mapping[int, float],
) -> dict[int, Tally]:
    """From whole rounds of so many boards. Equal scores stay tied. Sitting a round out counts as absence."""
    won, possible, played = (
        defaultdict[int | None, float](float),
        Counter[int | None](),
        Counter[int | None](),
    )
    for tables in rounds:
        top = comparison.top(len(tables)) if comparison.top else 0
        played.update(one for table in tables if not table.void for one in table.entrants)
        sat_out = set(field).difference(*(table.entrants for table in tables))
        for index in range(boards):
            given = awards(tables, index, comparison)
            if sat_out and any(given):
                least = _for_absence(filter(None, given), comparison)
                for out in sat_out:
                    won[out] += least
                    possible[out] += top
            for table, earned in zip(tables, given, strict=True):
                for one, award in zip(table.entrants, earned or (), strict=False):
                    won[one] += award
                    possible[one] += top
    scores = {one: 100 * won[one] / possible[one] if possible[one] else won[one] for one in field}
    return {one: Tally(score + adjusted.get(one, 0), (), played[one]) for one, score in scores.items()}
