"""The one way to change a table: lock it, change it, commit, and only then tell everyone."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import timedelta

from django.db import transaction
from django.utils.translation import gettext as _

from lobby import ids
from lobby.live import hub
from lobby.refusals import NotFound
from lobby.tables import schedule
from lobby.tables.models import Table
from lobby.tables.sitting import Sitting
from lobby.tables.snapshot import Snapshot

WORKER_TOPIC = "worker"
# Workers look every second by themselves, so only something due sooner is worth a message.
SOON = timedelta(seconds=1.5)


def table_topic(table_id: str) -> str:
    return f"table.{table_id}"


def _row(table_id: str, *, lock: bool) -> Table:
    tables = Table.objects.select_related("room")
    try:
        if ids.is_id(table_id):
            return (tables.select_for_update(of=["self"], no_key=True) if lock else tables).get(pk=table_id)
    except Table.DoesNotExist:
        pass
    raise NotFound(_("There is no such table."))


def read(table_id: str) -> Snapshot:
    """The table as last committed. Takes no lock, and starts again if a change lands between its queries."""
    while True:
        snapshot = Sitting(_row(table_id, lock=False)).snapshot()
        if Table.objects.filter(pk=table_id, revision=snapshot.revision).exists():
            return snapshot


@contextmanager
def changing(table_id: str) -> Iterator[Sitting]:
    """An exception undoes everything. Afterwards the sitting's `snapshot()` is what was committed."""
    with transaction.atomic():
        sitting = Sitting(_row(table_id, lock=True))
        table, listing = sitting.table, sitting.listing()
        yield sitting
        if sitting.quiet:
            sitting.save()
            return
        schedule.settle(sitting)
        table.revision += 1
        sitting.save()

        news = [(table_topic(table_id), sitting.snapshot().dump())]
        if table.public and (sitting.relist or sitting.listing() != listing):
            news.append((f"room.{table.room_id}", ""))
        if table.due_at and table.due_at < sitting.now + SOON:
            news.append((WORKER_TOPIC, ""))
        transaction.on_commit(lambda: _announce(news))


def _announce(news: list[tuple[str, str]]) -> None:
    for topic, body in news:
        hub.publish(topic, body)
