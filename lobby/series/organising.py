"""What a series' organisers do."""

from dataclasses import dataclass, replace
from datetime import datetime

from django.utils.translation import gettext as _

from lobby import ids
from lobby.accounts.models import Player
from lobby.core.database import all_or_nothing
from lobby.core.plaintext import clean_text
from lobby.core.refusals import Conflict, Invalid, NotFound
from lobby.series import calendars, fixtures, ladders, locking, posts, weekly
from lobby.series.calendars import Weekly
from lobby.series.models import Measure, Series
from lobby.tables.models import Status
from lobby.tournaments import locking as tournament_locking
from lobby.tournaments import organising as tournament_organising
from lobby.tournaments import plans
from lobby.tournaments.models import Tournament

NAME_LIMIT = plans.NAME_LIMIT - len(" #99999")
USUAL_BEST, MOST_BEST = 6, 100


@dataclass(frozen=True)
class Settings:
    name: str
    best: int
    measure: str
    public: bool
    weekly: Weekly | None = None

    @classmethod
    def of(cls, series: Series) -> "Settings":
        season = series.season
        return cls(series.name, season.best, season.measure, series.public, series.weekly)

    @classmethod
    def suiting(cls, first: Tournament) -> "Settings":
        measure = Measure.PERCENTAGES if ladders.gives_percentages(first) else Measure.PLACES
        return cls(first.name[:NAME_LIMIT], USUAL_BEST, measure.value, first.public)


@all_or_nothing()
def create(tournament_id: str, player: Player, chosen: Settings) -> Series:
    """The tournament, which the player organises, is the first of the series."""
    first = tournament_locking.read(tournament_id, lock=True)
    tournament_organising.require_organiser(first, player.pk)
    series = Series.objects.create(room=first.room, name=clean_name(chosen.name))
    series.seasons.create(number=1, best=USUAL_BEST, measure=Measure.PLACES)
    posts.take_up(series, player)
    fixtures.enrol(series, first)
    _apply(series, chosen, player.pk)
    series.save()
    return series


def edit(series_id: str, player_id: str | None, chosen: Settings) -> Series:
    """Past seasons keep their rules, and past tournaments stay listed or not, as they were."""
    with locking.organising(series_id, player_id) as series:
        if chosen.public != series.public:
            fixtures.relist(series, public=chosen.public)
        _apply(series, chosen, player_id)
    return series


def _apply(series: Series, chosen: Settings, player_id: str | None) -> None:
    series.name, series.public = clean_name(chosen.name), chosen.public
    season = series.season
    if chosen.measure != season.measure:
        clean_measure(chosen.measure, fixtures.pattern(series))
    season.best, season.measure = clean_best(chosen.best), chosen.measure
    season.save()
    if chosen.weekly:
        clean_zone(chosen.weekly.zone)
        weekly.begin(series, chosen.weekly, player_id)
    elif series.weekly:
        series.stop()


def add(series_id: str, player_id: str | None, tournament_id: str) -> Series:
    """Take in a tournament that the player organises, played or not."""
    with locking.organising(series_id, player_id) as series:
        tournament = tournament_locking.read(tournament_id, lock=True)
        tournament_organising.require_organiser(tournament, player_id)
        fixtures.enrol(series, tournament)
    return series


def count(series_id: str, player_id: str | None, tournament_id: str, *, on: bool) -> Series:
    """Leave a tournament off the ladder, or put it back."""
    with locking.organising(series_id, player_id) as series:
        if not (ids.is_id(tournament_id) and series.fixtures.filter(pk=tournament_id).update(counts=on)):
            raise NotFound(_("That tournament is not in this series."))
    return series


def new_season(series_id: str, player_id: str | None) -> Series:
    with locking.organising(series_id, player_id) as series:
        if not series.season.fixtures.filter(tournament__status=Status.FINISHED).exists():
            raise Conflict(_("No tournament of this season has finished yet."))
        fixtures.begin_season(series)
    return series


def delete(series_id: str, player_id: str | None) -> None:
    """Its tournaments stay."""
    with all_or_nothing():
        series = locking.read(series_id, lock=True)
        locking.require_owner(series, player_id)
        series.delete()


def series_to_join(like: Tournament, player_id: str | None) -> Series | None:
    """A copy joins the original's series if it is made by one of that series' organisers."""
    theirs = Series.objects.filter(fixtures=like.pk, organisers__player__in=[player_id])
    return theirs.select_related("room").first()


def copy_of(like: Tournament, series: Series | None, starts_at: datetime | None) -> plans.Plan:
    """Its settings alone: no entries, and no set boards, which have been seen."""
    if series:
        return fixtures.next_plan(series, like, starts_at)
    return replace(plans.plan_of(like), starts_at=starts_at)


def run_again(like: Tournament, player: Player, plan: plans.Plan) -> Tournament:
    series = series_to_join(like, player.pk)
    if series is None:
        return tournament_organising.create(like.room, player, plan)
    with locking.organising(series.pk, player.pk) as series:
        fixture = fixtures.enrol(series, tournament_organising.create(like.room, player, plan))
    return tournament_locking.read(fixture.pk)


def clean_name(typed: str) -> str:
    if not (name := clean_text(typed, NAME_LIMIT)):
        raise Invalid(_("Give the series a name."))
    return name


def clean_best(best: int) -> int:
    if not 1 <= best <= MOST_BEST:
        raise Invalid(_("A ladder counts from 1 to %(most)s results of each player.") % {"most": MOST_BEST})
    return best


def clean_measure(measure: str, like: Tournament) -> str:
    if measure not in Measure.values:
        raise Invalid(_("A ladder counts one of: %(all)s.") % {"all": ", ".join(Measure.values)})
    if measure == Measure.PERCENTAGES and not ladders.gives_percentages(like):
        raise Invalid(_("Only a duplicate scored by matchpoints gives percentages."))
    return measure


def clean_zone(zone: str) -> str:
    if zone not in calendars.zones():
        raise Invalid(_("That is not a time zone. Give one such as Asia/Kathmandu or Europe/London."))
    return zone
