"""Who missed a match or left it. A tournament places them last; elsewhere only their record suffers."""

from collections import Counter
from collections.abc import Collection
from datetime import timedelta

from django.db.models import Count, Max, Q

from lobby.tables.models import Action, Author, Cover, Deal, Ending, Seat, Table
from lobby.tables.play.locked_table import LockedTable


def settle(locked: LockedTable) -> None:
    """For a tournament's match that has just finished."""
    table, actions = locked.table, Action.objects.filter(deal__table=locked.table)
    last_moves = dict(actions.filter(author=Author.PERSON).values_list("seat").annotate(Max("pk")))
    for seat in (seat for seat in locked.people if not seat.exit):
        last = last_moves.get(seat.number, 0)
        if not last and _never_came(locked, seat):
            seat.exit = "no-show"
        elif table.gentle and table.boards_id:
            # Each board that the computer played is paid for by itself.
            continue
        elif seat.cover == Cover.SEAT and 2 * actions.filter(pk__gt=last).count() > actions.count():
            seat.exit = "left"
    sides = [position.side for position in locked.game.positions(table.options)]
    absent = {side for side in sides if is_absent([s for s in locked.seats if sides[s.number] == side])}
    _place_last(table, sides, absent)


def mostly_covered(tables: Collection[Table]) -> dict[str, list[list[int]]]:
    """By table and finished deal, the sides for which the computer mostly played a person's cards.

    That is most of one person's moves, if they were also a quarter of their side's: a dummy's pass is not.
    """
    actions = Action.objects.filter(deal__table__in=tables).order_by()
    rows = actions.values_list("deal", "seat").annotate(
        Count("pk"), own=Count("pk", filter=Q(author=Author.PERSON))
    )
    moves = {(deal, seat): (count, count - own) for deal, seat, count, own in rows}

    def covered(table: Table, deal: Deal) -> list[int]:
        sides = [position.side for position in table.rules.positions(table.options)]
        made, whole = [moves.get((deal.pk, seat), (0, 0)) for seat in range(len(sides))], Counter[int]()
        for side, (count, _missed) in zip(sides, made, strict=True):
            whole[side] += count
        people = [(sides[seat.number], *made[seat.number]) for seat in table.seats.all() if not seat.computer]
        return sorted(
            {side for side, count, missed in people if 2 * missed > count and 4 * missed >= whole[side]}
        )

    return {
        table.pk: [covered(table, deal) for deal in table.deals.all() if deal.scores is not None]
        for table in tables
    }


def did_not_finish(table: Table, seat: Seat) -> bool:
    """Whether leaving the computer to finish counts as a loss. A tournament forgives a late exit."""
    return seat.cover == Cover.SEAT and bool(seat.exit or not table.event)


def _place_last(table: Table, sides: list[int], absent: set[int]) -> None:
    if absent and absent != set(sides) and table.ended_by is None:
        merits = {side: (side in absent, place) for side, place in zip(sides, table.seat_places, strict=True)}
        table.places = [1 + sum(other < merits[side] for other in merits.values()) for side in sides]
        table.winners = [number for number, place in enumerate(table.places) if place == 1]
        table.ending = Ending.POINTS


def is_absent(side: list[Seat]) -> bool:
    people = [seat for seat in side if not seat.computer]
    return bool(people) and all(seat.exit for seat in people)


def _never_came(locked: LockedTable, seat: Seat) -> bool:
    """Of a person who made no move. A match that ended before they could arrive is not held against them."""
    table = locked.table
    if seat.missed or (table.ending == Ending.TIMEOUT and table.ended_by == seat.number):
        return True
    assert table.started_at
    had_time = locked.now - table.started_at >= timedelta(seconds=table.options["clock"])
    return had_time and not seat.attended and not seat.joined_late
