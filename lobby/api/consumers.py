"""The table's socket for programs. Every frame is the table, or a refusal that a fresh table follows."""

from contextlib import suppress
from io import BytesIO
from typing import Any

from django.core.handlers.asgi import ASGIRequest
from django.db import Error as DatabaseError

from lobby.api import serialising, tokens
from lobby.chat import visits
from lobby.core.database import in_db
from lobby.core.refusals import Conflict, Forbidden, Refusal
from lobby.live.consumers import TRY_AGAIN
from lobby.live.queues import refuse_handshake
from lobby.tables.consumers import TableConsumer
from lobby.tables.display.feeds import Feed
from lobby.tables.display.screen import screen_for


class ApiTableConsumer(TableConsumer):
    holder_id: str | None = None
    last_sent = ""

    async def connect(self) -> None:
        scheme = "https" if self.scope.get("scheme") == "wss" else "http"
        self.handshake = ASGIRequest({**self.scope, "method": "GET", "scheme": scheme}, BytesIO())
        try:
            player = await in_db(tokens.holder, self.handshake.headers.get("Authorization"))
        except Refusal:
            await refuse_handshake(self.scope, self.base_send)
        except DatabaseError:
            # A refused handshake would tell the program that its token is bad.
            await self.accept()
            await self.close(TRY_AGAIN)
        else:
            self.holder_id = player.id if player else None
            await super().connect()

    async def identify(self) -> str | None:
        return self.holder_id

    async def opened(self) -> None:
        await super().opened()
        self.url = serialising.page_of(self.handshake, self.table_id)

    def draw(self, feed: Feed) -> str:
        assert feed.latest
        screen = screen_for(feed.latest, self.player_id)
        watching = screen.seat is None
        visits.place(self, visits.Visitor(None, self.table_id, self.player_id) if watching else None)
        before, self.last_sent = self.last_sent, serialising.table_of(screen, self.url).model_dump_json()
        return "" if self.last_sent == before else self.last_sent

    async def received(self, message: dict[str, Any]) -> None:
        if self.player_id is None:
            raise tokens.missing()
        await super().received(message)

    async def refuse(self, refusal: Refusal) -> None:
        await self.send_json(detail=str(refusal), status=refusal.status)
        if not (self.feed and self.feed.latest):
            return
        if isinstance(refusal, Conflict):
            # The move that got in first may have been made in another process, and not be heard of here yet.
            with suppress(DatabaseError):
                await self.feed.reload()
        # Sent from here, since the drawing task would answer a burst of refusals with a single table.
        self.last_sent = ""
        with suppress(Forbidden):
            await self.send(self.draw(self.feed))

    def refused(self) -> None:
        """`refuse` has sent the table already."""

    async def greet(self) -> None:
        """Deadlines are absolute, so a program needs no clock frame."""

    async def add_randomness(self, hash: object, randomness: object) -> None:
        """Programs add theirs over HTTP, so here this is just a message that is not a move."""
        await self.received({})

    async def ask_for_hint(self, version: object) -> None:
        """Programs ask over HTTP too."""
        await self.received({})

    async def acknowledge(self, version: int) -> None:
        """The next table, with its higher version, is the acknowledgement."""

    async def pinged(self, revision: object) -> None:
        """A page's heartbeat is, here, just a message that is not a move."""
        await self.received({})

    async def closed(self) -> None:
        visits.place(self, None)
        await super().closed()
