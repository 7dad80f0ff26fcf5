"""What merging a player and deleting one both need: their locks, and the news that follows."""

from django.db.models import F, Q, QuerySet

from lobby.accounts.models import Player
from lobby.series import posts
from lobby.series.models import Series
from lobby.tables.models import OPEN, Seat, Table
from lobby.tournaments.listings import involving
from lobby.tournaments.models import Tournament


def tables_of(player: Player) -> QuerySet[Table]:
    seats = Seat.objects.filter(Q(player=player) | Q(kept_for=player)).order_by().values("table")
    return Table.objects.filter(pk__in=seats.union(Table.objects.filter(host=player).values("pk")))


def ids_of(rows: QuerySet[Table] | QuerySet[Tournament] | QuerySet[Series]) -> list[str]:
    return list(rows.order_by("pk").values_list("pk", flat=True))


def hold(player: Player) -> Player | None:
    """Lock their series, tournaments, open tables and own row, in that order. None if they are gone."""
    ids_of(posts.organised_by(player.pk).select_for_update(no_key=True))
    ids_of(involving(player.pk).select_for_update(no_key=True))
    ids_of(tables_of(player).filter(status__in=OPEN).select_for_update(no_key=True))
    return Player.objects.select_for_update().filter(pk=player.pk).first()


def outdate_closed_tables(player: Player) -> None:
    """A result that is still on someone's screen is redrawn when its revision rises."""
    tables_of(player).exclude(status__in=OPEN).update(revision=F("revision") + 1)
