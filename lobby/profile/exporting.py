"""Everything that the site keeps about one player, as a JSON file."""

import json
from collections.abc import Iterator
from functools import partial
from typing import Any

from django.core.serializers.json import DjangoJSONEncoder
from django.db.models import F

from games.text import phrase
from lobby.accounts.models import Account, Player
from lobby.chat.models import Message
from lobby.files import exports, owned
from lobby.guards.limits import HOUR, Rate
from lobby.history import matches
from lobby.profile.belongings import organised_by
from lobby.records.exporting import records_of
from lobby.series import posts
from lobby.tables.models import Table

DOWNLOADS = Rate("downloads", 10, HOUR, phrase("Too many downloads of your data in one hour."))
BATCH = 100

_json = partial(json.dumps, cls=DjangoJSONEncoder, ensure_ascii=False)


def document(player: Player) -> Iterator[str]:
    """In pieces, a match or an imported deal to a line, so that only one batch of deals is in memory."""
    account = Account.objects.filter(player=player).values("username", "email", "created_at", "last_login")
    chat = Message.objects.filter(author=player).order_by("pk")
    entries = player.memberships.values(
        "tournament", "exit", name=F("tournament__name"), game=F("tournament__game")
    )
    organised = organised_by(player).order_by("created_at")
    parts = {
        "player": Player.objects.values("id", "name", "face", "stands_in", "created_at").get(pk=player.pk),
        "account": account.first(),
        "chat": list(chat.values("table", "created_at", "spectator", "phrase", "text")),
        "tournaments": {
            "entered": list(entries),
            "organised": list(organised.values("id", "name", "game", "format", "status", "created_at")),
            "rounds_seen": list(player.sightings.order_by("pk").values("tournament", "round")),
        },
        "series": list(
            posts.organised_by(player.pk).values("id", "name", "created_at", game=F("room__game"))
        ),
        "challenges": {
            "made": list(
                player.challenges.order_by("created_at").values("id", "use", "game", "title", "created_at")
            ),
            "attempts": list(
                player.attempts.order_by("started_at").values("challenge", "table", "progress", "day")
            ),
        },
        "records": records_of(player),
    }
    yield "{\n"
    for key, part in parts.items():
        yield f'"{key}": {_json(part, indent=2)},\n'
    yield from _imports(player)
    yield '"matches": ['
    for number, match in enumerate(_matches(player)):
        yield f"{',' if number else ''}\n{_json(match)}"
    yield "\n]}\n"


def _imports(player: Player) -> Iterator[str]:
    yield '"imports": ['
    for number, source in enumerate(owned.imports_of(player)):
        about = _json(owned.summary(source)).removesuffix("}")
        yield f'{"," if number else ""}\n{about}, "deals": ['
        for count, deal in enumerate(exports.of_import(source)):
            yield f"{',' if count else ''}\n{_json(deal.to_json())}"
        yield "]}"
    yield "\n],\n"


def _matches(player: Player) -> Iterator[dict[str, Any]]:
    mine = matches.started_tables().filter(seats__player=player).order_by("started_at", "pk")
    table_ids = list(mine.values_list("pk", flat=True))
    for start in range(0, len(table_ids), BATCH):
        tables = list(mine.filter(pk__in=table_ids[start : start + BATCH]))
        records = matches.visible_records(tables, player.pk)
        for table in tables:
            played = [record.to_json() for deal, record in records.items() if deal.table_id == table.pk]
            yield _match(table, player) | {"deals": played}


def _match(table: Table, player: Player) -> dict[str, Any]:
    columns = ("id", "game", "public", "options", "status", "ending", "winners", "started_at", "finished_at")
    return {column: getattr(table, column) for column in columns} | {
        "tournament": table.event or None,
        "seat": next(seat.number for seat in table.seats.all() if seat.player_id == player.pk),
        "totals": [table.rules.points(total) for total in table.totals],
    }
