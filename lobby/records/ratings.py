"""Which matches are rated, and what one does to its players' ratings."""

from collections.abc import Iterator, Sequence
from datetime import date
from functools import cache
from itertools import chain
from statistics import fmean
from typing import Any

from lobby.records.models import RatingStatus, Summary
from lobby.tables.models import Cover, Seat, Status, Table
from lobby.tables.seats.options import house_rules

START = 1500
ESTABLISHED_AFTER = 5
TRAIL_POINTS = 40

Estimate = tuple[float, float]
"""A player's mu and sigma."""


def shown(mu: float) -> int:
    """openskill's estimate, on the scale that players know from chess."""
    return round(START + 40 * (mu - 25))


def is_listed(table: Table) -> bool:
    return table.public and not table.sealed


def is_rated(table: Table, seats: Sequence[Seat]) -> bool:
    people = all(seat.player_id and not seat.computer and not seat.joined_late for seat in seats)
    usual = not table.boards_id and not house_rules(table.rules, table.options)
    return is_listed(table) and table.status == Status.FINISHED and usual and people


def rate(table: Table, seats: Sequence[Seat], summaries: Sequence[Summary], day: date) -> None:
    """Change `summaries`, one for each seat, in place."""
    sides = [position.side for position in table.rules.positions(table.options)]
    teams = [[seat for seat in seats if sides[seat.number] == side] for side in dict.fromkeys(sides)]
    rows = [[summaries[seat.number] for seat in team] for team in teams]
    before = [[(row.mu, row.sigma) for row in team] for team in rows]
    after = updated(before, [_finish(table, team) for team in teams])
    for row, estimate in zip(chain(*rows), chain(*after), strict=True):
        row.mu, row.sigma = estimate
        row.rated += 1
        row.standing = (
            RatingStatus.ESTABLISHED if row.rated >= ESTABLISHED_AFTER else RatingStatus.PROVISIONAL
        )
        row.trail = thinned([*row.trail, [row.rated, day.isoformat(), shown(row.mu)]])


def updated(sides: Sequence[Sequence[Estimate]], places: Sequence[int]) -> list[list[Estimate]]:
    """Each side's estimates after a match: the mean of what it would get alone in each place that it shares.

    The model is never shown a tie, since its own rule can give joint winners less than a sole second.
    """
    # Imported late, since most processes start without ever rating a match.
    from openskill.models import PlackettLuce

    model = PlackettLuce()

    @cache
    def rated(order: tuple[int, ...]) -> list[list[Any]]:
        return model.rate([[model.rating(*estimate) for estimate in sides[side]] for side in order])

    after = []
    for side in range(len(sides)):
        outcomes = [rated(order)[order.index(side)] for order in _orders(side, sides, places)]
        by_player = zip(*outcomes, strict=True)
        after.append([(fmean(one.mu for one in own), fmean(one.sigma for one in own)) for own in by_player])
    return after


def _orders(
    side: int, sides: Sequence[Sequence[Estimate]], places: Sequence[int]
) -> Iterator[tuple[int, ...]]:
    """Orders of finishing with no tie, in which `side` takes each of the places that it shares.

    Others who tie stand by rating, once each way, so that where anyone sat makes no difference.
    """
    first = sum(place < places[side] for place in places)
    by_rating = sorted((other for other in range(len(sides)) if other != side), key=lambda one: [*sides[one]])
    for others in (by_rating, by_rating[::-1]):
        others = sorted(others, key=places.__getitem__)
        for at in range(first, first + places.count(places[side])):
            yield (*others[:at], side, *others[at:])


def _finish(table: Table, team: Sequence[Seat]) -> int:
    """Leaving the computer to finish ranks last, or it would be a way out of a loss."""
    places = table.seat_places
    return len(places) + 1 if any(seat.cover == Cover.SEAT for seat in team) else places[team[0].number]


def thinned(trail: list[Any]) -> list[Any]:
    """Drop the point with the closest neighbours, so that a whole career fits a chart."""
    if len(trail) <= TRAIL_POINTS:
        return trail
    crowded = min(range(1, len(trail) - 1), key=lambda at: trail[at + 1][0] - trail[at - 1][0])
    return trail[:crowded] + trail[crowded + 1 :]
