"""What happens in a tournament with nobody clicking.

Each step is one short transaction that works out from the rows what comes next. So any worker can take any
step, a kill between two loses nothing, and a large round never keeps the database from other tables for long.
"""

from datetime import datetime, timedelta
from typing import Any

from django.conf import settings
from django.db.models import F
from django.dispatch import Signal
from django.utils import timezone

from lobby.core import hub
from lobby.core.database import all_or_nothing
from lobby.tables.models import OPEN, Ending, Status, Table
from lobby.tables.play import locking as table_locking
from lobby.tables.play import match, outages
from lobby.tournaments import collecting, field, locking, pairing
from lobby.tournaments.models import Format, Tournament

TABLES_A_STEP = 25
BREAK = timedelta(seconds=10)
LONGEST_PAUSE = timedelta(hours=1)
NEVER_STARTED = timedelta(days=30)
LOOK_AGAIN = timedelta(seconds=10)
"""A table that ends wakes its tournament. This is for when that is lost in a crash."""

round_ended = Signal()
"""Sent with the locked `tournament`, inside the transaction that opens a round's results."""


def attend(tournament_id: str) -> None:
    with all_or_nothing():
        tournament = locking.read(tournament_id, lock=True)
        if step(tournament):
            locking.announce(tournament)
        else:
            tournament.save(update_fields=["due_at"])


def step(tournament: Tournament) -> bool:
    """Do the next thing, and set the time for the one after. False if there was nothing to do yet."""
    now = tournament.due_at = timezone.now()
    if tournament.status != Status.WAITING and tournament.round and not tournament.round_ended_at:
        return _run_round(tournament, now)
    due = next_round_at(tournament)
    # A round starts only while people can reach the site, or they would all be no-shows.
    if due is None or due > min(now, outages.last_up()):
        tournament.due_at = due and max(due, now + outages.RECHECK)
        return False
    if tournament.status == Status.PLAYING and _is_over(tournament):
        end(tournament, Status.FINISHED)
    elif tournament.status == Status.PLAYING or (tournament.starts_at and field.still_in(tournament)):
        begin_round(tournament)
    else:
        end(tournament, Status.ABANDONED)
    return True


def next_round_at(tournament: Tournament) -> datetime | None:
    """For a tournament that waits for its organiser, this is when it lapses."""
    if tournament.status == Status.WAITING:
        return tournament.starts_at or tournament.created_at + NEVER_STARTED
    if tournament.status == Status.PLAYING and tournament.round_ended_at:
        return tournament.round_ended_at + (
            LONGEST_PAUSE if tournament.paused else BREAK * settings.BOT_DELAY
        )
    return None


def begin_round(tournament: Tournament) -> None:
    now = tournament.due_at = timezone.now()
    tournament.status, tournament.paused = Status.PLAYING, False
    tournament.started_at = tournament.started_at or now
    pairing.pair_next_round(tournament)


def end(tournament: Tournament, status: Status) -> None:
    tournament.status, tournament.paused, tournament.finished_at = status, False, timezone.now()
    tournament.due_at = tournament.finished_at


def table_ended(table: Table, **_signal: Any) -> None:
    if table.event:
        Tournament.objects.filter(pk=table.event).update(due_at=timezone.now())
        hub.publish(table_locking.WORKER_TOPIC)


def _run_round(tournament: Tournament, now: datetime) -> bool:
    meetings = tournament.meetings.filter(round=tournament.round)
    unfinished = meetings.filter(results__isnull=True)
    if tournament.status == Status.ABANDONED:
        unfinished.filter(table=None).update(results=[], void=True)
        for table_id in unfinished.filter(table__status__in=OPEN).values_list("table")[:TABLES_A_STEP]:
            _close(*table_id)
    if unseated := list(unfinished.filter(table=None)[:TABLES_A_STEP]):
        pairing.seat(tournament, unseated)
    elif ended := list(unfinished.exclude(table__status__in=OPEN)[:TABLES_A_STEP]):
        collecting.collect(tournament, ended)
    elif unfinished.exists():
        tournament.due_at = now + LOOK_AGAIN
        return False
    else:
        tables = Table.objects.filter(pk__in=meetings.values("table"), sealed=True)
        tables.update(sealed=False, onlookers=None, revision=F("revision") + 1)
        tournament.round_ended_at = now
        if tournament.status == Status.PLAYING and tournament.round == tournament.rounds:
            end(tournament, Status.FINISHED)
        round_ended.send(None, tournament=tournament)
    return True


def _is_over(tournament: Tournament) -> bool:
    """Everyone has gone. A knockout's computers play its bracket out."""
    return tournament.format != Format.KNOCKOUT and not field.still_in(tournament)


def _close(table_id: str) -> None:
    with table_locking.changing(table_id) as locked:
        if locked.table.status in OPEN:
            match.abandon(locked, Ending.CLOSED)
