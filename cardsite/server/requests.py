"""Bounds on what Daphne holds for one request.

By itself it takes a body of any size, parses it on the event loop and copies it into memory, and it lets an
answer be made faster than the client reads it.
"""

import asyncio
import socket
import time
from collections import Counter
from http import HTTPStatus
from io import BytesIO
from typing import IO, Any

from daphne.http_protocol import WebRequest
from django.conf import settings
from django.utils.translation import gettext as _

from cardsite.server import answers, lanes, proxies
from lobby.core.refusals import Refusal, TooMany
from lobby.guards import frames, turns

UPLOADS_AT_ONCE = 4
"""Of large bodies, for each network. Each waits for its turn in a temporary file."""
BYTES_A_SECOND = 30 * 2**20
PIECE = 128 * 1024
# Closing on a client that is still sending would reset the connection before it reads the refusal.
LINGER_SECONDS = 5
STALLED_SECONDS = 30
BODY_FILE = "cardsite.body_file"

_uploads = Counter[str]()
_read_until = {False: 0.0, True: 0.0}


class BoundedRequest(WebRequest):  # type: ignore[misc]
    content: IO[bytes]
    taken = 0
    refused = False
    counted = False
    body_file: IO[bytes] | None = None
    _room: asyncio.Event | None = None

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs, parsePOSTFormSubmission=False)

    def gotLength(self, length: int | None) -> None:
        self.check(length or 0)
        super().gotLength(0 if self.refused else length)

    def handleContentChunk(self, data: bytes) -> None:
        self.taken += len(data)
        self.check(self.taken)
        if not self.refused:
            super().handleContentChunk(data)
        if self.taken > frames.MAX_BODY:
            self.read_slowly(len(data))

    def read_slowly(self, size: int) -> None:
        """Large bodies share one rate, and refused ones another, so that reading leaves the loop to moves."""
        wire, now = self.transport, time.monotonic()
        until = _read_until[self.refused] = max(_read_until[self.refused], now) + size / BYTES_A_SECOND
        wire.pauseProducing()
        wire.reactor.callLater(until - now, wire.resumeProducing)

    def requestReceived(self, *request: bytes) -> None:
        if self.refused:
            self.transport.loseConnection()
            return
        if self.taken > frames.MAX_BODY:
            self.body_file, self.content = self.content, BytesIO()
            self.body_file.seek(0)
        super().requestReceived(*request)

    def check(self, length: int) -> None:
        if self.refused or length <= frames.MAX_BODY:
            return
        path = self.channel._path.partition(b"?")[0].decode("latin-1")
        try:
            frames.check_body(path, length, self.getHeader("content-type") or "")
            if not self.counted:
                self.count_upload()
        except Refusal as refusal:
            self.refused, status = True, HTTPStatus(refusal.status)
            kind, body = answers.worded(path, refusal)
            self.transport.write(
                f"HTTP/1.1 {status.value} {status.phrase}\r\nConnection: close\r\n".encode()
                + b"Content-Type: %b\r\nContent-Length: %d\r\n\r\n%b" % (kind, len(body), body)
            )
            self.transport.reactor.callLater(LINGER_SECONDS, self.transport.abortConnection)

    def count_upload(self) -> None:
        given = self.requestHeaders.getAllRawHeaders()
        headers = [(name.lower(), value) for name, values in given for value in values]
        sent = {"type": "http", "client": (getattr(self.client, "host", ""), 0), "headers": headers}
        network = turns.visitor_of(proxies.as_sent(sent)).network
        if settings.RATE_LIMITS and _uploads[network] >= UPLOADS_AT_ONCE:
            reason = _("Your network is sending %(limit)s files already. Try again when one is done.")
            raise TooMany(reason % {"limit": UPLOADS_AT_ONCE})
        self.counted = True
        _uploads[network] += 1
        self.notifyFinish().addBoth(self.end_upload, network)

    def end_upload(self, _outcome: object, network: str) -> None:
        turns.count_down(_uploads, network)
        if self.body_file:
            self.body_file.close()

    async def wait_for_room(self) -> None:
        """After each piece of a download. A client that stops reading is dropped."""
        if self.finished or self.channel is None or not lanes.DOWNLOADS.fullmatch(self.path.decode()):
            return
        if self._room is None:
            self._room = asyncio.Event()
            self._room.set()
            # The system would otherwise take megabytes that nobody has asked for.
            self.transport.getHandle().setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, PIECE)
            self.registerProducer(self, True)
        try:
            async with asyncio.timeout(STALLED_SECONDS):
                await self._room.wait()
        except TimeoutError:
            self.transport.abortConnection()

    def pauseProducing(self) -> None:
        if self._room:
            self._room.clear()

    def resumeProducing(self) -> None:
        if self._room:
            self._room.set()

    stopProducing = resumeProducing

    def finish(self) -> None:
        if self._room and self.channel:
            self.unregisterProducer()
        super().finish()

    def connectionLost(self, reason: Any) -> None:
        super().connectionLost(reason)
        self.resumeProducing()


def from_file(file: IO[bytes], receive: Any) -> Any:
    """A `receive` that gives a large body piece by piece, in place of the empty one that Daphne was left."""
    given = False

    async def piece() -> Any:
        nonlocal given
        await asyncio.sleep(0)
        if given:
            return await receive()
        if file.closed:
            return {"type": "http.disconnect"}
        if data := file.read(PIECE):
            return {"type": "http.request", "body": data, "more_body": True}
        given = True
        return await receive()

    return piece
