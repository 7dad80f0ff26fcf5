"""The worker's duty to reviews: making their analyses, a part at a time."""

import logging
from concurrent.futures.process import BrokenProcessPool

from lobby.core.background import Background
from lobby.core.database import in_db
from lobby.review import analyses, studying

log = logging.getLogger(__name__)

# At the lowest priority on a busy machine, compiling is slow.
PREPARING_SECONDS = 900


class Analyser(Background):
    async def attend(self, key: str) -> None:
        if analysis := await in_db(analyses.next_part, key):
            await self.run(studying.prepare, analysis.record["game"], patience=PREPARING_SECONDS)
            try:
                findings = await self.run(
                    studying.within_limit, analysis.record, analysis.done, studying.CPU_SECONDS
                )
            except BrokenProcessPool:
                log.warning("A part of analysis %s crashed or took too long", key[:5])
                await in_db(analyses.postpone, analysis)
            else:
                await in_db(analyses.store, analysis, findings)
