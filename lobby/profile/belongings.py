"""What a player has on the site, for telling them what a browser would give up in ceasing to be them."""

from django.db.models import Model, Q, QuerySet
from django.utils.translation import gettext as _

from lobby.accounts.credentials import account_of
from lobby.accounts.models import Player
from lobby.chat.models import Message
from lobby.files import owned
from lobby.records.models import Summary
from lobby.tables.models import OPEN, Cover, Status
from lobby.tournaments.models import Exit, Tournament


def everything(player: Player) -> list[tuple[str, int]]:
    """Each kind of thing that they have, and how many."""
    return _counted(
        (_("Seats at open tables"), player.seats.filter(table__status__in=OPEN)),
        (_("Past matches"), player.seats.exclude(table__status__in=OPEN).exclude(table__started_at=None)),
        (_("Ratings"), Summary.objects.filter(player=player, rated__gt=0)),
        (_("Tournaments entered"), player.memberships.all()),
        (_("Tournaments organised"), organised_by(player)),
        (_("Series organised"), player.series_posts.all()),
        (_("Challenges made"), player.challenges.all()),
        (_("Imports"), owned.imports_of(player)),
        (_("Chat messages"), Message.objects.filter(author=player)),
    )


def organised_by(player: Player) -> QuerySet[Tournament]:
    """Alone or with others."""
    return Tournament.objects.filter(Q(organiser=player) | Q(pk__in=player.co_organised.values("tournament")))


def under_way(player: Player) -> list[tuple[str, int]]:
    """What will not wait for them."""
    return _counted(
        (_("Matches in play"), player.seats.filter(table__status=Status.PLAYING).exclude(cover=Cover.SEAT)),
        (_("Tournaments entered"), player.memberships.filter(exit=Exit.NONE, tournament__status__in=OPEN)),
    )


def at_stake(player: Player | None) -> list[tuple[str, int]]:
    """An account can be signed in to again, and a guest cannot."""
    if player is None:
        return []
    return under_way(player) if account_of(player) else everything(player)


def _counted(*kinds: tuple[str, QuerySet[Model]]) -> list[tuple[str, int]]:
    return [(label, count) for label, rows in kinds if (count := rows.count())]
