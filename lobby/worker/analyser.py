"""The worker's duty to reviews: their analyses a part at a time, and the computers' own play of deals."""

import logging
from concurrent.futures.process import BrokenProcessPool

from games.protocol import MatchScore
from lobby.core.background import Background
from lobby.core.database import in_db
from lobby.review import analyses, computer_plays, studying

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

    async def play(self, key: str) -> None:
        """One move, so that the two duties share the process evenly."""
        turn = await in_db(computer_plays.next_turn, key)
        if turn is None:
            return
        game, token = turn.deal.game, turn.token
        if token is None:
            standing = MatchScore.endless(len(turn.deal.setup.hands))
            await self.run(game.prepare, [turn.level], patience=PREPARING_SECONDS)
            token = await self.run(game.choose, turn.view, turn.level, turn.seed, standing)
        await in_db(computer_plays.store, turn, token)
