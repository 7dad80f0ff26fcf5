"""Turning a file into rows, a batch at a time.

The reading process imports this module, so it must not import Django.
"""

import json
import zlib
from collections.abc import Iterator
from dataclasses import dataclass, replace
from hashlib import blake2b
from itertools import islice
from typing import Any, NamedTuple

from games.exchange import files
from games.exchange.formats import plain
from games.kit.cards import RANK
from games.plaintext import NAME_LIMIT
from games.recorded import Recorded
from games.text import Text

BATCH = 100
TEAM_NAME = 80
"""The characters of it that a scorecard shows."""

_open: dict[str, Iterator[files.Reading]] = {}
"""In the reading process, how far each import has got."""


@dataclass(frozen=True)
class Row:
    ordinal: int
    number: int | None
    line: int
    game: str
    """Empty for a bad board, as are `fingerprint` and `record`."""
    fingerprint: str
    notes: str
    """Empty if there is no error and no warning."""
    record: str
    seats: int
    match: str
    """Empty unless the board names its teams or its room, as is `at_table`."""
    at_table: str


class AtTable(NamedTuple):
    """What a scorecard needs of a board, so that it replays none."""

    room: str
    """Either "open" or "closed", or else empty."""
    home: str
    away: str
    carry_over: str
    names: list[str]
    facts: dict[str, Any]
    score: int | None
    """North–South's."""
    lead: str


@dataclass(frozen=True)
class Batch:
    rows: tuple[Row, ...]
    progress: float
    last: bool


def take(readings: Iterator[files.Reading], most: int) -> Batch:
    taken = list(islice(readings, most))
    last = len(taken) < most
    return Batch(tuple(map(_row, taken)), 1.0 if last else taken[-1].progress, last)


def begin(wanted: set[str], key: str, compressed: bytes, name: str) -> None:
    _keep_only(wanted)
    _open[key] = boards_in(zlib.decompress(compressed), name)


def boards_in(data: bytes, name: str) -> Iterator[files.Reading]:
    """Pasted text has no name, and its encoding is known. Raises files.TooLarge."""
    pasted = not name and len(data) <= files.MAX_BYTES
    return files.read(data.decode(errors="replace") if pasted else data, name)


def excess(data: bytes, name: str) -> Text | None:
    """The limit that it is over, if any."""
    try:
        boards_in(data, name)
    except files.TooLarge as refusal:
        return refusal.reason
    return None


def excess_of_compressed(compressed: bytes, name: str) -> Text | None:
    return excess(zlib.decompress(compressed), name)


def go_on(wanted: set[str], key: str) -> Batch:
    """The next batch of a file that was begun. `wanted` holds the keys of all that are still being read."""
    _keep_only(wanted)
    return take(_open[key], BATCH)


def _keep_only(wanted: set[str]) -> None:
    for key in _open.keys() - wanted:
        del _open[key]


def _row(reading: files.Reading) -> Row:
    deal, remarks = reading.deal, (reading.error,) if reading.error else reading.warnings
    if deal and any(len(name) > NAME_LIMIT for name in deal.names):
        deal = replace(deal, names=tuple(map(_short, deal.names)))
    table = _at_table(deal) if deal else None
    return Row(
        ordinal=reading.ordinal,
        number=reading.board if 0 < (reading.board or 0) < 2**31 else None,
        line=reading.line,
        game=deal.game.key if deal else "",
        fingerprint=_fingerprint(deal) if deal else "",
        notes=json.dumps([_packed(remark) for remark in remarks]) if remarks else "",
        record=json.dumps(deal.to_json(), separators=(",", ":")) if deal else "",
        seats=len(deal.setup.hands) if deal else 0,
        match=_match(deal, table) if deal and table else "",
        at_table=json.dumps(table) if table else "",
    )


def _short(name: str) -> str:
    return name if len(name) <= NAME_LIMIT else f"{name[: NAME_LIMIT - 1].rstrip()}…"


def _at_table(deal: Recorded) -> AtTable | None:
    room, home, away, carry_over = (
        plain(deal.about.get(key, ""), TEAM_NAME)
        for key in ("room", "home_team", "visiting_team", "carry_over")
    )
    room = room.lower() if room.lower() in ("open", "closed") else ""
    if not (room or (home and away)) or len(deal.setup.hands) != 4:
        return None
    scores, lead = deal.outcome.scores, next((token for _, token in deal.actions if token in RANK), "")
    score = scores[0] - scores[1] if scores else None
    return AtTable(room, home, away, carry_over, list(deal.names), dict(deal.outcome.facts), score, lead)


def _match(deal: Recorded, table: AtTable) -> str:
    """Two teams may meet again in another round, but a long match's stages are one."""
    return _digest([deal.game.key, sorted((table.home, table.away)), deal.about.get("round", "")])


def _fingerprint(deal: Recorded) -> str:
    """The same for the same hands, whoever holds them, and the same stock."""
    cards = sorted(map(sorted, deal.setup.hands))
    if stock := deal.setup.extras.get("stock"):
        cards.append(stock)
    return _digest(cards)


def _digest(value: object) -> str:
    return blake2b(json.dumps(value).encode(), digest_size=16).hexdigest()


def _packed(value: Text | str | int) -> Any:
    """A sentence is stored untranslated, so that each viewer gets it in their own language."""
    if isinstance(value, Text):
        return [value.template, {name: _packed(each) for name, each in value.values}]
    return plain(value) if isinstance(value, str) else value


def unpacked(notes: str) -> list[Text]:
    def text(packed: Any) -> Any:
        if not isinstance(packed, list):
            return plain(packed) if isinstance(packed, str) else packed
        return Text(packed[0], tuple((name, text(each)) for name, each in packed[1].items()))

    return [text(each) for each in json.loads(notes or "[]")]
