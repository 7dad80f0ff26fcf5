"""How many requests may run at once, and whose turn is next.

A running request has a thread and a database connection. The lanes together leave the four connections
that sockets and the worker need, and no network can fill a lane.
"""

import asyncio
import math
import re
import time
from collections import Counter, deque
from contextlib import ExitStack, closing
from typing import Any, NamedTuple, TypeVar

from django.conf import settings
from django.utils.translation import gettext as _

from cardsite.server import answers, interpreter
from lobby.core.refusals import TooMany
from lobby.guards.limits import network_of
from lobby.tables.play import spared_clocks

MOST_WAITING = 1000
"""For one network in one lane."""
REST, LONGEST_REST = 5, 2.0

PLAY = re.compile(r"/api/v1/tables/\w+(/moves|/return)?|/t/\w+/return/")
HINTS = re.compile(r"/api/v1/tables/\w+/hint")
DOWNLOADS = re.compile(r".*/(deals\.\w+|original)|/me/data/")

Key = TypeVar("Key")


class Visitor(NamedTuple):
    network: str
    credential: bytes
    """A token or cookies, unchecked. It only shares out the turns of one network."""


class Lane:
    """Visitors take turns, one request each.

    A visitor with a `backlog` waiting runs one at a time. While people are playing they also rest after each,
    for REST times as long as that took, and LONGEST_REST seconds at most. Their neighbours need not.
    """

    def __init__(self, width: int, for_each_network: int, backlog: float = math.inf) -> None:
        self.width, self.for_each_network, self.backlog = width, for_each_network, backlog
        self._running, self._queued = Counter[str](), Counter[str]()
        self._busy = Counter[Visitor]()
        """Turns that a visitor is taking or resting after."""
        self._waiting: dict[Visitor, deque[asyncio.Future[None]]] = {}

    async def enter(self, visitor: Visitor) -> None:
        """Raises TooMany."""
        called = asyncio.get_running_loop().create_future()
        if settings.RATE_LIMITS and self._queued[visitor.network] >= MOST_WAITING:
            raise TooMany(_("Too many requests from your network are waiting. Try again."))
        self._waiting.setdefault(visitor, deque()).append(called)
        self._queued[visitor.network] += 1
        self._call_next()
        try:
            await called
        except asyncio.CancelledError:
            if not called.cancelled():
                self.leave(visitor)
            raise

    def leave(self, visitor: Visitor, seconds: float = 0) -> None:
        """After a turn of that length."""
        count_down(self._running, visitor.network)
        if self._has_backlog(visitor) and spared_clocks.anyone_playing():
            asyncio.get_running_loop().call_later(min(LONGEST_REST, REST * seconds), self._wake, visitor)
            self._call_next()
        else:
            self._wake(visitor)

    def _wake(self, visitor: Visitor) -> None:
        count_down(self._busy, visitor)
        self._call_next()

    def _call_next(self) -> None:
        while self._running.total() < self.width:
            free = (each for each in self._waiting if self._has_room(each))
            if (visitor := next(free, None)) is None:
                return
            queue = self._waiting.pop(visitor)
            called = queue.popleft()
            count_down(self._queued, visitor.network)
            if queue:
                self._waiting[visitor] = queue
            if not called.cancelled():
                self._running[visitor.network] += 1
                self._busy[visitor] += 1
                called.set_result(None)

    def _has_room(self, visitor: Visitor) -> bool:
        held_back = self._busy[visitor] and self._has_backlog(visitor)
        return self._running[visitor.network] < self.for_each_network and not held_back

    def _has_backlog(self, visitor: Visitor) -> bool:
        return settings.RATE_LIMITS and len(self._waiting.get(visitor, ())) >= self.backlog


def count_down(counts: Counter[Key], key: Key) -> None:
    counts[key] -= 1
    if not counts[key]:
        del counts[key]


def visitor_of(scope: dict[str, Any]) -> Visitor:
    headers = dict(scope["headers"])
    address = (scope.get("client") or [""])[0]
    return Visitor(network_of(address), headers.get(b"authorization") or headers.get(b"cookie", b""))


class Turn:
    """One request's place in a lane, which it may give up and take again."""

    def __init__(self, lane: Lane, visitor: Visitor) -> None:
        self.lane, self.visitor, self._held = lane, visitor, ExitStack()

    async def take(self) -> None:
        await self.lane.enter(self.visitor)
        began = time.monotonic()
        self._held.callback(lambda: self.lane.leave(self.visitor, time.monotonic() - began))
        self._held.enter_context(interpreter.shared_finely())

    def close(self) -> None:
        self._held.close()


class Lanes:
    """An ASGI application around Django's."""

    def __init__(self, application: Any) -> None:
        self.application = application
        self.play, self.pages, self.files, self.hints = Lane(3, 2), Lane(4, 2, 6), Lane(3, 1, 2), Lane(2, 1)
        self.begun_downloads = Lane(200, 8)

    async def __call__(self, scope: dict[str, Any], receive: Any, send: Any) -> None:
        try:
            if DOWNLOADS.fullmatch(scope["path"]):
                await self._download(scope, receive, send)
                return
            with closing(Turn(self._lane_for(scope), visitor_of(scope))) as turn:
                await turn.take()
                await self.application(scope, receive, send)
        except TooMany as refusal:
            await answers.refuse(scope, send, refusal)

    def _lane_for(self, scope: dict[str, Any]) -> Lane:
        path = scope["path"]
        if PLAY.fullmatch(path):
            return self.play
        if path in settings.UPLOAD_LIMITS and scope["method"] == "POST":
            return self.files
        return self.hints if HINTS.fullmatch(path) else self.pages

    async def _download(self, scope: dict[str, Any], receive: Any, send: Any) -> None:
        """Each piece is a turn, so a long download delays no short one, and a slow reader nobody."""
        visitor = visitor_of(scope)
        turn = Turn(self.files, visitor)

        async def between_turns(message: dict[str, Any]) -> None:
            if not message.get("more_body"):
                await send(message)
                return
            turn.close()
            await send(message)
            await turn.take()

        await self.begun_downloads.enter(visitor)
        try:
            await turn.take()
            await self.application(scope, receive, between_turns)
        finally:
            turn.close()
            self.begun_downloads.leave(visitor)
