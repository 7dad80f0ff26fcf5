"""Who may look at a table: anyone with its link, unless there is a reason to keep it to those seated."""

from django.utils.translation import gettext as _

from lobby.core.refusals import Forbidden
from lobby.tables.models import Status, Table
from lobby.tables.play.snapshot import Snapshot


def why_private(table: Table | Snapshot) -> str | None:
    """A waiting table stays open to look at, or nobody could sit down."""
    if table.sealed and not table.event:
        return _("These are a challenge’s cards, so only the player at this table can see it.")
    if table.sealed:
        return _("These boards are still in play. The table opens to everyone when the round is over.")
    if table.status == Status.PLAYING and not table.spectators:
        return _("The host has switched spectators off at this table.")
    return None


def require_viewer(table: Snapshot, player_id: str | None) -> None:
    admitted = table.seat_of(player_id) is not None or player_id in table.onlookers
    if not admitted and (reason := why_private(table)):
        raise Forbidden(reason)
