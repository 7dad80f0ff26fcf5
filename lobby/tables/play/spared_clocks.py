"""A move that fails or hangs through the server's fault costs its player no time.

`outages` covers the whole site being down. Here one process cannot reach the database while others can, so
it tells the workers over the channel layer, and they start that table's clock again.
"""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager

from django.db import Error as DatabaseError
from django.db.models import DateTimeField, DurationField, ExpressionWrapper, F, Value
from django.utils import timezone

from lobby.core import hub, interpreter
from lobby.core.database import in_db
from lobby.core.refusals import Unavailable
from lobby.tables.models import Status, Table

TOPIC = "failed-move"
SLOW_SECONDS = 1.0


def report(table_id: str) -> None:
    hub.publish(TOPIC, table_id)


@contextmanager
def moving(table_id: str) -> Iterator[None]:
    """Around a move, on the event loop. A refusal that is the player's own fault reports nothing."""
    interpreter.note_move()
    slow = asyncio.get_running_loop().call_later(SLOW_SECONDS, report, table_id)
    try:
        yield
    except (DatabaseError, Unavailable):
        report(table_id)
        raise
    finally:
        slow.cancel()


def restart(table_id: str) -> None:
    now = timezone.now()
    used = ExpressionWrapper(Value(now) - F("clock_from"), DurationField())
    running = Table.objects.filter(pk=table_id, status=Status.PLAYING, deadline__isnull=False)
    running.filter(clock_from__lt=now).update(
        deadline=ExpressionWrapper(F("deadline") + used, DateTimeField()),
        clock_from=now,
        revision=F("revision") + 1,
    )


async def run() -> None:
    """In a worker."""
    reported: set[str] = set()
    news = asyncio.Event()

    def hear(table_id: str) -> None:
        reported.add(table_id)
        news.set()

    hub.subscribe(TOPIC, hear)
    try:
        while await news.wait():
            news.clear()
            while reported:
                try:
                    await in_db(restart, reported.pop())
                except DatabaseError:
                    # With the database out of everyone's reach, the outage makes up the time.
                    reported.clear()
    finally:
        hub.unsubscribe(TOPIC, hear)
