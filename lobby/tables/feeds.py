"""The newest snapshot of each table that a socket in this process is showing."""

from collections.abc import Callable
from contextlib import suppress

from lobby.live import hub
from lobby.live.database import in_db
from lobby.refusals import NotFound
from lobby.tables import locking
from lobby.tables.models import Table
from lobby.tables.snapshot import Snapshot

CHECK_SECONDS = 2
BATCH = 500

Viewer = Callable[[], None]


class Feed:
    def __init__(self, table_id: str) -> None:
        self.table_id = table_id
        self.latest: Snapshot | None = None
        self.viewers: set[Viewer] = set()

    def offer(self, snapshot: Snapshot) -> None:
        """News may come twice or out of order; only a later revision counts."""
        if self.latest is None or snapshot.revision > self.latest.revision:
            self.latest = snapshot
            for viewer in self.viewers:
                viewer()

    def hear(self, news: str) -> None:
        self.offer(Snapshot.parse(news))

    async def reload(self) -> None:
        self.offer(await in_db(locking.read, self.table_id))


_feeds: dict[str, Feed] = {}


def follow(table_id: str, viewer: Viewer) -> Feed:
    if table_id not in _feeds:
        _feeds[table_id] = Feed(table_id)
        hub.subscribe(locking.table_topic(table_id), _feeds[table_id].hear)
    _feeds[table_id].viewers.add(viewer)
    return _feeds[table_id]


def unfollow(feed: Feed, viewer: Viewer) -> None:
    feed.viewers.discard(viewer)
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
                with suppress(NotFound):
                    await feed.reload()


def _revisions(table_ids: list[str]) -> list[tuple[str, int]]:
    return list(Table.objects.filter(pk__in=table_ids).values_list("pk", "revision"))
