"""Which seated players have the table open. Being away costs nothing but, before the start, being host."""

from django.db.models import QuerySet

from lobby.core import prepared
from lobby.guards import leases
from lobby.guards.leases import PROCESS
from lobby.tables.models import Connection, Cover, Seat, Status
from lobby.tables.play import moves, notices
from lobby.tables.play.locked_table import LockedTable
from lobby.tables.play.locking import changing
from lobby.tables.play.notices import Kind
from lobby.tables.play.snapshot import Snapshot


def arrive(table_id: str, player_id: str) -> int:
    """Returns the connection's id, for `depart`."""
    with changing(table_id) as locked:
        key = prepared.create(Connection(table_id=table_id, player_id=player_id, process=PROCESS))
        _mark(locked, player_id, away=False)
        if seat := locked.find_seat(player_id):
            seat.attended = True
            if locked.table.gentle:
                _welcome_back(locked, seat)
    return key


def looked(table: Snapshot, player_id: str | None) -> None:
    """A program needs no socket, so in a tournament its asking for the table counts as turning up."""
    if table.event and table.seat_of(player_id) is not None:
        Seat.objects.filter(table=table.id, player=player_id, attended=False).update(attended=True)


def depart(table_id: str, player_id: str, connection_id: int) -> None:
    with changing(table_id) as locked:
        mine = Connection.objects.filter(table_id=table_id, player_id=player_id)
        mine.filter(pk=connection_id).delete()
        _mark(locked, player_id, away=not mine.exists())


def reconcile(connection_ids: list[int]) -> set[int]:
    """Given this process's open sockets, close those that could not be at the time. Returns any swept."""
    ours = Connection.objects.filter(process=PROCESS)
    stored = set(ours.values_list("pk", flat=True))
    if closed := stored.difference(connection_ids):
        _close(ours.filter(pk__in=closed, seen_at__lt=leases.lapsed_before()))
    return set(connection_ids) - stored


def sweep() -> None:
    """Close the connections of processes that died."""
    _close(Connection.objects.exclude(leases.vouched_for()))


def _close(connections: QuerySet[Connection]) -> None:
    for row in connections.values_list("table_id", "player_id", "pk")[:200]:
        depart(*row)


def _welcome_back(locked: LockedTable, seat: Seat) -> None:
    """A gentle clock's cover ends when the person returns, even if their old socket still seems open."""
    if seat.cover and not seat.exit and locked.table.status == Status.PLAYING:
        moves.retake_seat(locked, seat)
        locked.quiet = False


def _mark(locked: LockedTable, player_id: str, *, away: bool) -> None:
    seat = locked.find_seat(player_id)
    if seat and away != bool(seat.away_since):
        seat.away_since = locked.now if away else None
        if not away:
            notices.came_back(locked, player_id)
        elif seat.cover != Cover.SEAT:
            notices.add(locked, Kind.AWAY, player_id)
    else:
        locked.quiet = True
