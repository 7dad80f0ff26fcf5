"""What has lately happened to the people at a table. `display/telling.py` words it for each viewer.

The notices are one text column, which an ordinary move neither parses nor writes. They hold no names, so a
new name shows in them and a deleted one goes.
"""

import json
from enum import StrEnum
from functools import lru_cache
from typing import TYPE_CHECKING, NamedTuple

from lobby.tables.models import OPEN

if TYPE_CHECKING:
    from lobby.tables.play.locked_table import LockedTable

KEPT = 12
# A reload or a tunnel is not worth a word, so an absence becomes news only after so many seconds.
BRIEF_ABSENCE = 10


class Kind(StrEnum):
    SAT = "sat"
    MOVED = "moved"
    SWAPPED = "swapped"
    STOOD_UP = "stood-up"
    REMOVED = "removed"
    SEAT_RELEASED = "seat-released"
    HOST = "host"
    SPECTATORS = "spectators"
    LATECOMERS = "latecomers"
    STARTED = "started"
    TOOK_OVER = "took-over"
    AWAY = "away"
    BACK = "back"
    LEFT = "left"
    TIMED_OUT = "timed-out"
    COVERED = "covered"
    WARNED = "warned"
    STOOD_IN = "stood-in"
    TIME_ADDED = "time-added"
    WATCHED = "watched"
    RETURNED = "returned"
    TAKEN_OUT = "taken-out"
    SUBSTITUTE = "substitute"
    SILENT = "silent"
    ANSWERED = "answered"
    UNANSWERED = "unanswered"
    PAUSE_REFUSED = "pause-refused"
    RESUMED = "resumed"
    TOOK_BACK = "took-back"
    TAKE_BACK_REFUSED = "take-back-refused"


class Notice(NamedTuple):
    number: int
    """Rises at a table."""
    kind: str
    player: str | None
    """To whom it happened, or who did it."""
    seat: int | None
    detail: str
    """Such as a move's token, which may be secret."""
    deal: int
    events: int
    """How many that deal had had by then."""
    at: int
    """When it becomes news, in milliseconds since 1970."""


@lru_cache(maxsize=1024)
def parse(stored: str) -> tuple[Notice, ...]:
    """Oldest first."""
    return tuple(Notice(*row) for row in json.loads(stored or "[]"))


def add(
    locked: "LockedTable", kind: Kind, player: str | None, detail: str = "", seat: int | None = None
) -> None:
    """It replaces one of the same kind about the same player, so nobody can crowd out the rest."""
    if locked.table.status not in OPEN:
        return
    if sitting := locked.find_seat(player):
        seat = sitting.number
    at = int((locked.now.timestamp() + (BRIEF_ABSENCE if kind is Kind.AWAY else 0)) * 1000)
    earlier = parse(locked.table.notices)
    # Starting from the revision, a number is not used again after its notice has been withdrawn.
    number = max(locked.table.revision * KEPT, earlier[-1].number if earlier else 0) + 1
    events = locked.game.events_so_far(locked.state) if locked.deals else 0
    notice = Notice(number, kind, player, seat, detail, len(locked.deals), events, at)
    _store(locked, [*(each for each in earlier if (each.kind, each.player) != (kind, player)), notice])


def latest(locked: "LockedTable", kind: Kind, player: str | None) -> Notice | None:
    return next(
        (each for each in parse(locked.table.notices) if (each.kind, each.player) == (kind, player)), None
    )


def came_back(locked: "LockedTable", player: str) -> None:
    """Only those who were told of the absence need hear of its end."""
    if away := latest(locked, Kind.AWAY, player):
        _store(locked, [each for each in parse(locked.table.notices) if each != away])
        if away.at <= locked.now.timestamp() * 1000:
            add(locked, Kind.BACK, player)


def _store(locked: "LockedTable", notices: list[Notice]) -> None:
    locked.table.notices = json.dumps(notices[-KEPT:], separators=(",", ":"))
