"""Work that no table waits for, in one process at the lowest priority."""

import asyncio
from collections.abc import Callable
from typing import TypeVar

from lobby.core.search_pool import ChildProcess

T = TypeVar("T")

PATIENCE_SECONDS = 120
IDLE_SECONDS = 120
LOWEST_PRIORITY = 19


class Background:
    """The process starts with its first job, and ends after a while with none, to give back its memory."""

    def __init__(self, niceness: int = LOWEST_PRIORITY) -> None:
        self._child = ChildProcess(niceness)
        self._turn = asyncio.Lock()
        self._rest: asyncio.TimerHandle | None = None
        self._stopped = False

    async def run(self, work: Callable[..., T], *args: object, patience: float = PATIENCE_SECONDS) -> T:
        """Jobs run in the order asked. After `stop` they are cancelled, so none starts another process."""
        async with self._turn, asyncio.timeout(patience):
            if self._stopped:
                raise asyncio.CancelledError
            if self._rest:
                self._rest.cancel()
            try:
                return await self._child.run(work, *args)
            finally:
                self._rest = asyncio.get_running_loop().call_later(IDLE_SECONDS, self._child.stop)

    def stop(self) -> None:
        self._stopped = True
        self._child.stop()
