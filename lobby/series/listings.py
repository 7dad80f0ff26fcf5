"""Finding a series, and what its page lists."""

from django.db.models import Exists, Max, OuterRef, Q, QuerySet
from django.utils.translation import gettext as _

from lobby.core.refusals import NotFound
from lobby.rooms.listings import open_rooms
from lobby.series.models import Fixture, Organiser, Season, Series
from lobby.tables.models import OPEN
from lobby.tournaments import listings
from lobby.tournaments.models import Tournament


def visible(player_id: str | None, *, only_own: bool = False) -> QuerySet[Series]:
    """The player's own first, then those that are listed. In each, the latest to have had a tournament."""
    posts = Organiser.objects.filter(series=OuterRef("pk"), player__in=[player_id])
    entries = Fixture.objects.filter(series=OuterRef("pk"), tournament__members__player__in=[player_id])
    rows = Series.objects.filter(room__in=open_rooms()).annotate(
        mine=Exists(posts) | Exists(entries), active_at=Max("fixtures__tournament__created_at")
    )
    wanted = Q(mine=True) if only_own else Q(mine=True) | Q(public=True)
    return rows.filter(wanted).select_related("room").order_by("-mine", "-active_at", "pk")


def season_of(seasons: list[Season], number: int | None) -> Season:
    """With no number, the present one."""
    if number is not None and not 1 <= number <= len(seasons):
        raise NotFound(_("There is no such season."))
    return seasons[(number or 0) - 1]


def programme(series: Series) -> tuple[listings.Listed, ...]:
    """The tournaments in play, and then those to come, the soonest first."""
    rows = Tournament.objects.filter(fixture__series=series, status__in=OPEN)
    return listings.listed(rows.order_by("status", listings.ORDERS["upcoming"], "created_at"))
