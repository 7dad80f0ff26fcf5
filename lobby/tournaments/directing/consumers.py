"""The director's live page, and what the director adds to a table's socket."""

import asyncio
import time
from contextlib import suppress
from urllib.parse import parse_qs

from django.db import Error as DatabaseError
from django.template.loader import render_to_string

from lobby.core import hub
from lobby.core.database import in_db
from lobby.core.refusals import NotFound
from lobby.live.regions import fragment
from lobby.rooms.readings import read_since
from lobby.tables.consumers import TableConsumer
from lobby.tournaments import locking, organising
from lobby.tournaments.consumers import FRESH_SECONDS, Summoned, next_beat
from lobby.tournaments.directing import floor, messages, views

SHOWN_AT_A_TABLE = 2
LOOK_SECONDS = 10.0
"""News comes at once. Looking is for when it is lost."""


class FloorConsumer(Summoned):
    refresh_seconds = 2.0
    shown, news_at, entrants = "", 0.0, 0

    @property
    def tournament_id(self) -> str:
        return str(self.scope["url_route"]["kwargs"]["tournament_id"])

    async def opened(self) -> None:
        self.page = parse_qs(self.scope["query_string"].decode("latin-1")).get("page", [""])[0]
        await in_db(lambda: organising.require_organiser(locking.read(self.tournament_id), self.player_id))
        hub.subscribe(locking.tournament_topic(self.tournament_id), self.hear)
        await super().opened()

    async def closed(self) -> None:
        hub.unsubscribe(locking.tournament_topic(self.tournament_id), self.hear)
        await super().closed()

    def hear(self, _news: object) -> None:
        self.news_at = time.monotonic()
        self.changed()

    async def frame(self) -> str:
        if self.shown:
            await next_beat(self.entrants)
        since = max(self.news_at, time.monotonic() - FRESH_SECONDS)
        seen = await read_since(since, floor.read, self.tournament_id, self.player_id)
        self.entrants = len(seen.tables) * len(seen.tournament.sides)
        page = views.page_of_tables(seen, self.page).number
        before, self.shown = self.shown, await read_since(0, _drawn, seen, page, self.language)
        return "" if self.shown == before else self.shown


def _drawn(seen: floor.Floor, page: int, _language: str) -> str:
    return fragment(render_to_string("tournaments/directing/floor.html", views.floor_context(seen, page)))


class TableWithDirector(TableConsumer):
    """At a tournament's table, sends {"director": …}: announcements, and calls that are unanswered."""

    _listening: asyncio.Task[None] | None = None

    async def frame(self) -> str:
        frame = await super().frame()
        assert self.feed and self.feed.latest
        if self.feed.latest.event and not self._listening:
            self._listening = asyncio.create_task(self._listen(self.feed.latest.event))
        return frame

    async def closed(self) -> None:
        if self._listening:
            self._listening.cancel()
        await super().closed()

    async def _listen(self, tournament_id: str) -> None:
        news, topic, heard_at = asyncio.Event(), messages.topic(tournament_id), time.monotonic()
        said = self._for_this_viewer(messages.Noticeboard((), {}, frozenset()))

        def hear(_news: object = None) -> None:
            nonlocal heard_at
            heard_at = time.monotonic()
            news.set()

        hub.subscribe(topic, hear)
        try:
            while True:
                news.clear()
                with suppress(DatabaseError, NotFound):
                    since = max(heard_at, time.monotonic() - LOOK_SECONDS)
                    board = await read_since(since, messages.noticeboard, tournament_id, short=True)
                    if said != (said := self._for_this_viewer(board)):
                        await self.send_json(director=said)
                with suppress(TimeoutError):
                    await asyncio.wait_for(news.wait(), LOOK_SECONDS)
        finally:
            hub.unsubscribe(topic, hear)

    def _for_this_viewer(self, board: messages.Noticeboard) -> dict[str, object]:
        assert self.feed and self.feed.latest
        seated = self.feed.latest.seat_of(self.player_id) is not None
        audiences = (None, self.table_id) if seated else (None,)
        heard = [
            {"id": each.id, "text": each.text} for each in board.announcements if each.table_id in audiences
        ]
        return {
            "announcements": heard[-SHOWN_AT_A_TABLE:],
            "called": seated and self.table_id in board.calls,
            "calling": list(board.calls.values()) if self.player_id in board.organisers else [],
        }
