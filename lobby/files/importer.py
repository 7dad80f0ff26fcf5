"""The worker's duty to imports: reading them in one process of its own, at the lowest priority."""

import asyncio
from collections.abc import Callable
from typing import TypeVar

from lobby.files import reading, storing
from lobby.live.database import in_db
from lobby.worker.studying import IDLE_SECONDS, LOWEST_PRIORITY, PATIENCE_SECONDS
from lobby.worker.thinking import Thinker

T = TypeVar("T")


class Importer:
    """Files in hand take turns, a batch each, so a short one does not wait for the end of a long one."""

    def __init__(self) -> None:
        self._thinker = Thinker(LOWEST_PRIORITY)
        self._turn = asyncio.Lock()
        self._in_hand: set[str] = set()
        self._rest: asyncio.TimerHandle | None = None
        self._stopped = False

    async def attend(self, key: str) -> None:
        # On a busy machine a batch can outlast the lease, and the row is claimed again.
        if key in self._in_hand:
            return
        self._in_hand.add(key)
        if self._rest:
            self._rest.cancel()
        try:
            await self._read(key)
        finally:
            self._in_hand.remove(key)
            if not self._in_hand:
                self._rest = asyncio.get_running_loop().call_later(IDLE_SECONDS, self._thinker.stop)

    async def _read(self, key: str) -> None:
        if upload := await in_db(storing.next_file, key):
            await self._run(reading.begin, key, *upload)
            while batch := await self._run(reading.go_on, key):
                if not await in_db(storing.store, key, batch):
                    return

    async def _run(self, work: Callable[..., T], *args: object) -> T | None:
        async with self._turn, asyncio.timeout(PATIENCE_SECONDS):
            return None if self._stopped else await self._thinker.run(work, set(self._in_hand), *args)

    def stop(self) -> None:
        self._stopped = True
        self._thinker.stop()
