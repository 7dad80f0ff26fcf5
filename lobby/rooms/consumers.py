"""The sockets of the first page and of a room."""

import time
from collections.abc import Iterable
from typing import Any
from urllib.parse import parse_qs

from django.template.loader import render_to_string

from lobby.live import hub
from lobby.live.consumers import PageConsumer
from lobby.live.database import in_db
from lobby.live.regions import fragment
from lobby.refusals import NotFound
from lobby.rooms import listings
from lobby.rooms.readings import read_since

FRESH_SECONDS = 2.0
"""Without news, a read this recent will do."""


class ListConsumer(PageConsumer):
    refresh_seconds = 3.0
    rest_seconds = 0.5

    room_ids: tuple[int, ...] = ()
    news_at = 0.0

    def follow(self, room_ids: Iterable[int]) -> None:
        self.room_ids = tuple(room_ids)
        self.opened_at = time.monotonic()
        self.sent: dict[object, dict[str, Any]] = {}
        for room_id in self.room_ids:
            hub.subscribe(f"room.{room_id}", self.changed)

    async def closed(self) -> None:
        for room_id in self.room_ids:
            hub.unsubscribe(f"room.{room_id}", self.changed)

    def changed(self, _news: object = None) -> None:
        self.news_at = time.monotonic()
        super().changed()

    def lately(self, but_after: float) -> float:
        return max(but_after, time.monotonic() - FRESH_SECONDS)

    def part(self, template_name: str, key: object = None, **context: Any) -> str:
        """One element of the page, or nothing if this browser already has it."""
        if self.sent.get((template_name, key)) == context:
            return ""
        self.sent[template_name, key] = context
        return fragment(render_to_string(template_name, context))


class HomeConsumer(ListConsumer):
    async def opened(self) -> None:
        self.follow(await in_db(lambda: list(listings.open_rooms().values_list("pk", flat=True))))

    async def frame(self) -> str:
        counts = await read_since(self.lately(self.news_at), listings.counts)
        # Nobody else shares this read, so a busy room's news does not hurry it.
        mine = await read_since(self.lately(self.opened_at), listings.my_tables, self.player_id)
        return self.part("rooms/my_tables.html", mine=mine) + "".join(
            self.part("rooms/counts.html", pk, room_id=pk, counts=counts.get(pk, listings.Counts()))
            for pk in self.room_ids
        )


class RoomConsumer(ListConsumer):
    async def opened(self) -> None:
        room = await in_db(listings.open_rooms().filter(slug=self.scope["url_route"]["kwargs"]["slug"]).first)
        if room is None:
            raise NotFound
        self.page = parse_qs(self.scope["query_string"].decode("latin-1")).get("page", ["1"])[0]
        self.follow([room.pk])

    async def frame(self) -> str:
        listing = await read_since(self.lately(self.news_at), listings.listing, self.room_ids[0], self.page)
        return self.part(
            "rooms/tables.html", listing=listing, room_id=self.room_ids[0], viewer=self.player_id
        )
