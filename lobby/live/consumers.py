"""The socket behind a live page."""

import asyncio
import json
import logging
import time
from contextlib import closing, suppress
from typing import Any
from urllib.parse import parse_qs

from channels.consumer import get_handler_name
from channels.exceptions import StopConsumer
from channels.generic.websocket import AsyncWebsocketConsumer
from django.conf import settings
from django.db import Error as DatabaseError
from django.utils import translation
from django.utils.translation import gettext as _

from lobby.accounts.admission import COOKIE_SECONDS, player_topic, require_welcome
from lobby.accounts.identity import player_by_id, player_with_cookie
from lobby.core import hub
from lobby.core.database import in_db
from lobby.core.refusals import Forbidden, Invalid, NotFound, Refusal, TooMany, Unconfirmed
from lobby.guards import frames, sockets
from lobby.guards.turns import BriefTurn, visitor_of
from lobby.live import queues

log = logging.getLogger(__name__)

GONE = 4404
TOO_MANY = 4429
TRY_AGAIN = 4503


class PageConsumer(AsyncWebsocketConsumer):  # type: ignore[misc]
    """Subclasses fill in `opened`, `frame` and `closed`, and call `changed()` whenever the page is stale.

    One task draws and sends, so frames keep their order, and changes that come in a burst make one frame.
    """

    refresh_seconds: float | None = None
    """Draw at least this often, even with no news."""

    turn: BriefTurn
    """That of the message in hand."""

    player_id: str | None = None
    language = settings.LANGUAGE_CODE
    _drawing: asyncio.Task[None] | None = None
    _ticket: int | None = None
    _dismissed = False

    async def opened(self) -> None:
        """Subscribe to news. Raise NotFound or Forbidden to turn the viewer away."""

    async def frame(self) -> str:
        """What brings the page up to date, or nothing."""
        raise NotImplementedError

    async def received(self, message: dict[str, Any]) -> None:
        """Act on a message from the browser, or raise a Refusal."""
        raise Invalid(_("This page takes no moves."))

    def refused(self) -> None:
        """Called after a refusal has been sent."""

    async def closed(self) -> None:
        """Undo `opened`, however far it got."""

    def changed(self, _news: object = None) -> None:
        self._stale.set()

    async def identify(self) -> str | None:
        # Channels' session middleware would look at every frame sent, in case it had a cookie to set.
        key = self.scope["cookies"].get(settings.SESSION_COOKIE_NAME)
        player = await in_db(player_with_cookie, key) if key else None
        return player.pk if player else None

    async def send_json(self, **message: object) -> None:
        await self.send(json.dumps(message))

    async def __call__(self, scope: dict[str, Any], receive: Any, send: Any) -> None:
        """News arrives through the hub, so a socket needs no channel of its own.

        The stock loop makes a task for each message, and first waits its turn on a database thread.
        """
        self.scope, self.base_send = scope, send
        self._stale, self._pace = asyncio.Event(), sockets.Pace()
        self._queues, self._visitor = queues.present(), visitor_of(scope)
        self._opening = BriefTurn(self._queues.doors, self._visitor)
        try:
            with suppress(StopConsumer):
                while message := await receive():
                    await getattr(self, get_handler_name(message))(message)
        finally:
            if self._drawing:
                self._drawing.cancel()
            if self.player_id:
                hub.unsubscribe(player_topic(self.player_id), self._dismiss)
            with closing(BriefTurn(self._queues.doors, self._visitor)) as turn:
                try:
                    with suppress(TooMany):
                        await turn.take()
                finally:
                    await self._close()

    async def _close(self) -> None:
        with suppress(DatabaseError, Unconfirmed):
            await self.closed()
        if self._ticket:
            with suppress(DatabaseError):
                await in_db(sockets.release, self._ticket)

    def _admit(self) -> None:
        if self.player_id:
            require_welcome(player_by_id(self.player_id))
        self._ticket = sockets.admit((self.scope.get("client") or [""])[0], self.player_id)

    def _dismiss(self, _news: object) -> None:
        self._dismissed = True
        self._stale.set()

    async def _turn_away(self, refusal: TooMany) -> None:
        if self._drawing:
            self._drawing.cancel()
            self._drawing = None
        await self.refuse(refusal)
        await self.close(TOO_MANY)

    async def connect(self) -> None:
        asked = parse_qs(self.scope["query_string"].decode("latin-1")).get("lang", [""])[0]
        if asked in dict(settings.LANGUAGES):
            self.language = asked
        translation.activate(self.language)
        await self.accept()
        try:
            async with queues.turn_to_open(self._opening, self.greet):
                await self._open()
        except TooMany as refusal:
            await self._turn_away(refusal)
        except (NotFound, Forbidden):
            await self.close(GONE)
        except DatabaseError as error:
            log.warning("A socket could not open: %r", error)
            await self.close(TRY_AGAIN)
        else:
            await self.greet()
            self.changed()
            self._drawing = asyncio.create_task(self._draw())

    async def _open(self) -> None:
        self.player_id = await self.identify()
        if self.player_id:
            hub.subscribe(player_topic(self.player_id), self._dismiss)
        await in_db(self._admit)
        await self.opened()

    async def greet(self) -> None:
        await self.send_json(now=round(time.time() * 1000))

    async def pinged(self, revision: object) -> None:
        await self.greet()

    async def refuse(self, refusal: Refusal) -> None:
        await self.send_json(refused=str(refusal))

    async def receive(self, text_data: str | None = None, bytes_data: bytes | None = None) -> None:
        if self._drawing is None:
            return
        try:
            self._pace.count()
        except TooMany as refusal:
            await self._turn_away(refusal)
            return
        self.turn = BriefTurn(self._queues.messages, self._visitor._replace(credential=self.player_id))
        with closing(self.turn):
            try:
                await self._act_on(frames.parse(text_data))
            except Refusal as refusal:
                await self.turn.take()
                await self.refuse(refusal)
                self.refused()

    async def _act_on(self, message: dict[str, Any]) -> None:
        """A heartbeat at a page's own pace needs no turn."""
        if "ping" not in message or self._pace.hasty:
            await self.turn.take()
        if "ping" in message:
            await self.pinged(message["ping"])
        else:
            await self.received(message)

    async def _draw(self) -> None:
        try:
            while True:
                if self.refresh_seconds:
                    with suppress(TimeoutError):
                        async with asyncio.timeout(self.refresh_seconds):
                            await self._stale.wait()
                else:
                    await self._stale.wait()
                self._stale.clear()
                if self._dismissed:
                    raise Forbidden
                if frame := await self.frame():
                    await self.send(frame)
                self._opening.close()
        except (NotFound, Forbidden):
            if self.player_id and not self._dismissed:
                # The seat may just have passed to the account that this browser is signing in to.
                await asyncio.sleep(COOKIE_SECONDS)
            await self.close(GONE)
        except Exception:
            log.exception("A page could not be drawn")
            await self.close(TRY_AGAIN)
