"""The table's socket: moves in, and this viewer's own screen out."""

import asyncio
import logging
from contextlib import suppress
from typing import Any

from django.db import Error as DatabaseError
from django.utils.translation import gettext as _

from lobby import ids
from lobby.core.database import in_db
from lobby.core.refusals import Conflict, NotFound, Refusal, Unavailable
from lobby.live.consumers import PageConsumer
from lobby.live.regions import Painter
from lobby.tables.display import feeds
from lobby.tables.play import hints, moves, spared_clocks
from lobby.tables.seats import presence

log = logging.getLogger(__name__)

_seated: dict[int, "TableConsumer"] = {}


class TableConsumer(PageConsumer):
    feed: feeds.Feed | None = None
    connection_id: int | None = None
    drawn_revision = 0
    pinged_revision = 0
    hinting: asyncio.Task[None] | None = None

    @property
    def table_id(self) -> str:
        return str(self.scope["url_route"]["kwargs"]["table_id"])

    async def opened(self) -> None:
        if not ids.is_id(self.table_id):
            raise NotFound
        self.painter = Painter()
        self.feed = feeds.follow(self.table_id, self.changed)
        await self.feed.load_for(self.player_id)

    async def frame(self) -> str:
        assert self.feed and self.feed.latest
        if (
            self.connection_id is None
            and self.player_id
            and self.feed.latest.seat_of(self.player_id) is not None
        ):
            self.connection_id = await in_db(presence.arrive, self.table_id, self.player_id)
            _seated[self.connection_id] = self
        self.drawn_revision = self.feed.latest.revision
        return self.draw(self.feed)

    def draw(self, feed: feeds.Feed) -> str:
        return self.painter.frame(feed.picture(self.player_id, self.language))

    async def received(self, message: dict[str, Any]) -> None:
        assert self.feed
        if "randomness" in message:
            await self.add_randomness(message.get("hash"), message["randomness"])
            return
        if "hint" in message:
            await self.ask_for_hint(message["hint"])
            return
        try:
            fields = (message.get(name) for name in ("version", "action", "alert"))
            with spared_clocks.moving(self.table_id):
                table = await in_db(moves.move, self.table_id, self.player_id, *fields)
        except DatabaseError as error:
            log.error("A move could not be saved: %s", type(error).__name__)
            raise Unavailable(_("Your move was not made: the server could not save it. Try again.")) from None
        self.drop_hint()
        await self.acknowledge(table.version)
        self.feed.offer(table)

    async def add_randomness(self, hash: object, randomness: object) -> None:
        """Coming too late is ordinary, and nothing that a player need be told."""
        with suppress(Conflict, DatabaseError):
            await in_db(moves.add_randomness_once, self.table_id, self.player_id, hash, randomness)
            await self.send_json(added=randomness, hash=hash)

    async def ask_for_hint(self, version: object) -> None:
        """In a task of its own, since a socket takes its messages one at a time."""
        self.drop_hint()
        self.hinting = asyncio.create_task(self.send_hint(version))

    async def send_hint(self, version: object) -> None:
        """Not sent as a refusal when there is none: the page would take that for its move's."""
        token = None
        try:
            hint = await hints.answer(await in_db(hints.ask, self.table_id, self.player_id, version))
            token, reason = hint.token, hint.reason.render(_)
        except Refusal as refusal:
            reason = str(refusal)
        except Exception as error:
            log.error("A hint failed: %s", type(error).__name__)
            reason = str(hints.no_hint())
        await self.send_json(hint=token, version=version if type(version) is int else None, reason=reason)

    def drop_hint(self) -> None:
        if self.hinting:
            self.hinting.cancel()

    async def acknowledge(self, version: int) -> None:
        await self.send_json(ack=version)

    async def pinged(self, revision: object) -> None:
        await super().pinged(revision)
        # Frames may be on their way, so a page is stale only if it lacks what was sent before its last ping.
        if isinstance(revision, int) and 0 < revision < self.pinged_revision:
            await self.turn.take()
            self.redraw()
        self.pinged_revision = self.drawn_revision

    def refused(self) -> None:
        self.redraw()

    def redraw(self) -> None:
        self.painter.forget()
        self.changed()

    async def closed(self) -> None:
        self.drop_hint()
        if self.feed:
            feeds.unfollow(self.feed, self.changed)
        if self.connection_id and self.player_id:
            _seated.pop(self.connection_id, None)
            await in_db(presence.depart, self.table_id, self.player_id, self.connection_id)


async def reconcile_players() -> None:
    for swept in await in_db(presence.reconcile, list(_seated)):
        if consumer := _seated.pop(swept, None):
            consumer.connection_id = None
            consumer.changed()
