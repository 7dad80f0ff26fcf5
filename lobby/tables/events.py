"""Tables that a tournament seats: many at once, already dealt, and with no host."""

from collections.abc import Iterable, Sequence

from lobby.accounts.models import Player
from lobby.tables import match, schedule
from lobby.tables.models import Deal, Seat, Table
from lobby.tables.sitting import Sitting

Occupant = tuple[Player, bool] | None
"""A person and whether a program plays for them, or None for a computer."""


def start_tables(plans: Iterable[tuple[Table, Sequence[Occupant]]]) -> None:
    """Save new tables in three queries. No lock is needed, since nobody else knows of them yet."""
    sittings = []
    for table, occupants in plans:
        table.totals = [0] * len(occupants)
        sitting = Sitting(table, [_seat(table, *numbered) for numbered in enumerate(occupants)])
        match.begin(sitting)
        schedule.settle(sitting)
        table.revision += 1
        sittings.append(sitting)
    Table.objects.bulk_create(sitting.table for sitting in sittings)
    Seat.objects.bulk_create(seat for sitting in sittings for seat in sitting.seats)
    Deal.objects.bulk_create(sitting.deals[0] for sitting in sittings)


def _seat(table: Table, number: int, occupant: Occupant) -> Seat:
    seat = Seat(table=table, number=number)
    if occupant:
        seat.player, seat.scripted = occupant
        seat.ready, seat.stands_in = True, occupant[0].stands_in and not seat.scripted
    return seat
