"""A tournament's further organisers. Whoever calls these has decided that the change is allowed."""

from collections.abc import Iterable

from lobby.tables.seats import events
from lobby.tournaments import locking
from lobby.tournaments.models import CoOrganiser


def appoint(tournament_id: str, player_ids: Iterable[str]) -> None:
    with locking.changing(tournament_id) as tournament:
        new = set(player_ids) - tournament.organiser_ids
        CoOrganiser.objects.bulk_create(CoOrganiser(tournament=tournament, player_id=each) for each in new)


def dismiss(tournament_id: str, player_id: str) -> None:
    """If this is the organiser, the longest-standing of the others succeeds them, or else nobody does."""
    with locking.changing(tournament_id) as tournament:
        tournament.co_organisers.filter(player=player_id).delete()
        if player_id == tournament.organiser_id:
            heirs = tournament.co_organisers.order_by("pk").values_list("player", flat=True)
            tournament.organiser_id = heirs.first()
        watched = tournament.meetings.filter(table__sealed=True, table__onlookers__isnull=False)
        for table_id in watched.values_list("table", flat=True):
            events.let_watch(table_id, player_id, on=False)
