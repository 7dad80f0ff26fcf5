"""A tournament's tables: seated many at once, already dealt and with no host, and their changes of player."""

from collections.abc import Iterable, Sequence
from datetime import timedelta
from typing import NamedTuple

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


def start_tables(
    plans: Iterable[tuple[Table, Sequence[Occupant | int | None]]], time: timedelta | None = None
) -> None:
    """Save new tables; a computer is its number, or None. Nobody else knows of them, so no lock is needed.

    With `time` for the whole match, their clock is gentle.
    """
    locked_tables = []
    for table, occupants in plans:
        table.totals = [0] * len(occupants)
        locked = LockedTable(table, [_seat(table, *numbered) for numbered in enumerate(occupants)])
        if time:
            table.ends_at, table.timed_to = locked.now + schedule.WALK_TO_TABLE + time, locked.now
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
        if locked.table.forfeits:
            match.forfeit(locked, seat, Ending.LEFT)
        else:
            seat.cover, seat.warned = Cover.SEAT, False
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
        seat.warned = False
        notices.add(locked, notices.Kind.SUBSTITUTE, player.id)
        # The newcomer must not inherit a clock that has nearly run out.
        if seat in locked.choosers().values():
            schedule.restart_clock(locked, schedule.WALK_TO_TABLE.total_seconds())


def add_time(table_id: str, minutes: int) -> bool:
    """To a gentle clock's round, and otherwise to the move in hand. False if no clock is running."""
    with changing(table_id) as locked:
        table, more = locked.table, timedelta(minutes=minutes)
        moving = table.deadline is not None and not locked.game.window(locked.state)
        if table.status != Status.PLAYING or not (table.ends_at or moving):
            locked.quiet = True
            return False
        if table.ends_at:
            table.ends_at = max(table.ends_at, locked.now) + more
        elif table.deadline:
            table.deadline += more
        notices.add(locked, notices.Kind.TIME_ADDED, None, str(minutes))
    return True


def let_watch(table_id: str, player_id: str, *, on: bool = True) -> None:
    """Admit one spectator to a sealed table, whose players are told."""
    with changing(table_id) as locked:
        before = locked.table.onlookers or []
        locked.table.onlookers = [each for each in before if each != player_id] + [player_id] * on or None
        if on and player_id not in before:
            notices.add(locked, notices.Kind.WATCHED, None)


def _seat(table: Table, number: int, occupant: Occupant | int | None) -> Seat:
    seat = Seat(table_id=table.id, number=number)
    if isinstance(occupant, int):
        seat.computer_number = occupant
    elif occupant:
        seat.player_id, seat.scripted = occupant.player_id, occupant.scripted
        seat.ready, seat.stands_in = True, occupant.stands_in and not occupant.scripted
    return seat
