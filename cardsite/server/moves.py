"""A program's move is watched as a socket's is, so that a fault of ours costs it no time."""

import re
from typing import Any

from lobby.core.refusals import Unavailable
from lobby.tables.play import spared_clocks

MOVE = re.compile(r"/api/v1/tables/(\w+)/moves")


class WatchedMoves:
    """An ASGI application. It goes inside the lanes, since waiting behind one's own requests is no fault."""

    def __init__(self, application: Any) -> None:
        self.application = application

    async def __call__(self, scope: dict[str, Any], receive: Any, send: Any) -> None:
        if not (move := MOVE.fullmatch(scope["path"])):
            await self.application(scope, receive, send)
            return

        async def noting(message: dict[str, Any]) -> None:
            if message.get("status") == Unavailable.status:
                spared_clocks.report(move[1])
            await send(message)

        with spared_clocks.moving(move[1]):
            await self.application(scope, receive, noting)
