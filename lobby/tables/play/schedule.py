"""When a table's clock runs out, when its computers move, and when it closes for want of people."""

from datetime import datetime, timedelta

from django.conf import settings

from lobby.tables.models import Cover, Seat, Status
from lobby.tables.play import round_clock
from lobby.tables.play.control import is_person
from lobby.tables.play.locked_table import LockedTable

COMPUTER_PAUSE = 0.7
# Of their usual pauses, once no person has a part in the deal.
HURRIED = 0.25
# Nobody's clock starts until this long after a tournament has seated the table.
WALK_TO_TABLE = timedelta(seconds=10)

# Long enough to paste the invitation into a chat app, which drops a phone's socket.
HOST_AWAY = timedelta(minutes=2)
SEATS_KEPT = timedelta(minutes=2)
LISTED_DESERTED = timedelta(minutes=10)
LISTED_IDLE = timedelta(hours=2)
UNLISTED_IDLE = timedelta(days=1)
SET_ASIDE = timedelta(weeks=1)
UNCLOCKED_IDLE = timedelta(days=30)


def restart_clock(locked: LockedTable, breather: float = 0.0) -> None:
    """A decision has opened. A window that interrupts a turn stops its clock, which later goes on."""
    table, window = locked.table, locked.game.window(locked.state)
    seconds: float | None = table.options["clock"] and table.options["clock"] + breather
    if window:
        if not window.resumes_clock:
            table.clock_left = None
        elif table.clock_left is None and table.deadline:
            table.clock_left = max(0.0, (table.deadline - locked.now).total_seconds())
        seconds = window.length(table.options["clock"])
    elif table.clock_left is not None:
        seconds, table.clock_left = table.clock_left, None
    table.clock_from = locked.now
    table.deadline = None if seconds is None else locked.now + timedelta(seconds=seconds)
    if table.event and table.deadline and table.started_at and not window:
        table.deadline += max(timedelta(), table.started_at + WALK_TO_TABLE - locked.now)
    table.computer_at = locked.now + _paced(
        locked, max(COMPUTER_PAUSE + breather, window.head_start if window else 0)
    )


def stop_dawdling(locked: LockedTable) -> None:
    """Once every person has answered a question put to several, the computers leave them no more time."""
    table = locked.table
    if table.computer_at and not any(map(is_person, locked.choosers().values())):
        table.computer_at = min(table.computer_at, locked.now + _paced(locked, COMPUTER_PAUSE))


def _paced(locked: LockedTable, seconds: float) -> timedelta:
    out = locked.game.out_of_play(locked.state)
    if out and all(seat.number in out for seat in locked.people):
        seconds *= HURRIED
    # Under a gentle clock, someone who has lost their connection must have a match to come back to.
    awaited = locked.table.gentle and any(not seat.exit for seat in locked.people)
    return timedelta(seconds=0 if _deserted(locked) and not awaited else seconds * settings.BOT_DELAY)


def _deserted(locked: LockedTable) -> bool:
    return all(seat.cover == Cover.SEAT for seat in locked.people)


def alone_in_a_browser(locked: LockedTable) -> bool:
    """Whether there is one person here, who has had the table's page open and keeps nobody waiting."""
    people = locked.people
    if len(people) != 1 or locked.table.event:
        return False
    return people[0].attended and not people[0].scripted and not people[0].cover


def settle(locked: LockedTable) -> None:
    """Keep only the timers that apply to the table as it now stands, and tell the worker the earliest."""
    table = locked.table
    choosers: list[Seat] = []
    if table.status == Status.PLAYING:
        table.set_aside = bool(locked.people) and _deserted(locked) and not table.event
        _pause_if_agreed(locked)
        if table.between_deals and not alone_in_a_browser(locked):
            table.between_deals = False
        if not table.set_aside and not table.paused and not table.between_deals:
            choosers = list(locked.choosers().values())
    round_clock.charge(locked)
    table.waiting_on = [
        seat.number for seat in (locked.people if table.between_deals else choosers) if is_person(seat)
    ]

    if not table.waiting_on or table.between_deals:
        table.deadline = None
    elif table.deadline is None and table.options["clock"]:
        restart_clock(locked)
    table.computer_at = None if all(map(is_person, choosers)) else table.computer_at or locked.now
    if table.computer_at and table.clock_from and not table.waiting_on and _gives_a_head_start(locked):
        table.computer_at = min(table.computer_at, table.clock_from + _paced(locked, COMPUTER_PAUSE))
    table.due_at = next_due(locked)


def _gives_a_head_start(locked: LockedTable) -> bool:
    window = locked.game.window(locked.state)
    return bool(window and window.head_start)


def _pause_if_agreed(locked: LockedTable) -> None:
    """Those who are away are not asked: a pause is most needed when somebody has had to answer the phone."""
    table = locked.table
    present = [seat for seat in locked.people if not seat.away_since and seat.cover != Cover.SEAT]
    if any(seat.wants_pause for seat in locked.people) and all(seat.wants_pause for seat in present):
        table.paused, table.active_at = True, locked.now
        table.paused_left = (table.deadline - locked.now).total_seconds() if table.deadline else None
        for seat in locked.people:
            seat.wants_pause = False


def next_due(locked: LockedTable) -> datetime | None:
    lapses = (closes_at(locked), host_lapses_at(locked), kept_until(locked))
    return min(filter(None, (locked.table.deadline, locked.table.computer_at, *lapses)), default=None)


def kept_until(locked: LockedTable) -> datetime | None:
    """At a listed table, seats kept after Play again are soon opened to the room."""
    kept = locked.table.public and any(seat.kept_for_id for seat in locked.seats)
    return locked.table.created_at + SEATS_KEPT if kept else None


def closes_at(locked: LockedTable) -> datetime | None:
    table = locked.table
    if table.status == Status.PLAYING:
        if table.set_aside or table.paused:
            return table.active_at + SET_ASIDE
        return None if table.deadline or table.computer_at else table.active_at + UNCLOCKED_IDLE
    if table.status != Status.WAITING:
        return None
    if not table.public:
        return table.active_at + UNLISTED_IDLE
    gone = [seat.away_since for seat in locked.people if seat.away_since]
    if len(gone) == len(locked.people):
        return max([table.active_at, *gone]) + LISTED_DESERTED
    return table.active_at + LISTED_IDLE


def host_lapses_at(locked: LockedTable) -> datetime | None:
    """A waiting table's absent host makes way, if there is someone present to take over."""
    if locked.table.status != Status.WAITING:
        return None
    host = locked.find_seat(locked.table.host_id)
    # After Play again the host may not have come yet.
    since = host.away_since if host else locked.table.created_at
    return since + HOST_AWAY if since and any(not seat.away_since for seat in locked.people) else None
