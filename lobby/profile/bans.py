"""Barring a player from the site."""

from contextlib import suppress

from django.db import transaction

from lobby.accounts.admission import player_topic, require_welcome
from lobby.accounts.models import Player
from lobby.core import hub
from lobby.core.refusals import Forbidden
from lobby.series import posts
from lobby.tables.models import OPEN
from lobby.tables.seats import seating
from lobby.tournaments import entering

__all__ = ["ban", "require_welcome", "unban"]


def ban(player: Player) -> None:
    """They leave every series, open table and tournament, at the usual cost, and their sockets close."""
    player.banned = True
    player.save(update_fields=["banned"])
    posts.leave_all(player.pk)
    for table_id in player.seats.filter(table__status__in=OPEN).values_list("table_id", flat=True):
        with suppress(Forbidden):
            seating.leave(table_id, player.id)
    entering.expel(player)
    transaction.on_commit(lambda: hub.publish(player_topic(player.id)))


def unban(player: Player) -> None:
    player.banned = False
    player.save(update_fields=["banned"])
