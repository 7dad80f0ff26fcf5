"""Whether any worker is at work. It goes through the database, which every set-up shares."""

import math
import time
from datetime import timedelta

from django.db.models.functions import Now

from lobby import ids
from lobby.ops.models import Heartbeat

PROCESS = ids.new_id()
BEAT_SECONDS = 1
STALE = timedelta(seconds=5)
FORGOTTEN = timedelta(hours=1)

_turned_at = -math.inf


def turned() -> None:
    """The worker's loop says so each time round, so that a stuck loop in a live process is noticed."""
    global _turned_at
    _turned_at = time.monotonic()


def is_turning() -> bool:
    return time.monotonic() - _turned_at < STALE.total_seconds()


def beat() -> None:
    if is_turning() and not Heartbeat.objects.filter(process=PROCESS).update(at=Now()):
        Heartbeat.objects.filter(at__lt=Now() - FORGOTTEN).delete()
        Heartbeat.objects.create(process=PROCESS, at=Now())


def sign_off() -> None:
    Heartbeat.objects.filter(process=PROCESS).delete()


def any_worker() -> bool:
    return Heartbeat.objects.filter(at__gt=Now() - STALE).exists()
