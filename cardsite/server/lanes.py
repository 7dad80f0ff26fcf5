"""How many requests may run at once.

A running request has a thread and a database connection. The lanes together leave the connections that
sockets and the worker need, and no network can fill a lane.
"""

import re
from contextlib import ExitStack, closing
from typing import Any

from django.conf import settings

from cardsite.server import answers
from lobby.core import cores, interpreter
from lobby.core.refusals import TooMany
from lobby.guards.turns import BriefTurn, Lane, Turn, Visitor, visitor_of

PLAY = re.compile(r"/api/v1/tables/\w+(/moves|/return)?|/t/\w+/return/")
HINTS = re.compile(r"/api/v1/tables/\w+/hint")
DOWNLOADS = re.compile(r".*/(deals\.\w+|original)|/me/data/")
URGENT = "cardsite.urgent"
"""In the scope of a request whose thread need not give way to moves."""


class ThreadTurn(Turn):
    def __init__(self, lane: Lane, visitor: Visitor) -> None:
        super().__init__(lane, visitor)
        self._sharing = ExitStack()

    async def take(self) -> None:
        await super().take()
        self._sharing.enter_context(interpreter.shared())

    def close(self) -> None:
        self._sharing.close()
        super().close()


def give_way_to_moves(scope: dict[str, Any], **_signal: Any) -> None:
    """On the request's own thread."""
    if interpreter.anyone_playing() and not scope.get(URGENT):
        cores.give_way()


class LightLane:
    """An ASGI application around one that answers with no thread or connection of its own."""

    def __init__(self, application: Any) -> None:
        self.application, self.lane = application, Lane(for_each_network=2, backlog=24)

    async def __call__(self, scope: dict[str, Any], receive: Any, send: Any) -> None:
        try:
            with closing(BriefTurn(self.lane, visitor_of(scope))) as turn:
                await turn.take()
                await self.application(scope, receive, send)
        except TooMany as refusal:
            await answers.refuse(scope, send, refusal)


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
            lane, visitor = self._lane_for(scope), visitor_of(scope)
            with closing(ThreadTurn(lane, visitor)) as turn:
                await turn.take()
                urgent = lane is self.play and not lane.waiting(visitor)
                await self.application(scope | {URGENT: urgent}, receive, send)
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
        turn = ThreadTurn(self.files, visitor)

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
