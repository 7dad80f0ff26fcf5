"""Where sockets wait, so that one visitor's many cannot keep the event loop from other people's moves."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, closing, suppress
from functools import lru_cache
from typing import Any

from lobby.core.refusals import TooMany
from lobby.guards.turns import BriefTurn, Lane, visitor_of

OPENING_AT_ONCE = 8
GREETING_SECONDS = 2
CROWD = 20


class Queues:
    def __init__(self) -> None:
        self.doors = Lane(for_each_network=3, backlog=6, for_each_visitor=1)
        """For opening and closing."""
        self.messages = Lane(for_each_network=8, backlog=2, for_each_visitor=1)
        self.refusals = Lane(for_each_network=1, backlog=6)
        self.gate = asyncio.Semaphore(OPENING_AT_ONCE)
        """After a restart all come at once. Taken a few at a time, the first play on while the last wait."""
        self.kept_waiting: set[object] = set()


@lru_cache(maxsize=1)
def _of(_loop: asyncio.AbstractEventLoop) -> Queues:
    return Queues()


def present() -> Queues:
    return _of(asyncio.get_running_loop())


def crowd_at_the_door() -> bool:
    """Whether many sockets have waited for seconds to open. Waiting behind one's own does not count."""
    return len(present().kept_waiting) >= CROWD


@asynccontextmanager
async def turn_to_open(turn: BriefTurn, greet: Callable[[], Awaitable[None]]) -> AsyncIterator[None]:
    """The caller closes `turn`. A browser that is not greeted gives up, and joins the back of the queue."""
    queues, at_the_gate = present(), False

    async def keep_greeting() -> None:
        try:
            while True:
                await asyncio.sleep(GREETING_SECONDS)
                if at_the_gate or turn.lane.waiting(turn.visitor) == 1:
                    queues.kept_waiting.add(turn)
                await greet()
        finally:
            queues.kept_waiting.discard(turn)

    waits = queues.gate.locked() or not turn.lane.is_free_for(turn.visitor)
    greeting = asyncio.create_task(keep_greeting()) if waits else None
    try:
        await turn.take()
        at_the_gate = True
        async with queues.gate:
            yield
    finally:
        if greeting:
            greeting.cancel()


async def refuse_handshake(scope: dict[str, Any], send: Any) -> None:
    """With 403. It waits its turn, or a client that keeps trying would be limited by nothing."""
    with closing(BriefTurn(present().refusals, visitor_of(scope))) as turn, suppress(TooMany):
        await turn.take()
    await send({"type": "websocket.close"})
