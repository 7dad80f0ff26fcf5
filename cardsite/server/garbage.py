"""When to look for cycles of garbage. Every table waits while Python does, for up to two seconds.

Moves make many objects that live for seconds, and no cycles, so walking them finds nothing. They are set
aside unseen, and looked at only in a full collection, once memory has grown enough to be worth one.
"""

import asyncio
import gc
import sys

from lobby.core import interpreter
from lobby.live import queues

TICK_SECONDS, TICKS_BETWEEN_LOOKS = 0.2, 50
NEVER = 2**31 - 1
THRESHOLDS = 2000, 3, NEVER
PAGES_LEFT_LYING = 20
"""Collecting waits for a moment with no page under way, but not after this many have ended."""
SPARE_BLOCKS = 1_500_000
"""About 130 MB."""


def is_worth_collecting(blocks: int, after_the_last: int, *, playing: bool) -> bool:
    return blocks > (2 * after_the_last + SPARE_BLOCKS if playing else 1.25 * after_the_last)


async def collect() -> None:
    gc.freeze()
    gc.set_threshold(*THRESHOLDS)
    blocks, pages = sys.getallocatedblocks(), interpreter.finished()
    while True:
        for _ in range(TICKS_BETWEEN_LOOKS):
            await asyncio.sleep(TICK_SECONDS)
            # A page does make cycles, which are found cheaply among the few that are not yet set aside.
            ended = interpreter.finished() - pages
            if not interpreter.is_shared() or ended >= PAGES_LEFT_LYING:
                if ended:
                    gc.collect()
                gc.freeze()
                pages += ended
        playing = interpreter.anyone_playing() or queues.present().gate.locked()
        if is_worth_collecting(sys.getallocatedblocks(), blocks, playing=playing):
            gc.unfreeze()
            gc.collect()
            gc.freeze()
            blocks = sys.getallocatedblocks()
