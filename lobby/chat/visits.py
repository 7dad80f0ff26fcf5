"""Who is in a room, and how many are watching a table.

Seated players are known from `tables.presence`. Everyone else changes nothing at a table, so takes no lock:
each process keeps them in memory and writes them down in batches, under its lease.
"""

import time
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

from django.db import transaction
from django.db.models import Count, Exists, OuterRef, Q, QuerySet, Sum
from django.utils import timezone

from lobby.accounts.models import Player
from lobby.chat.models import Visit
from lobby.core.database import in_db
from lobby.guards import leases
from lobby.tables.models import Connection, Table

WRITE_SECONDS = 1
NAMES_SHOWN = 40


class Visitor(NamedTuple):
    room_id: int | None
    table_id: str | None
    player_id: str | None


@dataclass(frozen=True)
class Attendance:
    names: tuple[str, ...] = ()
    more: int = 0
    """People with a name, beyond those shown."""
    nameless: int = 0

    @property
    def total(self) -> int:
        return len(self.names) + self.more + self.nameless


_pages: dict[object, Visitor] = {}
_write_at = 0.0


def place(page: object, visitor: Visitor | None) -> None:
    """Say who is behind an open page, or None once it no longer counts. Makes no query."""
    global _write_at
    if _pages.get(page) != visitor:
        _write_at = 0.0
        if visitor:
            _pages[page] = visitor
        else:
            del _pages[page]


async def write_down() -> None:
    """Store this process's visitors, if they have changed, and now and then in case they were swept."""
    global _write_at
    if time.monotonic() >= _write_at:
        _write_at = time.monotonic() + leases.RENEW_SECONDS
        await in_db(store, leases.PROCESS, list(_pages.values()))


def store(process: str, visitors: Iterable[Visitor]) -> None:
    wanted = {(*each, 1 if each.player_id else pages) for each, pages in Counter(visitors).items()}
    ours = Visit.objects.filter(process=process)
    stored = {tuple(row): pk for pk, *row in ours.values_list("pk", "room", "table", "player", "heads")}
    if wanted == stored.keys():
        return
    now = timezone.now()
    with transaction.atomic():
        ours.filter(pk__in=[pk for row, pk in stored.items() if row not in wanted]).delete()
        Visit.objects.bulk_create(
            Visit(room_id=room, table_id=table, player_id=player, heads=heads, process=process, seen_at=now)
            for room, table, player, heads in wanted.difference(stored)
        )


def sweep() -> None:
    """Delete what dead processes left. Readers ignore it already."""
    Visit.objects.exclude(leases.vouched_for()).delete()


def _live() -> QuerySet[Visit]:
    return Visit.objects.filter(leases.vouched_for())


def attendance(room_id: int) -> Attendance:
    """Those with the room's page open, or at one of its listed tables. Three queries, however many."""
    # Asked of each visit, because a list of the room's tables would hold all that it has ever had.
    listed = Exists(Table.objects.filter(pk=OuterRef("table"), room=room_id, public=True))
    visits = _live().filter(Q(room=room_id) | listed)
    seated = Connection.objects.filter(listed, leases.vouched_for())
    people = Player.objects.filter(Q(pk__in=visits.values("player")) | Q(pk__in=seated.values("player")))
    names = tuple(people.order_by("name", "pk").values_list("name", flat=True)[:NAMES_SHOWN])
    nameless = visits.filter(player=None).aggregate(total=Sum("heads"))["total"] or 0
    return Attendance(names, max(0, people.count() - len(names)), nameless)


def attendances(room_ids: Iterable[int]) -> dict[int, Attendance]:
    return {room_id: attendance(room_id) for room_id in room_ids}


def watching(table_ids: Iterable[str]) -> dict[str, int]:
    """For those of the tables that have spectators."""
    rows = _live().filter(table__in=table_ids).values_list("table")
    counted = rows.annotate(
        named=Count("player", distinct=True), nameless=Sum("heads", filter=Q(player=None), default=0)
    )
    return {table_id: named + nameless for table_id, named, nameless in counted}
