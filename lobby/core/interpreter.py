"""Sharing Python's one interpreter between moves and a thread that keeps it busy, such as a page's.

A move lets go of the interpreter some fifty times, at each step of a query and each write. A busy thread on
another core takes it every time, and has to be asked for it back. So while there is such a thread:

- The wait before asking is short. That costs CPU, so it does not hold at other times.
- The busy thread has called `cores.give_way`, so it is slow to ask in its turn.
- While people play, all threads keep to one core, so it runs only when the move really waits.
"""

import asyncio
import math
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext

from lobby.core import cores

USUAL_SECONDS = 0.001
FINE_SECONDS = 0.00005
LATELY_SECONDS = 10
ON_ONE_CORE_SECONDS, FREE_SECONDS = 1, 0.002

_moved_at = -math.inf
_sharers = _finished = 0
_keeping: asyncio.Task[None]


def note_move() -> None:
    global _moved_at
    _moved_at = time.monotonic()


def anyone_playing() -> bool:
    """Whether this process has taken a move lately."""
    return time.monotonic() - _moved_at < LATELY_SECONDS


def is_shared() -> bool:
    return bool(_sharers)


def finished() -> int:
    """How many times a sharer has come to its end."""
    return _finished


@contextmanager
def shared() -> Iterator[None]:
    """On the event loop, for as long as such a thread works."""
    global _sharers, _finished, _keeping
    if not _sharers:
        sys.setswitchinterval(FINE_SECONDS)
        _keeping = asyncio.create_task(_keep_to_one_core())
    _sharers += 1
    try:
        yield
    finally:
        _sharers, _finished = _sharers - 1, _finished + 1
        if not _sharers:
            sys.setswitchinterval(USUAL_SECONDS)
            _keeping.cancel()


async def _keep_to_one_core() -> None:
    """The gaps let the system part two processes that have met on one core."""
    while True:
        await asyncio.sleep(FREE_SECONDS)
        with cores.only_one() if anyone_playing() else nullcontext():
            await asyncio.sleep(ON_ONE_CORE_SECONDS)
