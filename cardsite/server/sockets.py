"""Bounds on what Daphne holds for one socket. By itself it queues frames in both directions without end."""

from typing import Any

from daphne.ws_protocol import WebSocketProtocol

# Up to here an overlong frame gets its reason and the socket stays open; beyond, it closes with 1009.
MAX_MESSAGE = 64 * 1024
MAX_UNREAD = 512 * 1024
MAX_QUEUED_FRAMES = 16


class BoundedSocket(WebSocketProtocol):  # type: ignore[misc]
    throttled = False

    def send_text(self, text: str) -> None:
        # The browser may have begun to close before the consumer has heard of it.
        if self.state != self.STATE_OPEN:
            return
        # `sendMessage` would hold the site's own pages to MAX_MESSAGE.
        self.sendFrame(self.MESSAGE_TYPE_TEXT, text.encode())

    def sendData(self, data: bytes, *args: Any, **kwargs: Any) -> None:
        """A client that stops reading is dropped. It gets the whole view again when it reconnects."""
        wire = self.transport
        unread = len(wire.dataBuffer) - wire.offset + wire._tempDataLen
        if unread > MAX_UNREAD:
            self.dropConnection(abort=True)
            return
        # Twisted would first ask the event loop, which costs more. A fault is left for it to find.
        if not unread and self.state == self.STATE_OPEN and wire.connected:
            sent = wire.writeSomeData(data)
            data = data[sent:] if isinstance(sent, int) else data
        if data:
            super().sendData(data, *args, **kwargs)

    def onMessage(self, payload: bytes, isBinary: bool) -> None:
        super().onMessage(payload, isBinary)
        if not self.throttled:
            self.throttle()

    def throttle(self) -> None:
        """Stop reading while the consumer is behind, so that a fast sender's frames wait on its side."""
        if self.state == self.STATE_OPEN and self.application_queue.qsize() > MAX_QUEUED_FRAMES:
            self.throttled = True
            self.transport.pauseProducing()
            self.transport.reactor.callLater(0.02, self.throttle)
        elif self.throttled:
            self.throttled = False
            if self.state != self.STATE_CLOSED:
                self.transport.resumeProducing()
