"""Which web processes are alive. One renewed row vouches for all of a process's sockets and visitors."""

from datetime import datetime, timedelta

from django.db.models import Q
from django.utils import timezone

from lobby import ids
from lobby.guards.models import Lease

PROCESS = ids.new_id()
RENEW_SECONDS = 10
LENGTH = timedelta(seconds=35)


def lapsed_before() -> datetime:
    return timezone.now() - LENGTH


def renew(process: str = PROCESS) -> None:
    now = timezone.now()
    if not Lease.objects.filter(pk=process).update(seen_at=now):
        Lease.objects.filter(seen_at__lt=lapsed_before()).delete()
        Lease.objects.bulk_create([Lease(pk=process, seen_at=now)], ignore_conflicts=True)


def vouched_for() -> Q:
    """Of rows with a `process` and the `seen_at` when they were made: it is alive, or they are new."""
    since = lapsed_before()
    return Q(seen_at__gte=since) | Q(process__in=Lease.objects.filter(seen_at__gte=since).values("pk"))
