"""Time that the site spends down is charged to nobody.

Web processes stamp one row every second. A gap in the stamps is an outage, and the stamp that ends it moves
every deadline on in the same transaction. A timer fires only once a stamp is later than it.
"""

import logging
from datetime import UTC, datetime, timedelta

from django.db import transaction
from django.db.models import DateTimeField, DurationField, Expression, ExpressionWrapper, F, Value
from django.db.models.functions import Greatest
from django.utils import timezone

from lobby.tables.models import OPEN, Pulse, Seat, Table

log = logging.getLogger(__name__)

BEAT_SECONDS = 1
OUTAGE = timedelta(seconds=2.5)
# Browsers need a moment to notice that the site is back.
RECONNECTING = timedelta(seconds=3)
RECHECK = timedelta(seconds=0.5)


def last_up() -> datetime:
    return Pulse.objects.values_list("at", flat=True).first() or datetime.fromtimestamp(0, UTC)


@transaction.atomic
def beat() -> None:
    pulse, _created = Pulse.objects.select_for_update().get_or_create(pk=1, defaults={"at": timezone.now})
    now = timezone.now()
    if now - pulse.at > OUTAGE:
        log.info("Down for %.0f s; clocks move on by as much", (now - pulse.at).total_seconds())
        _make_up_for(pulse.at, now + RECONNECTING)
    pulse.at = now
    pulse.save()


def _make_up_for(start: datetime, end: datetime) -> None:
    def later(column: str, running_since: str) -> Expression:
        # A worker may have played on meanwhile, and a timer is owed only the part after it started.
        lost = ExpressionWrapper(Value(end) - Greatest(running_since, Value(start)), DurationField())
        return ExpressionWrapper(F(column) + lost, DateTimeField())

    tables = Table.objects.filter(status__in=OPEN)
    tables.filter(deadline__isnull=False).update(
        deadline=later("deadline", "clock_from"), revision=F("revision") + 1
    )
    tables.filter(ends_at__isnull=False).update(
        ends_at=later("ends_at", "started_at"), timed_to=Value(end), revision=F("revision") + 1
    )
    tables.update(active_at=later("active_at", "active_at"))
    Seat.objects.filter(table__in=tables, away_since__isnull=False).update(
        away_since=later("away_since", "away_since")
    )
