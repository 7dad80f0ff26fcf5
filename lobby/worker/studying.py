"""Analysis for reviews, in one process of its own at the lowest priority, so that no table waits for it."""

import asyncio

from games.recorded import study
from lobby.live.database import in_db
from lobby.review import analyses
from lobby.worker.thinking import Thinker

PATIENCE_SECONDS = 120
IDLE_SECONDS = 120
LOWEST_PRIORITY = 19


class Student:
    def __init__(self) -> None:
        self._thinker = Thinker(LOWEST_PRIORITY)
        self._rest: asyncio.TimerHandle | None = None

    async def attend(self, key: str) -> None:
        """Make one part. The process ends when it has been idle for a while, to give back its memory."""
        if self._rest:
            self._rest.cancel()
        try:
            if analysis := await in_db(analyses.next_part, key):
                async with asyncio.timeout(PATIENCE_SECONDS):
                    findings = await self._thinker.run(study, analysis.record, analysis.done)
                await in_db(analyses.store, analysis, findings)
        finally:
            self._rest = asyncio.get_running_loop().call_later(IDLE_SECONDS, self.stop)

    def stop(self) -> None:
        self._thinker.stop()
