"""A series' tournaments. Whatever changes something needs the series locked."""

from dataclasses import replace
from datetime import datetime

from django.db.models import Max
from django.utils.translation import gettext as _

from lobby.core.refusals import Conflict, TooMany
from lobby.series.models import Fixture, Season, Series
from lobby.tables.models import OPEN
from lobby.tournaments import locking, organisers, organising, plans
from lobby.tournaments.models import Tournament
from lobby.tournaments.plans import Plan

LONGEST_SEASON = 200


def pattern(series: Series) -> Tournament:
    """What the next copies: the latest weekly tournament, so that a special one changes nothing after it."""
    rows = series.fixtures.select_related("tournament")
    return (rows.exclude(slot=None).last() or rows.latest("number")).tournament


def next_plan(series: Series, like: Tournament, starts_at: datetime | None) -> Plan:
    name = f"{series.name} #{_next_number(series)}"
    return replace(plans.plan_of(like), name=name, public=series.public, starts_at=starts_at)


def make(series: Series, slot: datetime) -> Fixture:
    """A week's tournament, in the name of the first organiser who has room for one. Raises Refusal."""
    plan, refusal = next_plan(series, pattern(series), slot), None
    for post in series.organisers.select_related("player"):
        try:
            return enrol(series, organising.create(series.room, post.player, plan), slot)
        except TooMany as error:
            refusal = error
    raise refusal or Conflict(_("This series has no organiser."))


def enrol(series: Series, tournament: Tournament, slot: datetime | None = None) -> Fixture:
    """Put a tournament in the present season, and under all the series' organisers."""
    if tournament.room_id != series.room_id:
        raise Conflict(_("A series takes only tournaments of its own room."))
    organisers.appoint(tournament.pk, list(series.organisers.values_list("player", flat=True)))
    # Only now is the tournament locked, against another series that wants it.
    if Fixture.objects.filter(pk=tournament.pk).exists():
        raise Conflict(_("This tournament is already in a series."))
    season = series.season
    if season.fixtures.exclude(tournament__status__in=OPEN).count() >= LONGEST_SEASON:
        season = begin_season(series)
    return series.fixtures.create(
        tournament=tournament, season=season, number=_next_number(series), slot=slot
    )


def relist(series: Series, *, public: bool) -> None:
    unfinished = series.fixtures.filter(tournament__status__in=OPEN).order_by("pk")
    for tournament_id in unfinished.values_list("pk", flat=True):
        with locking.changing(tournament_id) as tournament:
            tournament.public = public


def begin_season(series: Series) -> Season:
    """It keeps the last one's rules, and takes over its unfinished tournaments."""
    last = series.season
    season = series.seasons.create(number=last.number + 1, best=last.best, measure=last.measure)
    last.fixtures.filter(tournament__status__in=OPEN).update(season=season)
    return season


def _next_number(series: Series) -> int:
    return int(series.fixtures.aggregate(last=Max("number", default=0))["last"]) + 1
