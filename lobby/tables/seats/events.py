"""A tournament's tables: seated many at once, already dealt and with no host, and their changes of player."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from games.protocol import Absence
from lobby.accounts.models import Player
from lobby.core import prepared
from lobby.tables.models import Cover, Ending, Seat, Status, Table
from lobby.tables.play import match, notices, schedule
from lobby.tables.play.locked_table import LockedTable
from lobby.tables.play.locking import changing


class Occupant(NamedTuple):
    player_id: str
    scripted: bool
    stands_in: bool


def start_tables(plans: Iterable[tuple[Table, Sequence[Occupant | int | None]]]) -> None:
    """Save new tables; a computer is its number, or None. Nobody else knows of them, so no lock is needed."""
    locked_tables = []
    for table, occupants in plans:
        table.totals = [0] * len(occupants)
        locked = LockedTable(table, [_seat(table, *numbered) for numbered in enumerate(occupants)])
        match.begin(locked, stored=False)
        schedule.settle(locked)
        table.revision += 1
        locked_tables.append(locked)
    prepared.insert([locked.table for locked in locked_tables])
    prepared.insert([seat for locked in locked_tables for seat in locked.seats])
    prepared.insert([locked.deals[0] for locked in locked_tables])
    for unplayable in (locked for locked in locked_tables if not locked.table.asked):
        with changing(unplayable.table.id) as locked:
            match.score_if_over(locked)


def take_out(table_id: str, player_id: str | None, exit: str) -> None:
    """As leaving, but with no way back to the seat."""
    with changing(table_id) as locked:
        seat = locked.find_seat(player_id)
        if seat is None or locked.table.status != Status.PLAYING:
            return
        seat.exit, seat.attended = exit, True
        if locked.game.absence is Absence.FORFEIT:
            match.forfeit(locked, seat, Ending.LEFT)
        else:
            seat.cover = Cover.SEAT
            notices.add(locked, notices.Kind.TAKEN_OUT, player_id)


def substitute(table_id: str, player_id: str | None, player: Player, *, scripted: bool) -> None:
    """Give one person's seat to another, and play on."""
    with changing(table_id) as locked:
        table, seat = locked.table, locked.find_seat(player_id)
        if seat is None or table.status != Status.PLAYING:
            return
        seat.player, seat.scripted, seat.stands_in = player, scripted, player.stands_in and not scripted
        seat.exit, seat.cover, seat.missed, seat.away_since = "", Cover.NONE, 0, None
        seat.attended, seat.joined_late, seat.first_deal = False, True, len(locked.deals)
        notices.add(locked, notices.Kind.SUBSTITUTE, player.id)
        # The newcomer must not inherit a clock that has nearly run out.
        if seat in locked.choosers().values():
            schedule.restart_clock(locked, schedule.WALK_TO_TABLE.total_seconds())


def _seat(table: Table, number: int, occupant: Occupant | int | None) -> Seat:
    seat = Seat(table_id=table.id, number=number)
    if isinstance(occupant, int):
        seat.computer_number = occupant
    elif occupant:
        seat.player_id, seat.scripted = occupant.player_id, occupant.scripted
        seat.ready, seat.stands_in = True, occupant.stands_in and not occupant.scripted
    return seat
