"""A tournament's socket, and what tournaments add to the sockets of other pages."""

import asyncio
import time
from contextlib import suppress
from typing import Any
from urllib.parse import parse_qsl

from django.db import Error as DatabaseError
from django.template.loader import render_to_string
from django.urls import reverse
from django.utils.translation import get_language

from lobby.core import hub
from lobby.core.refusals import NotFound
from lobby.live.consumers import PageConsumer
from lobby.live.regions import fragment
from lobby.rooms.bulletins import Source
from lobby.rooms.consumers import HomeConsumer, RoomConsumer
from lobby.rooms.models import room_topic
from lobby.rooms.readings import read_since
from lobby.tables.consumers import TableConsumer
from lobby.tables.models import Status
from lobby.tournaments import digests, listings, locking, outlooks, parts, summonses

SUMMONS_SECONDS = 3.0
FRESH_SECONDS = 2.0
"""Without news, a read of a tournament this recent will do."""
SHORTEST_BEAT = 0.1
ENTRANTS_A_SECOND = 500
"""A larger field is drawn less often: every two seconds for 1,000."""

PUBLIC_SHELVES = Source(listings.public_shelves_in, batch=1)
OWN_SHELVES = Source(listings.own_shelves, seconds=8.0)
STARTING = Source(listings.starting_in, batch=1, seconds=8.0)


class Summoned(PageConsumer):
    """Sends {"summons": …} while a tournament's table waits for the viewer, and null once none does.

    News of the seating brings it at once. Each heartbeat looks too, in a read that the whole process shares.
    """

    _summons: tuple[str, str, str] | None = None
    _looking: asyncio.Task[None] | None = None
    _known_at = 0.0

    async def opened(self) -> None:
        self._known_at = time.monotonic()
        hub.subscribe(summonses.SEATED_TOPIC, self._seated)
        await super().opened()

    async def closed(self) -> None:
        hub.unsubscribe(summonses.SEATED_TOPIC, self._seated)
        if self._looking:
            self._looking.cancel()
        await super().closed()

    async def pinged(self, revision: object) -> None:
        await super().pinged(revision)
        if self.player_id and (self._looking is None or self._looking.done()):
            self.look()

    def _seated(self, players: str) -> None:
        if self.player_id and self.player_id in players:
            self._known_at = time.monotonic()
            self.look()

    def look(self, *only_for: str) -> None:
        # In a task of its own, so that no move waits behind the read.
        if self._looking:
            self._looking.cancel()
        self._looking = asyncio.create_task(self._look(*only_for))

    async def _look(self, *only_for: str) -> None:
        with suppress(DatabaseError):
            since = max(self._known_at, time.monotonic() - SUMMONS_SECONDS)
            outstanding = await read_since(since, summonses.outstanding, *only_for, short=True)
            summons = outstanding.get(self.player_id or "")
            if summons and summons[0] == self.scope["url_route"]["kwargs"].get("table_id"):
                summons = None
            if summons != self._summons:
                self._summons = summons
                await self.send_json(summons=summons and _message(*summons))


def _message(table_id: str, tournament_id: str, name: str) -> dict[str, str]:
    return {"url": reverse("tables:table", args=[table_id]), "tournament": tournament_id, "name": name}


async def next_beat(entrants: int) -> None:
    """All of a tournament's sockets wake on the same beat, so any burst of news costs one read."""
    beat = SHORTEST_BEAT + entrants / ENTRANTS_A_SECOND
    await asyncio.sleep(beat - time.monotonic() % beat)


class TableWithOutlook(TableConsumer):
    """Sends {"outlook": …}: what the tournament holds next for a viewer who has no more to play here."""

    _following: asyncio.Task[None] | None = None
    _news_at = 0.0

    async def frame(self) -> str:
        frame = await super().frame()
        assert self.feed and self.feed.latest
        table = self.feed.latest
        if table.event and self.player_id:
            seat = table.seat_of(self.player_id)
            playing = table.status == Status.PLAYING and seat is not None and not table.seats[seat].exit
            if not playing and not self._following:
                self._following = asyncio.create_task(self._follow(table.event))
            elif playing and self._following:
                self._following.cancel()
                self._following = None
                await self.send_json(outlook="")
        return frame

    async def closed(self) -> None:
        if self._following:
            self._following.cancel()
        await super().closed()

    async def _follow(self, tournament_id: str) -> None:
        news, topic, said = asyncio.Event(), locking.tournament_topic(tournament_id), None

        def hear(_news: object = None) -> None:
            self._news_at = time.monotonic()
            news.set()

        hub.subscribe(topic, hear)
        hear()
        try:
            while True:
                with suppress(TimeoutError):
                    await asyncio.wait_for(news.wait(), SUMMONS_SECONDS)
                news.clear()
                with suppress(DatabaseError, NotFound):
                    since = max(self._news_at, time.monotonic() - FRESH_SECONDS)
                    digest = await read_since(since, digests.read, tournament_id)
                    if said != (said := outlooks.words(digest, self.table_id, self.player_id)):
                        await self.send_json(outlook=said)
                    await next_beat(len(digest.teams))
        finally:
            hub.unsubscribe(topic, hear)


class HomeWithTournaments(HomeConsumer):
    async def opened(self) -> None:
        await super().opened()
        self.starting = self.reader.follow(STARTING, self.room_ids, *map(room_topic, self.room_ids))

    def parts(self) -> str:
        return super().parts() + self.part("tournaments/starting.html", starting=self.starting.value)


class RoomWithTournaments(RoomConsumer):
    _shelved: object = None

    async def opened(self) -> None:
        await super().opened()
        self.public = self.reader.follow(PUBLIC_SHELVES, self.room.pk, room_topic(self.room.pk))
        self.mine = self.reader.follow(OWN_SHELVES, (self.room.pk, self.player_id))

    def parts(self) -> str:
        shelves = self.mine.value, self.public.value
        if shelves == self._shelved:
            return super().parts()
        self._shelved = shelves
        return super().parts() + self.part(
            "tournaments/section.html", **listings.section(self.room, *shelves)
        )


class TournamentConsumer(Summoned):
    refresh_seconds = 3.0
    digest: digests.Digest | None = None

    @property
    def tournament_id(self) -> str:
        return str(self.scope["url_route"]["kwargs"]["tournament_id"])

    async def opened(self) -> None:
        self.news_at = time.monotonic()
        self.sent: dict[str, dict[str, Any]] = {}
        self.choice = parts.Choice.of(dict(parse_qsl(self.scope["query_string"].decode("latin-1"))))
        self.shown: dict[str, str] = {}
        hub.subscribe(locking.tournament_topic(self.tournament_id), self.changed)
        await super().opened()

    async def closed(self) -> None:
        hub.unsubscribe(locking.tournament_topic(self.tournament_id), self.changed)
        await super().closed()

    def changed(self, _news: object = None) -> None:
        self.news_at = time.monotonic()
        super().changed()

    async def frame(self) -> str:
        if self.digest:
            await next_beat(len(self.digest.teams))
        since = max(self.news_at, time.monotonic() - FRESH_SECONDS)
        digest = await read_since(since, digests.read, self.tournament_id)
        if digest is self.digest:
            return ""
        you = digests.you(digest, self.player_id)
        if self.digest is None and you.table and self.player_id:
            self.look(self.player_id)
        self.digest, variant = digest, (self.choice, get_language(), you.organiser)
        shared = digest.drawn.get(variant) or await read_since(0, parts.shared, digest, *variant)
        changed = [fragment(html) for name, html in shared.items() if self.shown.get(name) != html]
        self.shown = shared
        own = parts.personal(digest, self.choice, self.player_id)
        changed += [
            fragment(render_to_string(f"tournaments/parts/{name}.html", context))
            for name, context in own.items()
            if self.sent.get(name) != context
        ]
        self.sent |= own
        return "".join(changed)
