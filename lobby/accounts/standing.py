"""Whether a player is still welcome. `guards.bans` decides."""

from django.utils.translation import gettext as _

from lobby.accounts.models import Player
from lobby.refusals import Forbidden


def require_welcome(player: Player | None) -> None:
    if player and player.banned:
        raise Forbidden(_("You have been banned from this site."))


def player_topic(player_id: str) -> str:
    """News on this topic closes the player's sockets, so that each must identify itself again."""
    return f"player.{player_id}"
