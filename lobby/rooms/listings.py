"""What the lobby's pages list. Each function makes a fixed number of queries, however many tables there are.

The results compare by value and hold no translated text, so sockets can share them and skip repeats.
"""

from dataclasses import dataclass

from django.core.paginator import Paginator
from django.db.models import Count, Prefetch, Q, QuerySet

from games import registry
from games.protocol import Absence
from games.text import Text
from lobby.rooms.models import Room
from lobby.tables import options as table_options
from lobby.tables.models import OPEN, Cover, Seat, Status, Table

PAGE_SIZE = 24


@dataclass(frozen=True)
class Counts:
    players: int = 0
    tables: int = 0


@dataclass(frozen=True)
class Chair:
    player: str | None
    """The id of the person sitting here."""
    name: str
    computer: bool


@dataclass(frozen=True)
class Listed:
    id: str
    waiting: bool
    options: tuple[tuple[Text, Text], ...]
    chairs: tuple[Chair, ...]
    watchable: bool
    takes_latecomers: bool
    """A computer's seat can be taken over in mid-match."""

    @property
    def free_seats(self) -> int:
        return sum(not chair.player for chair in self.chairs) if self.waiting else 0

    @property
    def players(self) -> tuple[str, ...]:
        return tuple(chair.player for chair in self.chairs if chair.player)


@dataclass(frozen=True)
class Listing:
    """One page of a room's tables."""

    counts: Counts
    tables: tuple[Listed, ...]
    number: int
    pages: int


@dataclass(frozen=True)
class MyTable:
    id: str
    room_name: str
    waiting: bool
    set_aside: bool
    needs_me: bool
    company: tuple[str, ...]
    """The other people's names."""


def open_rooms() -> QuerySet[Room]:
    """The rooms whose game this site still has."""
    return Room.objects.filter(game__in=list(registry.GAMES))


def with_seats(tables: QuerySet[Table]) -> QuerySet[Table]:
    return tables.prefetch_related(Prefetch("seats", Seat.objects.select_related("player")))


def listed_tables() -> QuerySet[Table]:
    return Table.objects.filter(public=True, status__in=OPEN, set_aside=False)


def counts() -> dict[int, Counts]:
    """By room, for those with a listed table. Someone at two tables counts once; a leaver, not at all."""
    players = Count("seats__player", distinct=True, filter=~Q(seats__cover=Cover.SEAT))
    rows = listed_tables().values_list("room").annotate(players=players, tables=Count("pk", distinct=True))
    return {room: Counts(people, tables) for room, people, tables in rows}


def listing(room_id: int, page: str | None) -> Listing:
    """Waiting tables first, and the oldest first so that a new one moves no button. A bad page is mended."""
    tables = with_seats(listed_tables().filter(room_id=room_id)).order_by("-status", "created_at", "pk")
    shown = Paginator(tables, PAGE_SIZE).get_page(page)
    return Listing(
        counts().get(room_id, Counts()), tuple(map(_entry, shown)), shown.number, shown.paginator.num_pages
    )


def _entry(table: Table) -> Listed:
    chairs = tuple(
        Chair(seat.player_id, seat.player.name if seat.player else "", bool(seat.computer))
        for seat in table.seats.all()
    )
    options = table_options.described(table.rules, table.options)
    takes_latecomers = (
        table.status == Status.PLAYING
        and table.open_seats
        and table.rules.absence is Absence.COVER
        and any(chair.computer for chair in chairs)
    )
    waiting = table.status == Status.WAITING
    return Listed(table.id, waiting, options, chairs, table.spectators, takes_latecomers)


def my_tables(player_id: str | None) -> tuple[MyTable, ...]:
    """Every open table where the player has a seat: those waiting on them first, then the latest used."""
    if player_id is None:
        return ()
    tables = Table.objects.filter(seats__player=player_id, status__in=OPEN).select_related("room")
    mine = (_my_table(table, player_id) for table in with_seats(tables).order_by("-active_at", "pk"))
    # People who are kept waiting come before computers that are.
    return tuple(sorted(mine, key=lambda table: (not table.needs_me, table.set_aside, not table.company)))


def _my_table(table: Table, player_id: str) -> MyTable:
    seats, waiting = table.seats.all(), table.status == Status.WAITING
    me = next((seat for seat in seats if seat.player_id == player_id), None)
    if me is None:
        needs_me = False
    elif waiting:
        needs_me = not me.ready and all(seat.player_id for seat in seats)
    else:
        needs_me = me.number in table.waiting_on
    company = tuple(seat.player.name for seat in seats if seat.player and seat is not me)
    return MyTable(table.id, table.room.name, waiting, table.set_aside, needs_me, company)
