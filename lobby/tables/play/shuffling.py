"""The secret behind a table's next deal, and the randomness that players add after seeing its hash."""

from secrets import token_hex
from typing import Any, NamedTuple

from django.core.signing import BadSignature, Signer
from django.utils.crypto import salted_hmac
from django.utils.translation import gettext as _

from games.shuffles import RANDOMNESS, commitment
from lobby import ids
from lobby.core.refusals import Conflict, Invalid
from lobby.tables.models import Table
from lobby.tables.play.locked_table import LockedTable

PER_PLAYER = 4
"""One for each device that a player has open."""


class Offer(NamedTuple):
    """The first deal of a table that does not exist yet. Nothing is stored, and an id serves only once."""

    signed_id: str
    hash: str


def renew(table: Table) -> None:
    table.next_secret, table.next_randomness = token_hex(32), []


def take(table: Table) -> tuple[str, list[str]]:
    """The secret and the randomness for a deal that is being made. The table gets a new secret."""
    taken = table.next_secret or token_hex(32), [value for _player, value in table.next_randomness]
    renew(table)
    return taken


def hand_on(old: Table) -> dict[str, Any]:
    """Columns for the table that Play again makes, whose first deal has the hash that was shown last."""
    columns = {"next_secret": old.next_secret, "next_randomness": old.next_randomness}
    old.next_secret, old.next_randomness = "", []
    return columns


def add(locked: LockedTable, player_id: str | None, hash: object, randomness: object) -> None:
    """The last two may be anything that a client sent. Sending the same again changes nothing."""
    table = locked.table
    locked.seat_of(player_id)
    if not isinstance(randomness, str) or not RANDOMNESS.fullmatch(randomness):
        raise Invalid(_("Randomness must be 32 hexadecimal digits in lower case."))
    if not table.next_secret or hash != commitment(table.next_secret):
        raise Conflict(_("That is not the hash of the next deal."))
    # Passers-by who sit and leave must not make the list grow.
    here = {seat.player_id or seat.kept_for_id for seat in locked.seats}
    added = [pair for pair in table.next_randomness if pair[0] in here]
    mine = [value for player, value in added if player == player_id]
    if randomness in mine:
        return
    if len(mine) >= PER_PLAYER:
        raise Conflict(_("A player may add randomness to a deal %(limit)s times.") % {"limit": PER_PLAYER})
    table.next_randomness = [*added, [player_id, randomness]]


def holds(table: Table, player_id: str | None, hash: object, randomness: object) -> bool:
    """Whether `add` has taken just this already."""
    return [player_id, randomness] in table.next_randomness and hash == commitment(table.next_secret)


def offer() -> Offer:
    table_id = ids.new_id()
    return Offer(Signer(salt=__name__).sign(table_id), commitment(_offered_secret(table_id)))


def accepted(signed_id: str, player_id: str, randomness: str) -> dict[str, Any]:
    """Columns for the table that takes up an offer. None, if it is forged or used: Back shows an old form."""
    try:
        table_id = Signer(salt=__name__).unsign(signed_id)
    except BadSignature:
        return {}
    if Table.objects.filter(pk=table_id).exists():
        return {}
    added = [[player_id, randomness]] if RANDOMNESS.fullmatch(randomness) else []
    return {"id": table_id, "next_secret": _offered_secret(table_id), "next_randomness": added}


def _offered_secret(table_id: str) -> str:
    return salted_hmac("first deal", table_id, algorithm="sha256").hexdigest()
