"""The background tasks of a server or worker process."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Coroutine
from contextvars import Context
from typing import Any

from lobby.chat import feeds as chat_feeds
from lobby.chat import messages, visits
from lobby.core import hub, search_pool
from lobby.core.database import in_db
from lobby.guards import leases, limits, sockets
from lobby.live.queues import crowd_at_the_door
from lobby.ops import heartbeats
from lobby.tables import consumers
from lobby.tables.display import feeds
from lobby.tables.play import outages, spared_clocks
from lobby.tables.seats import presence
from lobby.worker.loop import Worker

log = logging.getLogger(__name__)

PULSE = "pulse"

_tasks: list[asyncio.Task[None]] = []


async def start(*, web: bool, worker: bool) -> None:
    """Does nothing if they are running already."""
    if _tasks:
        return
    _spawn(hub.run())
    if web:
        _spawn(_every(outages.BEAT_SECONDS, _pulse), name=PULSE)
        _spawn(_every(feeds.CHECK_SECONDS, feeds.catch_up))
        _spawn(_every(leases.RENEW_SECONDS, lambda: in_db(leases.renew)))
        _spawn(_every(leases.LENGTH.seconds, consumers.reconcile_players))
        _spawn(_every(feeds.CHECK_SECONDS, chat_feeds.catch_up))
        _spawn(_every(visits.WRITE_SECONDS, visits.write_down))
        _spawn(_every(limits.MINUTE, lambda: in_db(sockets.tidy)))
        # Clocks are put right before the first page is served.
        await _attempt(lambda: in_db(outages.beat))
    if worker:
        heartbeats.turned()
        await _attempt(lambda: in_db(heartbeats.beat))
        _spawn(_vouch_for_worker())
        _spawn(Worker().run())
        _spawn(spared_clocks.run())
        _spawn(_every(leases.RENEW_SECONDS, lambda: in_db(presence.sweep)))
        _spawn(_every(leases.RENEW_SECONDS, lambda: in_db(visits.sweep)))
        _spawn(_every(limits.MINUTE, lambda: in_db(sockets.sweep)))
        _spawn(_every(limits.MINUTE, lambda: in_db(limits.sweep)))
        _spawn(_every(messages.CLEAR_SECONDS, lambda: in_db(messages.clear_old)))


async def _pulse() -> None:
    """While players queue to get back in, the site is still down for them, and their clocks must wait."""
    if not crowd_at_the_door():
        await in_db(outages.beat)


def stop_pulse() -> None:
    """A server that lets nobody in must not count as the site being up, or clocks would run on."""
    for task in _tasks:
        if task.get_name() == PULSE:
            task.cancel()


async def stop() -> None:
    # Last started, first stopped, so the hub is still there for the worker's final moves.
    while _tasks:
        task = _tasks.pop()
        task.cancel()
        await asyncio.gather(task, return_exceptions=True)
    search_pool.stop_shared()


def _spawn(work: Coroutine[Any, Any, None], name: str | None = None) -> None:
    # A fresh context, or the task would keep the language and threads of the request that started it.
    _tasks.append(asyncio.create_task(work, name=name, context=Context()))


async def _vouch_for_worker() -> None:
    try:
        await _every(heartbeats.BEAT_SECONDS, lambda: in_db(heartbeats.beat))
    finally:
        await _attempt(lambda: asyncio.wait_for(in_db(heartbeats.sign_off), heartbeats.BEAT_SECONDS))


async def _every(seconds: float, chore: Callable[[], Awaitable[None]]) -> None:
    while True:
        await asyncio.sleep(seconds)
        await _attempt(chore)


async def _attempt(chore: Callable[[], Awaitable[None]]) -> None:
    try:
        await chore()
    except Exception as error:
        log.warning("A background chore failed: %r", error)
