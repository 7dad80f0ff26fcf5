"""Files of deals, read and written in every format that some game has.

    try:
        readings = files.read(upload, name)        # quick: only decodes and counts
    except files.TooLarge as refusal:
        ...                                        # refusal.reason is a Text
    for reading in readings:                       # the work happens here, a board at a time
        reading.deal or reading.error, reading.warnings, reading.place, reading.progress

    for format in files.formats(game):             # format.key, .name, .extension, .media_type
        "".join(files.write(deals, format.key))

`Recorded.to_json` and `from_json` store and restore a deal that was read.
"""

import io
import re
from collections.abc import Iterable, Iterator
from itertools import chain

from games import registry
from games.exchange import foreign, jsonlines
from games.exchange.decoding import decode, plain_lines
from games.exchange.formats import Format, Reader, Reading
from games.protocol import AnyGame
from games.recorded import Recorded
from games.text import Text, phrase

__all__ = ["Format", "Reading", "TooLarge", "Unwritable", "formats", "read", "read_stream", "write"]

MAX_BYTES = 20 * 2**20
MAX_BOARDS = 20_000
_OPENING = 200_000
"""The characters in which a format must show itself."""
_REMARK = re.compile(r"^[ \t]*%.*", re.MULTILINE)
_TELLING = re.compile(rb"[!-Z\\-z|-~]")
"""Any printed character but an opening bracket, which alone tells nothing of the format."""


class Refusal(ValueError):
    def __init__(self, reason: Text) -> None:
        super().__init__(reason)
        self.reason = reason


class TooLarge(Refusal):
    """The input is over `MAX_BYTES` or `MAX_BOARDS`. `reason` says which."""


class Unwritable(Refusal):
    """The deal's game has no such format. `reason` says so."""


def read(data: bytes | str, name: str = "") -> Iterator[Reading]:
    """The boards of a file or of pasted text, in order, each parsed only when it is asked for.

    The format is told from the content, and failing that from the extension of `name`. The call itself
    raises TooLarge; iterating never raises. A bad board is a Reading with an `error`, and so is input in
    which no board is found, so there is always at least one.
    """
    size = len(data[: MAX_BYTES + 1].encode(errors="replace") if isinstance(data, str) else data)
    if size > MAX_BYTES:
        raise TooLarge(_too_long())
    text = plain_lines(data if isinstance(data, str) else decode(data))
    return _read(text, _reader(text, name))


def read_stream(chunks: Iterable[bytes], name: str = "") -> Iterator[Reading]:
    """As `read`, for input that is still arriving.

    JSON lines have no limit here, and each is given before the next chunk is asked for. So that a pipe is
    never left waiting, the format is told from what has come with the first line, and is JSON lines if in
    doubt. UTF-16, UTF-32 and other formats are read to their end first, and the call raises TooLarge.
    """
    chunks, opening = iter(chunks), b""
    for chunk in chunks:
        opening += chunk
        first = _TELLING.search(opening)
        if (first and re.search(rb"[\r\n]", opening[first.end() :])) or len(opening) > _OPENING:
            break
    start = plain_lines(decode(opening))
    reader = _reader(start, name)
    lines = reader is jsonlines.READER or (reader is None and not start.lstrip().startswith(("<", "%", ";")))
    # In UTF-16 and UTF-32 a line end has zero bytes, so the stream cannot be cut at newlines.
    if lines and b"\0" not in opening:
        return jsonlines.read(_arriving(chain([opening], chunks)))
    data = bytearray(opening)
    for chunk in chunks:
        data += chunk
        if len(data) > MAX_BYTES and reader is not jsonlines.READER:
            raise TooLarge(_too_long())
    text = plain_lines(decode(bytes(data)))
    reader = _reader(text, name)
    if reader is jsonlines.READER:
        return jsonlines.read([text])
    if len(data) > MAX_BYTES:
        raise TooLarge(_too_long())
    return _read(text, reader)


def _arriving(chunks: Iterable[bytes]) -> Iterator[str]:
    """The text of the whole lines that have come, so that no character is cut in two."""
    newlines, rest = io.IncrementalNewlineDecoder(None, translate=True), b""
    for chunk in chunks:
        rest += chunk
        too_long = len(rest) > 4 * jsonlines.MAX_LINE
        end = len(rest) if too_long else max(rest.rfind(b"\n"), rest.rfind(b"\r")) + 1
        yield plain_lines(newlines.decode(decode(rest[:end])))
        rest = rest[end:]
    yield plain_lines(newlines.decode(decode(rest), final=True))


def formats(game: AnyGame) -> tuple[Format, ...]:
    """The formats that this game's deals can be exported in, JSON lines first."""
    return (jsonlines.FORMAT, *game.formats())


def format_for(game: AnyGame, key: str) -> Format:
    """Raises Unwritable."""
    for format in formats(game):
        if format.key == key:
            return format
    raise Unwritable(
        phrase("%(game)s deals cannot be written as %(format)s", game=game.name, format=key[:20].upper())
    )


def write(deals: Iterable[Recorded], format: Format | str) -> Iterator[str]:
    """A file's text, one piece for each deal, to be saved as UTF-8. Takes a Format or its key.

    Iterating raises Unwritable at a deal whose game lacks the format, so check with `format_for` before
    starting a download. The deals must be legal.
    """
    key = format if isinstance(format, str) else format.key
    for ordinal, deal in enumerate(deals, 1):
        chosen = format_for(deal.game, key)
        yield (chosen.header if ordinal == 1 else "") + chosen.entry(deal, ordinal)


def _reader(text: str, name: str) -> Reader | None:
    if advice := foreign.by_content(text[:_OPENING]):
        return _advising(advice)
    # PBN and LIN both have such lines, which may hold anything.
    opening = _REMARK.sub("", text[:_OPENING])
    # Nothing can show itself sooner, and asking the games for their readers loads them all.
    for reader in jsonlines.READERS:
        if reader.sign(opening) == 0:
            return reader
    readers = [*jsonlines.READERS, *(reader for game in registry.GAMES.values() for reader in game.readers())]
    signs = [(at, rank) for rank, reader in enumerate(readers) if (at := reader.sign(opening)) is not None]
    at, rank = min(signs, default=(len(opening), -1))
    extension = name.strip().lower().rpartition(".")[2]
    if at >= len(opening) and (advice := foreign.by_extension(extension)):
        return _advising(advice)
    if signs:
        return readers[rank]
    return next((reader for reader in readers if extension in reader.extensions), None)


def _advising(advice: Text) -> Reader:
    only = Reading(1, None, 1, None, advice, progress=1.0)
    return Reader((), lambda text: None, lambda text, limit: 1, lambda text: iter([only]))


def _read(text: str, reader: Reader | None) -> Iterator[Reading]:
    if reader and reader.count(text, MAX_BOARDS) > MAX_BOARDS:
        raise TooLarge(_too_many())
    return _checked(reader.read(text) if reader else iter(()))


def _checked(readings: Iterator[Reading]) -> Iterator[Reading]:
    reading = None
    for reading in readings:
        if reading.ordinal > MAX_BOARDS:
            # Fragments with no cards can escape a reader's quick count.
            yield Reading(reading.ordinal, reading.board, reading.line, None, _too_many(), progress=1.0)
            return
        yield reading
    if reading is None:
        cause = phrase("No deals were found. Use PBN, LIN, JSON lines or a BBO hand-viewer link")
        yield Reading(1, None, 1, None, cause, progress=1.0)


def _too_long() -> Text:
    return phrase("The file is over the limit of %(size)s MB. Split it into parts", size=MAX_BYTES // 2**20)


def _too_many() -> Text:
    return phrase("The file has more than %(count)s boards. Split it into parts", count=f"{MAX_BOARDS:,}")
