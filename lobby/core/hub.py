"""News between processes. Each has one channel on the layer and hands what arrives to its own listeners.

Each topic is a group that a process joins while it has listeners, so it hears only the tables that it shows.
A process's own listeners get its news at once, as the very object that was published. Others get its `str`.
News is a hint, and the database is the truth: publishing never waits or fails, and listeners look for
themselves now and then in case something was lost.
"""

import asyncio
import logging
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Any

from channels.layers import InMemoryChannelLayer, get_channel_layer

from lobby import ids
from lobby.core.audience import Audience
from lobby.core.jobs import call_on

log = logging.getLogger(__name__)
# While Redis is down the layer prints a traceback every second. `_listen` says it once.
logging.getLogger("channels_redis.pubsub").addFilter(lambda record: "Unexpected exception" not in record.msg)

GROUP = "cardsite"
FOR_EVERY_PROCESS = ("player.", "health.")
"""These topics have many listeners and little news, so they share GROUP."""
MOSTLY_LOCAL = "table."
"""The news of these topics is sent only if another process is listening."""
JOINING_SECONDS = 0.25
BACKLOG = 10_000
SEND_SECONDS = 2
RETRY_SECONDS = 1
PROBE_SECONDS = 3
NEWS, QUESTION, ANSWER = "news", "who-listens", "listening"
PROBE = {"type": "probe", "topic": "", "body": ""}

Listener = Callable[[Any], None]


class Outbox(asyncio.Queue[dict[str, str]]):
    def add(self, kind: str, topic: str, body: object = "") -> None:
        """Only news has a `topic`, which is all that a process of an earlier release looks at."""
        about = {"topic": topic} if kind == NEWS else {"topic": "", "of": topic}
        if not self.full():
            self.put_nowait({"type": kind, "body": str(body), "from": _process, **about})


_listeners: dict[str, set[Listener]] = {}
_audiences: dict[str, Audience] = {}
_post: Callable[[str, object], object] | None = None
_regroup: Callable[[str], None] | None = None
_grouped: asyncio.Event | None = None
_down = False
_process = ids.new_id()


def subscribe(topic: str, listener: Listener) -> None:
    """`listener(body)` runs on the event loop, and must not block."""
    if topic not in _listeners and _regroup:
        _regroup(topic)
    _listeners.setdefault(topic, set()).add(listener)


async def subscribed() -> None:
    """Wait, briefly, until other processes' news reaches the listeners so far."""
    if _grouped and not (_grouped.is_set() or _down):
        with suppress(TimeoutError):
            async with asyncio.timeout(JOINING_SECONDS):
                await _grouped.wait()


def unsubscribe(topic: str, listener: Listener) -> None:
    listeners = _listeners.get(topic, set())
    listeners.discard(listener)
    if not listeners:
        _listeners.pop(topic, None)
        _audiences.pop(topic, None)
        if _regroup:
            _regroup(topic)


def missed(topic: str) -> None:
    """News was found in the database that had not come. Its sender may not know that anyone listens here."""
    if _regroup:
        _regroup(topic)


def _group_of(topic: str) -> str:
    return GROUP if topic.startswith(FOR_EVERY_PROCESS) else topic


def publish(topic: str, body: object = "") -> None:
    """Safe from any thread. Does nothing in a process that is not running the hub."""
    if post := _post:
        post(topic, body)


async def run() -> None:
    global _post
    loop = asyncio.get_running_loop()
    outbox = Outbox(BACKLOG)
    alone = isinstance(get_channel_layer(), InMemoryChannelLayer)

    def spread(topic: str, body: object) -> None:
        _deliver(topic, body)
        if not (alone or (topic in _audiences and _audiences[topic].keeps_back(body))):
            outbox.add(NEWS, topic, body)

    _post = lambda topic, body: call_on(loop, partial(spread, topic, body))  # noqa: E731
    try:
        await asyncio.gather(_listen(alone, outbox), _send(outbox))
    finally:
        _post = None


async def _send(outbox: Outbox) -> None:
    while True:
        message = await outbox.get()
        try:
            async with asyncio.timeout(SEND_SECONDS):
                await get_channel_layer().group_send(
                    _group_of(message.get("of") or message["topic"]), message
                )
        except Exception as error:
            _note(error)
            while not outbox.empty():
                outbox.get_nowait()


async def _listen(alone: bool, outbox: Outbox) -> None:
    """A subscription can die in silence, so it is tested with a message to itself and made anew."""
    layer, heard = get_channel_layer(), asyncio.Event()
    while True:
        tasks = []
        try:
            async with asyncio.timeout(PROBE_SECONDS):
                channel = await layer.new_channel()
            tasks.append(asyncio.create_task(_receive(layer, channel, heard, outbox)))
            if not alone:
                tasks.append(asyncio.create_task(_keep_groups(layer, channel, outbox)))
            while True:
                for task in filter(asyncio.Task.done, tasks):
                    task.result()
                heard.clear()
                async with asyncio.timeout(PROBE_SECONDS):
                    # Each time, because the in-process layer forgets a group's members after a day.
                    await layer.group_add(GROUP, channel)
                    await layer.send(channel, PROBE)
                    await heard.wait()
                _note(None)
                await asyncio.sleep(PROBE_SECONDS)
        except Exception as error:
            _note(error)
            with suppress(Exception):
                await layer.flush()
        finally:
            for task in tasks:
                task.cancel()
            await asyncio.gather(*tasks, return_exceptions=True)
        await asyncio.sleep(RETRY_SECONDS)


async def _keep_groups(layer: Any, channel: str, outbox: Outbox) -> None:
    """Join and leave groups as listeners come and go."""
    global _regroup, _grouped
    changed = {topic for topic in _listeners if _group_of(topic) != GROUP}
    wanted, grouped = asyncio.Event(), asyncio.Event()

    def regroup(topic: str) -> None:
        if _group_of(topic) != GROUP:
            changed.add(topic)
            wanted.set()
            grouped.clear()

    _regroup, _grouped = regroup, grouped
    try:
        while True:
            while changed:
                topic = changed.pop()
                await (layer.group_add if topic in _listeners else layer.group_discard)(topic, channel)
                if topic in _listeners and topic.startswith(MOSTLY_LOCAL):
                    _audiences.setdefault(topic, Audience())
                    outbox.add(QUESTION, topic)
            wanted.clear()
            grouped.set()
            await wanted.wait()
    finally:
        _regroup = _grouped = None
        _audiences.clear()


async def _receive(layer: Any, channel: str, heard: asyncio.Event, outbox: Outbox) -> None:
    while True:
        message = await layer.receive(channel)
        heard.set()
        if audience := _audiences.get(message.get("of")):
            _count_in(audience, message, outbox)
        elif message.get("from") != _process:
            _deliver(message["topic"], message["body"])


def _count_in(audience: Audience, message: dict[str, str], outbox: Outbox) -> None:
    if message["from"] == _process:
        if message["type"] == QUESTION:
            audience.heard_itself()
        return
    if news := audience.heard_another():
        outbox.add(NEWS, message["of"], news)
    if message["type"] == QUESTION:
        outbox.add(ANSWER, message["of"])


def _note(error: Exception | None) -> None:
    global _down
    if error and not _down:
        log.warning("The channel layer is down, so pages will lag: %r", error)
    elif _down and not error:
        log.info("The channel layer is back")
    _down = error is not None


def _deliver(topic: str, body: object) -> None:
    for listener in tuple(_listeners.get(topic, ())):
        try:
            listener(body)
        except Exception:
            log.exception("A listener failed")
