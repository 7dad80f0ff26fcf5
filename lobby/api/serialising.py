"""A viewer's Screen as the API's table. A Screen has no hidden card, so neither has anything made here."""

from collections.abc import Mapping, Sequence
from dataclasses import fields, is_dataclass, replace
from datetime import UTC, datetime
from enum import Enum
from typing import Any

from django.http import HttpRequest
from django.urls import reverse

from games.records import choice_to_json, range_to_json
from games.text import Text
from lobby.api import shapes
from lobby.api.auth import viewer_id
from lobby.core.links import link_to
from lobby.core.refusals import Forbidden
from lobby.tables.display.screen import Screen, SeatTile, screen_for
from lobby.tables.models import Status
from lobby.tables.play.snapshot import Snapshot
from lobby.tables.seats.options import LEVEL_NAMES

LEVELS: dict[Text | None, str] = {name: level for level, name in LEVEL_NAMES.items()}
# The table itself has these, and knows better: nothing is legal during a pause or after a forfeit.
IN_THE_TABLE = ("hand", "turn", "legal")
ALREADY_PLAIN = frozenset({str, int, bool, float, type(None)})


def page_of(request: HttpRequest, table_id: str) -> str:
    return link_to(request, reverse("tables:table", args=[table_id])).url


def shown(request: HttpRequest, table: Snapshot) -> shapes.Table:
    """The table as the caller may see it. Raises Forbidden."""
    return table_of(screen_for(table, viewer_id(request)), page_of(request, table.id))


def listed(request: HttpRequest, table: Snapshot) -> shapes.Table:
    """As `shown`, but of a table that may not be watched, only what its room's page says: who and what."""
    try:
        return shown(request, table)
    except Forbidden:
        undealt = replace(table, status=Status.WAITING, deals=(), scores=[], deadline=None)
        screen = replace(screen_for(undealt, None), status=table.status)
        return table_of(screen, page_of(request, table.id)).model_copy(update={"totals": []})


def table_of(screen: Screen, url: str) -> shapes.Table:
    table = {
        "id": screen.id,
        "url": url,
        "game": screen.game.key,
        "status": str(screen.status),
        "version": screen.version,
        "seat": screen.seat,
        "hand": screen.view.hand if screen.view else (),
        "turn": screen.turn,
        "legal": screen.legal,
        "choices": [choice_to_json(choice) for choice in screen.choices],
        "deadline": _moment(screen.clock.deadline) if screen.clock else None,
        "totals": [tile.total for tile in screen.seats],
        "winners": [tile.number for tile in screen.seats if tile.winner],
        "challenge": screen.challenge or None,
        "taking_back": screen.taking_back,
        "view": _view(screen),
    }
    return shapes.Table.model_validate(table)


def plain(value: Any, names: Sequence[str] = ()) -> Any:
    """A game's frozen values as JSON values. Fields keep their names. Sentences use the seats' `names`."""
    if type(value) in ALREADY_PLAIN:
        return value
    if isinstance(value, Text):
        return str(value.naming(names))
    if isinstance(value, Enum):
        return plain(value.value, names)
    if isinstance(value, range):
        return range_to_json(value)
    if is_dataclass(value):
        return {field.name: plain(getattr(value, field.name), names) for field in fields(value)}
    if hasattr(value, "_asdict"):
        value = value._asdict()
    if isinstance(value, Mapping):
        return {str(plain(key)): plain(part, names) for key, part in value.items()}
    if isinstance(value, frozenset):
        # A set's order differs from one process to the next.
        return sorted((plain(part, names) for part in value), key=lambda part: (len(str(part)), str(part)))
    return [plain(part, names) for part in value] if isinstance(value, tuple | list) else value


def _deal(view: Any, names: Sequence[str]) -> dict[str, Any]:
    return {name: value for name, value in plain(view, names).items() if name not in IN_THE_TABLE}


def _view(screen: Screen) -> dict[str, Any]:
    """The keys written over the game's own are `games.protocol.RESERVED_NAMES`."""
    names = [tile.name for tile in screen.seats]
    return (_deal(screen.view, names) if screen.view else {}) | {
        "seats": [_seat(tile) for tile in screen.seats],
        "options": dict(screen.options),
        "public": screen.public,
        "spectators": screen.spectators,
        "latecomers": screen.open_seats,
        "stands_in": screen.stands_in,
        "pausable": screen.pausable,
        "paused": screen.paused,
        "set_aside": screen.set_aside,
        "deal": screen.deal_number,
        "tournament": screen.event or None,
        "board": screen.board,
        "hash": screen.hash or None,
        "next_hash": screen.next_hash or None,
        "alerts": plain(screen.alerts),
        "score_sheet": screen.scores,
        "places": [tile.finish for tile in screen.seats if tile.finish],
        "ending": str(screen.ending) or None,
        "ended_by": screen.ended_by.number if screen.ended_by else None,
        "rematch": screen.rematch,
        "previous": _deal(screen.previous, names) if screen.previous else None,
    }


def _seat(tile: SeatTile) -> shapes.Seat:
    return shapes.Seat(
        seat=tile.number,
        position=str(tile.position),
        side=tile.side,
        name=tile.name or None,
        computer=LEVELS.get(tile.computer),
        host=tile.host,
        ready=tile.ready,
        away=tile.away,
        covered=tile.covered,
        wants_pause=tile.wants_pause,
        kept_for=tile.kept_for or None,
    )


def _moment(milliseconds: int) -> str:
    moment = datetime.fromtimestamp(milliseconds / 1000, UTC)
    return moment.isoformat(timespec="milliseconds").replace("+00:00", "Z")
