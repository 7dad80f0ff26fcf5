"""Taking a file in, within the limits, and giving it up again."""

import zlib
from dataclasses import dataclass
from datetime import timedelta

from asgiref.sync import async_to_sync
from django.conf import settings
from django.db import transaction
from django.db.models import Count, Q, QuerySet, Sum
from django.utils import timezone
from django.utils.crypto import salted_hmac
from django.utils.translation import gettext as _

from games.exchange import files
from games.exchange.formats import plain
from games.text import Text, phrase
from lobby.accounts.models import Player
from lobby.core import hub, search_pool
from lobby.core.background import Background
from lobby.core.database import all_or_nothing
from lobby.core.refusals import Forbidden, Invalid, TooLarge, TooMany
from lobby.files import owned, reading, storing
from lobby.files.models import NAME_LIMIT, Import, Stage, Upload
from lobby.guards import limits
from lobby.tables.play.locking import WORKER_TOPIC

MB = 2**20
# So much is read in the request itself, which is quicker than starting the reading process.
AT_ONCE_BYTES, AT_ONCE_BOARDS = 256 * 1024, 20
# Decoding a longer file would hold the interpreter, and so every table, for too long at a stretch.
MEASURED_HERE = MB
IMPORTS = limits.Rate("imports", 600, limits.HOUR, phrase("Too many imports from your network in one hour."))

_measurer = Background(search_pool.NICENESS)


@dataclass(frozen=True)
class Quota:
    imports: int
    boards: int
    megabytes: int


EACH_PLAYER = Quota(1000, 100_000, 100)
EACH_NETWORK_A_DAY = Quota(5000, 400_000, 400)


@dataclass(frozen=True)
class Offer:
    """Input that is worth storing."""

    compressed: bytes
    size: int
    name: str
    network: str
    first: reading.Batch | None


class Unreadable(Invalid):
    """Not one board is good. `rows` say why."""

    def __init__(self, rows: tuple[reading.Row, ...]) -> None:
        super().__init__(_("No board could be read."))
        self.rows = rows


def examine(data: bytes, name: str, address: str) -> Offer:
    """Raises a Refusal for input that is too large, blank, or short and without a good board."""
    network, name = limits.network_of(address), plain(name)[-NAME_LIMIT:]
    limits.spend(IMPORTS, network)
    compressed = zlib.compress(data, 1) if len(data) <= files.MAX_BYTES else b""
    apart = compressed and len(data) > MEASURED_HERE
    if excess := async_to_sync(_measure)(compressed, name) if apart else reading.excess(data, name):
        raise TooLarge(excess.render(_))
    first = (
        reading.take(reading.boards_in(data, name), AT_ONCE_BOARDS) if len(data) <= AT_ONCE_BYTES else None
    )
    if first and not first.rows:
        raise Invalid(_("The file is empty.") if name else _("Choose a file, or paste some deals."))
    if first and first.last and not any(row.record for row in first.rows):
        raise Unreadable(first.rows)
    return Offer(compressed, len(data), name, salted_hmac(__name__, network).hexdigest(), first)


async def _measure(compressed: bytes, name: str) -> Text | None:
    return await _measurer.run(reading.excess_of_compressed, compressed, name)


def accept(owner: Player, offer: Offer) -> Import:
    """Whatever has not been read already is left to the worker. Raises TooMany."""
    whole = offer.first and offer.first.last
    with all_or_nothing():
        # The lock makes the limit hold across tabs and processes.
        Player.objects.select_for_update(no_key=True).filter(pk=owner.pk).first()
        if settings.RATE_LIMITS:
            _require_room(owner, offer)
        source = Import.objects.create(owner=owner, name=offer.name, size=offer.size, network=offer.network)
        Upload.objects.create(source=source, compressed=offer.compressed)
        if offer.first:
            storing.store(source.pk, offer.first)
        if not whole:
            _hand_over(source, Stage.READING)
    source.refresh_from_db()
    return source


def delete(source: Import, player_id: str | None) -> None:
    """Its links stop working at once. The worker removes the rows, a few at a time."""
    if player_id != source.owner_id:
        raise Forbidden(_("Only the person who imported these boards can delete them."))
    _hand_over(source, Stage.DELETED)


def _hand_over(source: Import, stage: Stage) -> None:
    Import.objects.filter(pk=source.pk).update(stage=stage, due_at=timezone.now())
    transaction.on_commit(lambda: hub.publish(WORKER_TOPIC))


def _require_room(owner: Player, offer: Offer) -> None:
    if _fills(owned.imports_of(owner), offer, EACH_PLAYER):
        reason = _("You may keep %(imports)s imports, %(boards)s boards or %(megabytes)s MB. Delete one.")
        raise TooMany(reason % vars(EACH_PLAYER))
    today = owned.kept().filter(network=offer.network, created_at__gt=timezone.now() - timedelta(days=1))
    if _fills(today, offer, EACH_NETWORK_A_DAY):
        raise TooMany(_("Your network has imported all that it may in one day. Try again tomorrow."))


def _fills(held: QuerySet[Import], offer: Offer, quota: Quota) -> bool:
    """A file that is still being read counts as the longest possible."""
    unread = Q(stage=Stage.READING)
    used = held.aggregate(
        imports=Count("pk"),
        unread=Count("pk", filter=unread),
        boards=Sum("done", filter=~unread, default=0),
        bytes=Sum("size", default=0),
    )
    return bool(
        used["imports"] >= quota.imports
        or used["boards"] + used["unread"] * files.MAX_BOARDS >= quota.boards
        or used["bytes"] + offer.size > quota.megabytes * MB
    )
