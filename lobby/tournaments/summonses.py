"""Who has a seat at a tournament's table, and has not yet been to it."""

from lobby.tables.models import Status
from lobby.tournaments.models import Meeting

SEATED_TOPIC = "tournaments.seated"
"""Its news is the ids of the players who have just been given seats."""


def outstanding(player_id: str | None = None) -> dict[str, tuple[str, str, str]]:
    """By player, for one or for all: the table's id, and the tournament's id and name."""
    whose = {"table__seats__player": player_id} if player_id else {"table__seats__player__isnull": False}
    meetings = Meeting.objects.filter(
        tournament__status=Status.PLAYING, table__status=Status.PLAYING, table__seats__attended=False, **whose
    )
    rows = meetings.order_by("-pk").values_list(
        "table__seats__player", "table", "tournament", "tournament__name"
    )
    return {player: (table, tournament, name) for player, table, tournament, name in rows}
