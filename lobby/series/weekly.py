"""The weekly repeat. As one week's tournament comes to its time, the next week's is opened for entries.

Each step works out what is due from the series' row, under its lock, so any worker takes it exactly once.
"""

from dataclasses import replace
from datetime import datetime

from django.db.models import Exists, OuterRef
from django.utils import timezone

from lobby.core.refusals import NotFound, Refusal
from lobby.series import fixtures, locking
from lobby.series.calendars import Weekly
from lobby.series.models import Series, Stop
from lobby.tables.models import Status
from lobby.tournaments import organising, plans
from lobby.tournaments.models import PUT_OUT, Exit, Member

EMPTY_WEEKS = 4


def attend(series_id: str) -> None:
    try:
        with locking.changing(series_id) as series:
            _step(series)
    except NotFound:
        # Its room has closed.
        Series.objects.filter(pk=series_id).update(due_at=None, repeats_at=None, stopped=Stop.REFUSED)


def _step(series: Series) -> None:
    now, weekly, series.due_at = timezone.now(), series.weekly, series.repeats_at
    if weekly is None or series.repeats_at is None or series.repeats_at > now:
        return
    if _is_deserted(series):
        series.stop(Stop.UNATTENDED)
        return
    # Weeks that passed while the site was down are not made up.
    slot = series.due_at = series.repeats_at = weekly.after(now)
    try:
        fixtures.make(series, slot)
    except Refusal:
        series.stop(Stop.REFUSED)


def begin(series: Series, weekly: Weekly, player_id: str | None) -> None:
    """Start repeating, or change the time. Needs the series locked. Raises Refusal.

    A tournament that was waiting for the old time, or for no time, moves to the new one with its entries.
    """
    if weekly == series.weekly:
        return
    now, slot = timezone.now(), weekly.after(timezone.now())
    waiting = series.fixtures.filter(tournament__status=Status.WAITING).select_related("tournament")
    waiting = waiting.exclude(tournament__starts_at__lte=now)
    coming = waiting.exclude(slot=None).last() or next(
        (each for each in waiting if _suits(each.tournament.starts_at, weekly)), None
    )
    if coming:
        if coming.tournament.starts_at and weekly.has(coming.tournament.starts_at):
            slot = coming.tournament.starts_at
        else:
            organising.edit(coming.pk, player_id, replace(plans.plan_of(coming.tournament), starts_at=slot))
    else:
        series.fixtures.filter(slot=slot).update(slot=None)
        coming = fixtures.make(series, slot)
    # Empty weeks are counted afresh.
    series.fixtures.update(slot=None)
    series.fixtures.filter(pk=coming.pk).update(slot=slot)
    series.weekday, series.time, series.zone = weekly.weekday, weekly.time, weekly.zone
    series.due_at = series.repeats_at = slot
    series.stopped = Stop.NONE


def _suits(starts_at: datetime | None, weekly: Weekly) -> bool:
    return starts_at is None or weekly.has(starts_at)


def _is_deserted(series: Series) -> bool:
    """Nobody came to any of the latest weeks. One that is just starting is judged by its entries."""
    came = Member.objects.filter(tournament=OuterRef("pk")).exclude(exit__in=(Exit.NO_SHOW, *PUT_OUT))
    latest = series.fixtures.exclude(slot=None).annotate(came=Exists(came)).order_by("-slot")
    weeks = latest.values_list("came", "tournament__status", "tournament__round")[:EMPTY_WEEKS]
    empty = [not came or (status == Status.ABANDONED and not rounds) for came, status, rounds in weeks]
    return len(empty) == EMPTY_WEEKS and all(empty)
