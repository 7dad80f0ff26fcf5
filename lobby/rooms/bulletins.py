"""What the lobby's open pages show, read once for all of them on one beat.

A bulletin is one key of one source: a page of a room's list, say, or a player's own tables. Each beat reads
those that have had news or have grown old, many keys to a query, and wakes the readers of those that changed.
"""

import asyncio
import logging
import time
from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from django.db import Error as DatabaseError

from lobby.core import hub
from lobby.core.database import aside

log = logging.getLogger(__name__)

BEAT_SECONDS = 0.5
"""The rest after a beat. Whatever news comes during it makes one frame."""
WOKEN_AT_ONCE = 20
# Long enough for a database thread to get the interpreter, which merely yielding to the loop is not.
BREATH_SECONDS = 0.001

K = TypeVar("K", bound=Hashable)
V = TypeVar("V")


@dataclass(frozen=True, eq=False)
class Source(Generic[K, V]):
    read: Callable[[Sequence[K]], Mapping[K, V]]
    """Runs on a database thread, and answers for every key. Answers compare by value, untranslated."""
    batch: int = 200
    """The most keys in one read, since other reads wait behind it."""
    seconds: float = 3.0
    """Read this often even with no news."""


class Bulletin(Generic[V]):
    value: V
    """The same object for as long as it is equal."""

    def __init__(self, source: Source[Any, V], key: Hashable, topics: Sequence[str]) -> None:
        self.source, self.key, self.topics = source, key, topics
        self.readers: set[Reader] = set()
        self.stale = True

    def outdate(self, _news: object = None) -> None:
        self.stale = True
        assert _beat
        _beat.news.set()

    def offer(self, value: V) -> bool:
        """Says whether it is a change."""
        if changed := not hasattr(self, "value") or value != self.value:
            self.value = value
        return changed


class Reader:
    """One socket. It is first woken, and `ready`, when all that it follows has been read since it came."""

    def __init__(self, wake: Callable[[], None]) -> None:
        self.wake, self.ready = wake, False
        self.bulletins: set[Bulletin[Any]] = set()

    def follow(self, source: Source[K, V], key: K, *topics: str) -> Bulletin[V]:
        """News on any of `topics` has it read on the next beat. A key always comes with the same topics."""
        global _beat
        _beat = _beat or _Beat()
        if (source, key) not in _beat.bulletins:
            new = _beat.bulletins[source, key] = Bulletin(source, key, topics)
            for topic in topics:
                hub.subscribe(topic, new.outdate)
        bulletin = _beat.bulletins[source, key]
        bulletin.readers.add(self)
        bulletin.outdate()
        self.bulletins.add(bulletin)
        self.ready = False
        _beat.newcomers.add(self)
        return bulletin

    def leave(self) -> None:
        global _beat
        if _beat is None:
            return
        _beat.newcomers.discard(self)
        while self.bulletins:
            bulletin = self.bulletins.pop()
            bulletin.readers.discard(self)
            if not bulletin.readers:
                del _beat.bulletins[bulletin.source, bulletin.key]
                for topic in bulletin.topics:
                    hub.unsubscribe(topic, bulletin.outdate)
        if not _beat.bulletins:
            _beat.task.cancel()
            _beat = None


class _Beat:
    """Runs for as long as this process has a reader."""

    def __init__(self) -> None:
        self.bulletins: dict[tuple[Source[Any, Any], Hashable], Bulletin[Any]] = {}
        self.newcomers: set[Reader] = set()
        self.read_at: dict[Source[Any, Any], float] = {}
        self.news = asyncio.Event()
        self.task = asyncio.create_task(self._run())

    async def _run(self) -> None:
        while True:
            with suppress(TimeoutError):
                async with asyncio.timeout(BEAT_SECONDS):
                    await self.news.wait()
            self.news.clear()
            newcomers, woken = set(self.newcomers), set[Reader]()
            if due := self._due():
                for source, bulletins in due.items():
                    for start in range(0, len(bulletins), source.batch):
                        woken |= await _read(source, bulletins[start : start + source.batch])
                for reader in newcomers:
                    reader.ready = all(hasattr(each, "value") for each in reader.bulletins)
                    if reader.ready:
                        self.newcomers.discard(reader)
                await _wake(woken | newcomers)
                await asyncio.sleep(BEAT_SECONDS)

    def _due(self) -> dict[Source[Any, Any], list[Bulletin[Any]]]:
        """All of a source's bulletins grow old together, so that they share their reads."""
        now, due = time.monotonic(), dict[Source[Any, Any], list[Bulletin[Any]]]()
        old = {source for source, moment in self.read_at.items() if now - moment >= source.seconds}
        self.read_at |= dict.fromkeys(old, now)
        for bulletin in self.bulletins.values():
            if bulletin.stale or bulletin.source in old:
                bulletin.stale = False
                self.read_at.setdefault(bulletin.source, now)
                due.setdefault(bulletin.source, []).append(bulletin)
        return due


_beat: _Beat | None = None


async def _read(source: Source[Any, V], bulletins: list[Bulletin[V]]) -> set[Reader]:
    """Returns those who have something new to see. After a failure, the next beat tries again."""
    try:
        values = await aside(source.read, [bulletin.key for bulletin in bulletins])
        return {reader for each in bulletins if each.offer(values[each.key]) for reader in each.readers}
    except DatabaseError as error:
        log.warning("A list could not be read: %r", error)
    except Exception:
        log.exception("A list could not be read")
    for bulletin in bulletins:
        bulletin.stale = True
    return set()


async def _wake(readers: Iterable[Reader]) -> None:
    for number, reader in enumerate(readers, 1):
        reader.wake()
        if number % WOKEN_AT_ONCE == 0:
            await asyncio.sleep(BREATH_SECONDS)
