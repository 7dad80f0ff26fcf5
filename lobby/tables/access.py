"""Who may look at a table. Anyone with its link, unless the host has switched spectators off."""

from django.utils.translation import gettext as _

from lobby.refusals import Forbidden
from lobby.tables.models import Status
from lobby.tables.snapshot import Snapshot


def require_viewer(table: Snapshot, player_id: str | None) -> None:
    """A waiting table stays open to look at, or nobody could sit down."""
    if table.status == Status.PLAYING and not table.spectators and table.seat_of(player_id) is None:
        raise Forbidden(_("The host has switched spectators off at this table."))
