"""A tournament's socket, and what tournaments add to the sockets of other pages."""

import asyncio
import time
from contextlib import suppress
from urllib.parse import parse_qsl

from django.db import Error as DatabaseError
from django.urls import reverse
from django.utils.translation import get_language

from lobby.chat.consumers import RoomWithPeople, TableWithChat
from lobby.live import hub
from lobby.live.consumers import PageConsumer
from lobby.live.regions import fragment
from lobby.rooms.consumers import HomeConsumer, ListConsumer
from lobby.rooms.readings import read_since
from lobby.tournaments import digests, listings, locking, parts, summonses

SUMMONS_SECONDS = 3.0
OWN_LIST_SECONDS = 8.0
SHORTEST_BEAT = 0.1
ENTRANTS_A_SECOND = 500
"""A larger field is drawn less often: every two seconds for 1,000."""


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
            summons = (await read_since(since, summonses.outstanding, *only_for)).get(self.player_id or "")
            if summons and summons[0] == self.scope["url_route"]["kwargs"].get("table_id"):
                summons = None
            if summons != self._summons:
                self._summons = summons
                await self.send_json(summons=summons and _message(*summons))


def _message(table_id: str, tournament_id: str, name: str) -> dict[str, str]:
    return {"url": reverse("tables:table", args=[table_id]), "tournament": tournament_id, "name": name}


class HomeWithTournaments(Summoned, HomeConsumer):
    pass


class TableWithTournaments(Summoned, TableWithChat):
    pass


class RoomWithTournaments(Summoned, RoomWithPeople):
    async def frame(self) -> str:
        room_id, slug = self.room_ids[0], self.scope["url_route"]["kwargs"]["slug"]
        public = await read_since(self.lately(self.news_at), listings.public_shelves, room_id)
        # Nobody else shares this read, so a busy room's news does not hurry it.
        since = max(self.opened_at, time.monotonic() - OWN_LIST_SECONDS)
        mine = await read_since(since, listings.shelf, room_id, "mine", self.player_id)
        section = self.part("tournaments/section.html", slug=slug, shelves=listings.arranged(mine, public))
        return await super().frame() + section


class TournamentConsumer(Summoned, ListConsumer):
    rest_seconds = 0.0
    digest: digests.Digest | None = None

    @property
    def tournament_id(self) -> str:
        return str(self.scope["url_route"]["kwargs"]["tournament_id"])

    async def opened(self) -> None:
        self.follow([])
        self.choice = parts.Choice.of(dict(parse_qsl(self.scope["query_string"].decode("latin-1"))))
        self.shown: dict[str, str] = {}
        hub.subscribe(locking.tournament_topic(self.tournament_id), self.changed)
        await super().opened()

    async def closed(self) -> None:
        hub.unsubscribe(locking.tournament_topic(self.tournament_id), self.changed)
        await super().closed()

    async def frame(self) -> str:
        if self.digest:
            # All of a tournament's sockets wake on the same beat, so any burst of news costs one read.
            beat = SHORTEST_BEAT + len(self.digest.teams) / ENTRANTS_A_SECOND
            await asyncio.sleep(beat - time.monotonic() % beat)
        digest = await read_since(
            self.lately(max(self.news_at, self.opened_at)), digests.read, self.tournament_id
        )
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
        return "".join(changed + [self.part(f"tournaments/parts/{name}.html", **own[name]) for name in own])
