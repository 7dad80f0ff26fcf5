"""The one way to change a series. Its lock is taken before any tournament's."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.utils.translation import gettext as _

from lobby import ids
from lobby.core.database import all_or_nothing
from lobby.core.refusals import Forbidden, NotFound
from lobby.rooms.listings import open_rooms
from lobby.series.models import Series


def read(series_id: str, *, lock: bool = False) -> Series:
    rows = Series.objects.select_related("room").filter(room__in=open_rooms())
    if lock:
        rows = rows.select_for_update(of=["self"], no_key=True)
    if ids.is_id(series_id) and (series := rows.filter(pk=series_id).first()):
        return series
    raise NotFound(_("There is no such series."))


@contextmanager
def changing(series_id: str) -> Iterator[Series]:
    """An exception undoes everything."""
    with all_or_nothing():
        series = read(series_id, lock=True)
        yield series
        series.save()


@contextmanager
def organising(series_id: str, player_id: str | None) -> Iterator[Series]:
    with changing(series_id) as series:
        require_organiser(series, player_id)
        yield series


def organises(series: Series, player_id: str | None) -> bool:
    return player_id is not None and series.organisers.filter(player=player_id).exists()


def require_organiser(series: Series, player_id: str | None) -> None:
    if not organises(series, player_id):
        raise Forbidden(_("Only an organiser of the series can do that."))


def require_owner(series: Series, player_id: str | None) -> None:
    if player_id is None or series.organisers.values_list("player", flat=True).first() != player_id:
        raise Forbidden(_("Only the owner of the series can do that."))
