"""When to collect garbage. Every table waits while Python does, and a full collection takes half a second."""

import asyncio
import gc
import sys

from lobby.tables.play import spared_clocks

LOOK_SECONDS = 10
NEVER = 2**31 - 1
GROWTH_WHEN_IDLE, GROWTH_IN_PLAY = 1.25, 3


async def collect() -> None:
    """Young objects often, so that each pause is short. All of them once memory has grown enough."""
    # What start-up made is never garbage.
    gc.freeze()
    gc.set_threshold(1000, 3, NEVER)
    in_use = sys.getallocatedblocks()
    while True:
        await asyncio.sleep(LOOK_SECONDS)
        growth = GROWTH_IN_PLAY if spared_clocks.anyone_playing() else GROWTH_WHEN_IDLE
        if sys.getallocatedblocks() > growth * in_use:
            gc.collect()
            in_use = sys.getallocatedblocks()
