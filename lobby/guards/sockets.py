"""How many sockets a player and a network may hold open, over all processes, and how fast one may talk."""

import math
import time

from django.conf import settings
from django.db import connection
from django.utils.translation import gettext as _

from lobby.core import prepared
from lobby.core.refusals import TooMany
from lobby.guards import leases
from lobby.guards.limits import MINUTE, network_of
from lobby.guards.models import Socket

PER_PLAYER = 60
PER_NETWORK = 600
FRAMES_A_MINUTE = 1500
HASTY_SECONDS = 2
_VOUCHED_FOR = "(seen_at > %s OR process IN (SELECT process FROM guards_lease WHERE seen_at > %s))"

_open: set[int] = set()


def admit(address: str, player_id: str | None) -> int | None:
    """A ticket to `release` afterwards, or TooMany."""
    if not settings.RATE_LIMITS:
        return None
    # Written before counting, so that two processes cannot both take the last place.
    ticket = Socket(network=network_of(address), player=player_id or "", process=leases.PROCESS)
    ticket.pk = prepared.create(ticket)
    of_player, of_network = _counts(ticket)
    if of_player > PER_PLAYER:
        reason = _("You have %(limit)s pages or sockets open, which is the limit.") % {"limit": PER_PLAYER}
    elif of_network > PER_NETWORK:
        reason = _("Your network has %(limit)s sockets open, which is the limit.") % {"limit": PER_NETWORK}
    else:
        _open.add(ticket.pk)
        return ticket.pk
    ticket.delete()
    raise TooMany(reason)


def _counts(ticket: Socket) -> tuple[int, int]:
    # One statement, since the ORM is slow to build two and a restart brings thousands at once.
    since = connection.ops.adapt_datetimefield_value(leases.lapsed_before())
    with connection.cursor() as cursor:
        cursor.execute(
            f"""SELECT (SELECT COUNT(*) FROM guards_socket WHERE player = %s AND {_VOUCHED_FOR}),
                       (SELECT COUNT(*) FROM guards_socket WHERE network = %s AND {_VOUCHED_FOR})""",
            [ticket.player or None, since, since, ticket.network, since, since],
        )
        of_player, of_network = cursor.fetchone()
    return of_player, of_network


def release(ticket: int) -> None:
    _open.discard(ticket)
    Socket.objects.filter(pk=ticket).delete()


def tidy() -> None:
    """Delete those of this process's tickets that could not be released."""
    older = Socket.objects.filter(process=leases.PROCESS, seen_at__lt=leases.lapsed_before())
    if closed := set(older.values_list("pk", flat=True)) - _open:
        older.filter(pk__in=closed).delete()


def sweep() -> None:
    Socket.objects.exclude(leases.vouched_for()).delete()


class Pace:
    """Counts one socket's frames of every kind."""

    def __init__(self) -> None:
        self.since, self.frames, self.last = time.monotonic(), 0, -math.inf
        self.hasty = False
        """Whether the latest came within HASTY_SECONDS of the one before."""

    def count(self) -> None:
        now = time.monotonic()
        self.hasty, self.last = now - self.last < HASTY_SECONDS, now
        if now - self.since > MINUTE:
            self.since, self.frames = now, 0
        self.frames += 1
        if settings.RATE_LIMITS and self.frames > FRAMES_A_MINUTE:
            raise TooMany(_("A socket may send %(limit)s messages a minute.") % {"limit": FRAMES_A_MINUTE})
