"""The views that give out files."""

import zlib
from collections.abc import Iterator
from itertools import count

from django.db.models import BinaryField, QuerySet
from django.db.models.functions import Substr
from django.http import HttpRequest, StreamingHttpResponse
from django.shortcuts import get_object_or_404
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from lobby.accounts.identity import current_player_id
from lobby.core.decorators import personal
from lobby.core.refusals import Conflict, NotFound
from lobby.files import exports, lookups
from lobby.files.attachments import as_it_came, attachment
from lobby.files.models import Stage, Upload
from lobby.history import matches
from lobby.tournaments import locking

STORED_PIECE, SENT_PIECE = 2**20, 2**16


@require_safe
@personal
def match(
    request: HttpRequest, table_id: str, extension: str, number: int | None = None
) -> StreamingHttpResponse:
    table = get_object_or_404(matches.started_tables(), pk=table_id)
    deals = exports.of_match(table, current_player_id(request), number)
    # Not the table's id, which would let anyone who is sent the file into an unlisted table.
    title = f"{table.game} {table.started_at:%Y-%m-%d %H%M}"
    if number:
        board = table.boards_id and table.deals.filter(number=number).values_list("board", flat=True).first()
        title += f" board {board}" if board else f" deal {number}"
    return attachment(deals, [table.rules], extension, title)


@require_safe
@personal
def tournament(request: HttpRequest, tournament_id: str, extension: str) -> StreamingHttpResponse:
    event = locking.read(tournament_id)
    deals = exports.of_tournament(event, current_player_id(request))
    return attachment(deals, [event.rules], extension, event.name)


@require_safe
@personal
def imported(request: HttpRequest, import_id: str, extension: str) -> StreamingHttpResponse:
    source = lookups.source(import_id)
    if source.stage == Stage.READING:
        raise Conflict(_("This file is still being read."))
    return attachment(exports.of_import(source), source.rules, extension, _stem(source.name))


@require_safe
@personal
def original(request: HttpRequest, import_id: str) -> StreamingHttpResponse:
    source = lookups.source(import_id)
    upload = Upload.objects.filter(source=source)
    if not upload.exists() or not lookups.shows_original(source, current_player_id(request)):
        raise NotFound(_("This import has no original file to download."))
    return as_it_came(_unpacked(upload), source.name)


def _unpacked(upload: QuerySet[Upload]) -> Iterator[bytes]:
    """Never whole in memory, however many ask for it."""
    unpacker = zlib.decompressobj()
    for start in count(1, STORED_PIECE):
        piece = Substr("compressed", start, STORED_PIECE, output_field=BinaryField())
        if not (packed := upload.values_list(piece, flat=True).first()):
            return
        while chunk := unpacker.decompress(packed, SENT_PIECE):
            yield chunk
            packed = unpacker.unconsumed_tail


@require_safe
@personal
def board(request: HttpRequest, import_id: str, ordinal: int, extension: str) -> StreamingHttpResponse:
    source, row, deal = lookups.good_board(import_id, ordinal)
    title = f"{_stem(source.name)[:40]} board {row.number or ordinal}"
    return attachment([deal], [deal.game], extension, title)


def _stem(name: str) -> str:
    return name.rpartition(".")[0] or name
