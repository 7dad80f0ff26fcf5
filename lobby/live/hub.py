"""News between processes. Each has one channel on the layer and hands what arrives to its own listeners.

News is a hint, and the database is the truth: publishing never waits or fails, and listeners look for
themselves now and then in case something was lost.
"""

import asyncio
import logging
from collections.abc import Callable
from contextlib import suppress

from channels.layers import get_channel_layer

log = logging.getLogger(__name__)

GROUP = "cardsite"
BACKLOG = 10_000
SEND_SECONDS = 2
RETRY_SECONDS = 1
REJOIN_SECONDS = 3600

Listener = Callable[[str], None]

_listeners: dict[str, set[Listener]] = {}
_post: Callable[[str, str], object] | None = None


def subscribe(topic: str, listener: Listener) -> None:
    """`listener(body)` runs on the event loop, and must not block."""
    _listeners.setdefault(topic, set()).add(listener)


def unsubscribe(topic: str, listener: Listener) -> None:
    listeners = _listeners.get(topic, set())
    listeners.discard(listener)
    if not listeners:
        _listeners.pop(topic, None)


def publish(topic: str, body: str = "") -> None:
    """Safe from any thread. Does nothing in a process that is not running the hub."""
    if post := _post:
        post(topic, body)


async def run() -> None:
    global _post
    loop = asyncio.get_running_loop()
    outbox: asyncio.Queue[dict[str, str]] = asyncio.Queue(BACKLOG)

    def enqueue(topic: str, body: str) -> None:
        with suppress(asyncio.QueueFull):
            outbox.put_nowait({"type": "news", "topic": topic, "body": body})

    _post = lambda topic, body: loop.call_soon_threadsafe(enqueue, topic, body)  # noqa: E731
    try:
        await asyncio.gather(_listen(), _send(outbox))
    finally:
        _post = None


async def _send(outbox: asyncio.Queue[dict[str, str]]) -> None:
    failing = False
    while True:
        message = await outbox.get()
        try:
            async with asyncio.timeout(SEND_SECONDS):
                await get_channel_layer().group_send(GROUP, message)
            failing = False
        except Exception as error:
            if not failing:
                log.warning("The channel layer is not taking messages: %r", error)
            failing = True
            _deliver(message)
            while not outbox.empty():
                _deliver(outbox.get_nowait())


async def _listen() -> None:
    layer = get_channel_layer()
    while True:
        try:
            channel = await layer.new_channel()
            while True:
                # The in-process layer forgets a group's members after a day.
                await layer.group_add(GROUP, channel)
                rejoin = asyncio.get_running_loop().time() + REJOIN_SECONDS
                while asyncio.get_running_loop().time() < rejoin:
                    _deliver(await layer.receive(channel))
        except Exception as error:
            log.warning("Cannot listen to the channel layer: %r", error)
            await asyncio.sleep(RETRY_SECONDS)


def _deliver(message: dict[str, str]) -> None:
    for listener in tuple(_listeners.get(message["topic"], ())):
        try:
            listener(message["body"])
        except Exception:
            log.exception("A listener failed")
