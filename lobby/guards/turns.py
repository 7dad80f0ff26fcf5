"""Whose turn is next, when visitors ask more of a process than it should do at once."""

import asyncio
import math
import time
from collections import Counter, deque
from collections.abc import Hashable
from typing import Any, NamedTuple, TypeVar

from django.conf import settings
from django.utils.translation import gettext as _

from lobby.core import interpreter
from lobby.core.refusals import TooMany
from lobby.guards.limits import network_of

MOST_WAITING = 1000
"""For one network in one lane."""
REST, LONGEST_REST = 5, 2.0
BRIEF_SECONDS = 0.025

Key = TypeVar("Key")


class Visitor(NamedTuple):
    network: str
    credential: Hashable
    """A player's id, or a token or cookies, unchecked. It only shares out the turns of one network."""


class Lane:
    """Visitors take turns, one request each.

    A visitor with a `backlog` waiting runs one at a time. While people are playing they also rest after each,
    for REST times as long as that took, and LONGEST_REST seconds at most. Their neighbours need not.
    """

    def __init__(
        self,
        width: float = math.inf,
        for_each_network: float = math.inf,
        backlog: float = math.inf,
        for_each_visitor: float = math.inf,
    ) -> None:
        self.width, self.for_each_network = width, for_each_network
        self.backlog, self.for_each_visitor = backlog, for_each_visitor
        self._running, self._queued = Counter[str](), Counter[str]()
        self._busy = Counter[Visitor]()
        """Turns that a visitor is taking or resting after."""
        self._waiting: dict[Visitor, deque[asyncio.Future[None]]] = {}

    def waiting(self, visitor: Visitor) -> int:
        return len(self._waiting.get(visitor, ()))

    def is_free_for(self, visitor: Visitor) -> bool:
        return self._running.total() < self.width and self._has_room(visitor)

    async def enter(self, visitor: Visitor) -> None:
        """Raises TooMany."""
        if self.is_free_for(visitor):
            self._begin(visitor)
            return
        called = asyncio.get_running_loop().create_future()
        if settings.RATE_LIMITS and self._queued[visitor.network] >= MOST_WAITING:
            raise TooMany(_("Too many requests from your network are waiting. Try again."))
        self._waiting.setdefault(visitor, deque()).append(called)
        self._queued[visitor.network] += 1
        try:
            await called
        except asyncio.CancelledError:
            if not called.cancelled():
                self.leave(visitor)
            raise

    def leave(self, visitor: Visitor, seconds: float = 0) -> None:
        """After a turn of that length."""
        count_down(self._running, visitor.network)
        if self._has_backlog(visitor) and interpreter.anyone_playing():
            asyncio.get_running_loop().call_later(min(LONGEST_REST, REST * seconds), self._wake, visitor)
            self._call_next()
        else:
            self._wake(visitor)

    def _wake(self, visitor: Visitor) -> None:
        count_down(self._busy, visitor)
        self._call_next()

    def _call_next(self) -> None:
        while self._waiting and self._running.total() < self.width:
            free = (each for each in self._waiting if self._has_room(each))
            if (visitor := next(free, None)) is None:
                return
            queue = self._waiting.pop(visitor)
            called = queue.popleft()
            count_down(self._queued, visitor.network)
            if queue:
                self._waiting[visitor] = queue
            if not called.cancelled():
                self._begin(visitor)
                called.set_result(None)

    def _begin(self, visitor: Visitor) -> None:
        self._running[visitor.network] += 1
        self._busy[visitor] += 1

    def _has_room(self, visitor: Visitor) -> bool:
        most = 1 if self._has_backlog(visitor) else self.for_each_visitor
        return self._running[visitor.network] < self.for_each_network and self._busy[visitor] < most

    def _has_backlog(self, visitor: Visitor) -> bool:
        return self.waiting(visitor) >= self.backlog and settings.RATE_LIMITS


def count_down(counts: Counter[Key], key: Key) -> None:
    counts[key] -= 1
    if not counts[key]:
        del counts[key]


def visitor_of(scope: dict[str, Any]) -> Visitor:
    headers = dict(scope["headers"])
    address = (scope.get("client") or [""])[0]
    return Visitor(network_of(address), headers.get(b"authorization") or headers.get(b"cookie", b""))


class Turn:
    """A place in a lane, which may be given up and taken again."""

    def __init__(self, lane: Lane, visitor: Visitor) -> None:
        self.lane, self.visitor = lane, visitor
        self._began: float | None = None

    async def take(self) -> None:
        """Raises TooMany."""
        await self.lane.enter(self.visitor)
        self._began = time.monotonic()

    def close(self) -> None:
        if self._began is not None:
            self.lane.leave(self.visitor, time.monotonic() - self._began)
            self._began = None


class BriefTurn(Turn):
    """For work on the event loop. Any that lasts must be waiting, so the turn ends by itself."""

    async def take(self) -> None:
        """Does nothing if it is held already."""
        if self._began is None and settings.RATE_LIMITS:
            await super().take()
            self._overdue = asyncio.get_running_loop().call_later(BRIEF_SECONDS, super().close)

    def close(self) -> None:
        """Once the tasks that the work has woken have run, since their drawing is part of its cost."""
        if self._began is not None:
            self._overdue.cancel()
            asyncio.get_running_loop().call_soon(super().close)
