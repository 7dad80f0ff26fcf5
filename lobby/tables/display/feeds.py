"""The newest snapshot of each table that a socket in this process is showing."""

import asyncio
from collections.abc import Callable
from contextlib import suppress

from lobby.core import hub
from lobby.core.database import in_db
from lobby.core.refusals import NotFound
from lobby.live.regions import Picture
from lobby.tables.display.screen import Screen, moved_on, screen_for
from lobby.tables.models import Table
from lobby.tables.play import locking
from lobby.tables.play.snapshot import Snapshot

CHECK_SECONDS = 2
BATCH = 500

Viewer = Callable[[], None]


class Feed:
    def __init__(self, table_id: str) -> None:
        self.table_id = table_id
        self.latest: Snapshot | None = None
        self.viewers: dict[Viewer, None] = {}
        """In the order in which they came, which mostly puts the players before a crowd."""
        self._screens: dict[tuple[str | None, str], Screen] = {}
        self._watched: dict[str, Picture] = {}
        self._loading = asyncio.Lock()

    def offer(self, snapshot: Snapshot) -> None:
        """News may come twice or out of order; only a later revision counts."""
        if self.latest is None or snapshot.revision > self.latest.revision:
            if self.latest and self.latest.setting != snapshot.setting:
                self._screens = {}
            self.latest, self._watched = snapshot, {}
            for viewer in self.viewers:
                viewer()

    def hear(self, news: Snapshot | str) -> None:
        self.offer(Snapshot.parse(news) if isinstance(news, str) else news)

    def picture(self, player_id: str | None, language: str) -> Picture:
        """Raises Forbidden for someone who may not watch. Spectators all see the same, so they share one."""
        assert self.latest
        seated = self.latest.seat_of(player_id) is not None
        # Someone who has lost their seat is told so, and cannot share. Nor can one let in to a sealed table.
        named = player_id and (player_id in self.latest.notices or player_id in self.latest.onlookers)
        viewer = player_id if seated or named else None
        if viewer is None and language in self._watched:
            return self._watched[language]
        before = self._screens.get((viewer, language))
        screen = moved_on(before, self.latest) if before else screen_for(self.latest, viewer)
        self._screens[viewer, language] = screen
        picture = Picture("tables/table.html", {"screen": screen}, language, screen.layout)
        if viewer is None:
            self._watched[language] = picture
        return picture

    async def load_for(self, player_id: str | None) -> None:
        """News keeps a feed fresh for those seated in it. Anyone else may have just sat down."""
        async with self._loading:
            if not self.latest or self.latest.seat_of(player_id) is None:
                await hub.subscribed()
                await self.reload()

    async def reload(self) -> None:
        self.offer(await in_db(locking.read, self.table_id))


_feeds: dict[str, Feed] = {}


def follow(table_id: str, viewer: Viewer) -> Feed:
    if table_id not in _feeds:
        _feeds[table_id] = Feed(table_id)
        hub.subscribe(locking.table_topic(table_id), _feeds[table_id].hear)
    _feeds[table_id].viewers[viewer] = None
    return _feeds[table_id]


def unfollow(feed: Feed, viewer: Viewer) -> None:
    feed.viewers.pop(viewer, None)
    if not feed.viewers:
        hub.unsubscribe(locking.table_topic(feed.table_id), feed.hear)
        del _feeds[feed.table_id]


async def catch_up() -> None:
    """Mend whatever the channel layer lost, with one query for many tables and none for each socket."""
    watched = list(_feeds)
    for start in range(0, len(watched), BATCH):
        for table_id, revision in await in_db(_revisions, watched[start : start + BATCH]):
            feed = _feeds.get(table_id)
            if feed and feed.latest and feed.latest.revision < revision:
                hub.missed(locking.table_topic(table_id))
                with suppress(NotFound):
                    await feed.reload()


def _revisions(table_ids: list[str]) -> list[tuple[str, int]]:
    return list(Table.objects.filter(pk__in=table_ids).values_list("pk", "revision"))
