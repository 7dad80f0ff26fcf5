"""JSON lines: the format of every game, one `Recorded.to_json` to a line, or else in a JSON array."""

import json
import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import partial
from itertools import chain, islice

from games.exchange.formats import Format, Reader, Reading, first_match
from games.plaintext import as_name, without_controls
from games.recorded import Comment, Recorded
from games.records import BadRecord
from games.text import Text

MAX_LINE = 1_000_000
"""Characters. The longest possible deal takes under 5,000."""
_UNSTORABLE = re.compile("[\0\ud800-\udfff]")
_USUAL_RECORD = 2**14
_BETWEEN = re.compile(r"[\s,\[\]]*")
_SPREAD = re.compile(r'\s*(?:\[\s*\{|\{[ \t]*\n\s*"\w+"\s*:)')


def read(pieces: Iterable[str], length: int | None = None) -> Iterator[Reading]:
    """Each record as soon as its line has arrived. `length` is that of all the pieces, if known."""
    ordinal = 0
    for number, (line, end) in enumerate(_lines(pieces), 1):
        if len(line) <= MAX_LINE and not (line := line.strip()):
            continue
        ordinal += 1
        progress = min(end / length, 1.0) if length else 0.0
        try:
            yield _reading(_decode(line), ordinal, number, progress)
        except BadRecord as error:
            yield _refused(error, ordinal, number, progress)


def _read_spread(text: str) -> Iterator[Reading]:
    """Records in an array, or over several lines each. Nothing can be told apart after broken JSON."""
    ordinal = at = end = 0
    number = 1
    while (between := _BETWEEN.match(text, end)) and between.end() < len(text):
        ordinal, number, at = ordinal + 1, number + text.count("\n", at, between.end()), between.end()
        try:
            record, end = _value_at(text, at)
        except (ValueError, RecursionError) as error:
            why = error.msg if isinstance(error, json.JSONDecodeError) else "too deep, or too many digits"
            cause = f"not JSON ({why}) or over {MAX_LINE:,} characters; the rest of the file was not read"
            yield _refused(BadRecord(cause), ordinal, number, 1.0)
            return
        try:
            yield _reading(record, ordinal, number, end / len(text))
        except BadRecord as error:
            yield _refused(error, ordinal, number, end / len(text))


def _value_at(text: str, at: int) -> tuple[object, int]:
    """And where it ends. The decoder is given no more of the text than a record may take."""
    try:
        value, length = _DECODER.raw_decode(text[at : at + _USUAL_RECORD])
    except json.JSONDecodeError:
        value, length = _DECODER.raw_decode(text[at : at + MAX_LINE])
    return value, at + length


def _reading(record: object, ordinal: int, line: int, progress: float) -> Reading:
    deal = _deal(record)
    return Reading(ordinal, deal.board, line, deal, progress=progress)


def _refused(error: BadRecord, ordinal: int, line: int, progress: float) -> Reading:
    # These name JSON keys for a programmer, and are not translated.
    cause = Text("%(cause)s", (("cause", _storable(str(error))),))
    return Reading(ordinal, None, line, None, cause, progress=progress)


def _lines(pieces: Iterable[str]) -> Iterator[tuple[str, int]]:
    """Each line, cut just past the limit, and where it ends."""
    line, before = "", 0
    for piece in chain(pieces, ["\n"]):
        start = 0
        while (end := piece.find("\n", start)) >= 0:
            yield line + piece[start : min(end, start + MAX_LINE + 1)], before + end + 1
            line, start = "", end + 1
        if len(line) <= MAX_LINE:
            line += piece[start : start + MAX_LINE + 1]
        before += len(piece)


def _deal(record: object) -> Recorded:
    deal = Recorded.from_json(record)
    stated = {
        _storable(key): _storable(value) if isinstance(value, str) else value
        for key, value in deal.stated.items()
        if isinstance(value, str | int)
    }
    if stated != deal.stated:
        _ = deal.outcome  # A value that is dropped below is still refused if it was meant as a result.
    deal = replace(with_safe_text(deal), stated=stated)
    _ = deal.outcome
    return deal


def with_safe_text(deal: Recorded) -> Recorded:
    """With its names under the rules for typed ones, and no control character in its other text."""
    return replace(
        deal,
        names=tuple(as_name(_UNSTORABLE.sub("\ufffd", name)) for name in deal.names),
        alerts={at: _storable(text) for at, text in deal.alerts.items()},
        about={_storable(key): _storable(text) for key, text in deal.about.items()},
        commentary=tuple(Comment(at, _storable(text)) for at, text in deal.commentary),
    )


def _storable(text: str) -> str:
    """JSON can spell characters that UTF-8 and PostgreSQL cannot."""
    return without_controls(_UNSTORABLE.sub("\ufffd", text))


def _decode(line: str) -> object:
    if len(line) > MAX_LINE:
        raise BadRecord(f"longer than the limit of {MAX_LINE:,} characters")
    try:
        return _DECODER.decode(line)
    except json.JSONDecodeError as error:
        raise BadRecord(
            f"not JSON ({error.msg}: column {error.colno}); each record must be one object on one line"
        ) from error
    except RecursionError as error:
        raise BadRecord("the JSON is nested too deeply") from error
    except ValueError as error:
        raise BadRecord("a number has too many digits") from error


def _number(written: str) -> float:
    """Data tools often write 2 as 2.0."""
    number = float(written)
    return int(number) if number.is_integer() and abs(number) < 2**53 else number


def _count(text: str, limit: int) -> int:
    return sum(1 for _ in islice(re.finditer(r"\S.*", text), limit + 1))


def _count_spread(text: str, limit: int) -> int:
    return sum(1 for _ in islice(re.finditer(r'"hands"\s*:', text), limit + 1))


_DECODER = json.JSONDecoder(parse_float=_number)
READER = Reader(
    ("jsonl", "ndjson", "json"),
    partial(first_match, re.compile(r'\{\s*"\w+"\s*:')),
    _count,
    lambda text: read([text], len(text)),
)
READERS = (Reader((), lambda text: 0 if _SPREAD.match(text) else None, _count_spread, _read_spread), READER)
FORMAT = Format(
    "jsonl", "JSON lines", "jsonl", "application/jsonl", lambda deal, _: json.dumps(deal.to_json()) + "\n"
)
