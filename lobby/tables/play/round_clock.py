"""The gentle clock. Time is for the whole match, and nobody forfeits: the slow are warned, then covered."""

from collections import Counter
from datetime import timedelta

from lobby.tables.models import Cover, Seat, Table
from lobby.tables.play import notices, outages
from lobby.tables.play.locked_table import LockedTable
from lobby.tables.play.notices import Kind

GRACE = timedelta(seconds=30)
"""From the warning until the computer takes the seat."""
SLOW_SHARE = 0.6
"""A side that took more than this of its table's time is at fault if that time runs out."""
COMPUTERS = ""


def charge(locked: LockedTable) -> None:
    """Put the time since the last change down to those for whom the table has been waiting."""
    table = locked.table
    if table.timed_to and (seconds := (locked.now - table.timed_to).total_seconds()) > 0:
        taken, waited_for = dict(table.time_taken or {}), [*map(str, table.waiting_on)] or [COMPUTERS]
        for seat in waited_for:
            taken[seat] = round(taken.get(seat, 0) + seconds / len(waited_for), 1)
        table.time_taken, table.timed_to = taken, locked.now
    if table.finished_at:
        table.timed_to = None


def seconds_by_side(table: Table) -> Counter[int]:
    """How long each side's people have taken over their moves."""
    taken = Counter[int]()
    for seat, position in enumerate(table.rules.positions(table.options)):
        taken[position.side] += (table.time_taken or {}).get(str(seat), 0)
    return taken


def slow_sides(table: Table) -> list[int]:
    whole = sum((table.time_taken or {}).values())
    return [side for side, seconds in seconds_by_side(table).items() if seconds > SLOW_SHARE * whole]


def has_run_out(locked: LockedTable) -> bool:
    """Time counts only as far as the site is known to have been up."""
    ends_at = locked.table.ends_at
    return ends_at is not None and ends_at <= locked.now and ends_at <= outages.last_up()


def warn_or_cover(locked: LockedTable, late: list[Seat]) -> None:
    for seat in late:
        if seat.warned:
            seat.warned, seat.cover, seat.missed = False, Cover.SEAT, 1
            notices.add(locked, Kind.STOOD_IN, seat.player_id)
        else:
            seat.warned, locked.table.deadline = True, locked.now + GRACE
            notices.add(locked, Kind.WARNED, seat.player_id)
