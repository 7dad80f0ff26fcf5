"""Deals as a download that is sent while it is being written."""

import json
import unicodedata
from collections.abc import AsyncIterator, Iterable, Iterator, Sequence
from itertools import chain, islice

from asgiref.sync import sync_to_async
from django.db import connection
from django.http import StreamingHttpResponse
from django.utils.http import content_disposition_header
from django.utils.translation import gettext as _

from games.exchange import files, jsonlines
from games.protocol import AnyGame
from games.recorded import Recorded
from lobby.core.jobs import is_sqlite
from lobby.core.refusals import NotFound

DEALS_A_CHUNK = 20
LONGEST_NAME = 60
KEPT_EXTENSIONS = ("pbn", "lin", "jsonl", "ndjson", "json")
"""An original with any other is saved as text, so that opening it runs nothing."""


def shared_formats(games: Sequence[AnyGame]) -> list[files.Format]:
    offered = [files.formats(game) for game in games]
    return [each for each in offered[0] if all(each in others for others in offered)] if offered else []


def attachment(
    deals: Iterable[Recorded], games: Sequence[AnyGame], extension: str, title: str
) -> StreamingHttpResponse:
    """Raises NotFound if these games have no such format, or there is no deal."""
    format = next((each for each in shared_formats(games) if each.extension == extension), None)
    if format is None:
        raise NotFound(_("These deals cannot be downloaded in that format."))
    pieces = map(_scored_line, deals) if format == jsonlines.FORMAT else files.write(deals, format)
    if not (first := list(islice(pieces, DEALS_A_CHUNK))):
        raise NotFound(_("There is no finished deal to download yet."))
    return streamed(chain(first, pieces), format.media_type, file_name(title, extension))


def streamed(pieces: Iterator[str], media_type: str, name: str) -> StreamingHttpResponse:
    chunks = iter(lambda: "".join(islice(pieces, DEALS_A_CHUNK)).encode(errors="replace"), b"")
    return _download(chunks, f"{media_type}; charset=utf-8", name)


def _download(chunks: Iterator[bytes], content_type: str, name: str) -> StreamingHttpResponse:
    response = StreamingHttpResponse(_one_by_one(_next(chunks), chunks), content_type)
    response["Content-Disposition"] = content_disposition_header(True, name) or ""
    return response


def as_it_came(chunks: Iterator[bytes], name: str) -> StreamingHttpResponse:
    """Someone's upload, which may be a web page: a browser is to save it, never to show it."""
    stem, _dot, extension = name.rpartition(".")
    if not (stem and extension.lower() in KEPT_EXTENSIONS):
        stem, extension = name, "txt"
    return _download(chunks, "application/octet-stream", file_name(stem, extension))


def file_name(title: str, extension: str) -> str:
    """Letters, marks and digits of any script, joined by hyphens."""
    kept = "".join(sign if unicodedata.category(sign)[0] in "LMN" else " " for sign in title)
    return f"{'-'.join(kept[:LONGEST_NAME].split()) or 'deals'}.{extension}"


def _scored_line(deal: Recorded) -> str:
    scores = deal.outcome.scores
    return json.dumps(deal.to_json() | {"scores": scores and [*map(deal.game.points, scores)]}) + "\n"


def _next(chunks: Iterator[bytes]) -> bytes:
    """The reader may be slow, so no database connection is kept from one chunk to the next."""
    chunk = next(chunks, b"")
    if not (is_sqlite() or connection.in_atomic_block):
        connection.close()
    return chunk


async def _one_by_one(chunk: bytes, chunks: Iterator[bytes]) -> AsyncIterator[bytes]:
    """Under ASGI, Django would gather a plain iterator whole. The work stays on the request's own thread."""
    while chunk:
        yield chunk
        chunk = await sync_to_async(_next)(chunks)
