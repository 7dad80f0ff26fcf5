"""Letting the many sockets that one piece of news wakes share one read of the database."""

import asyncio
import math
import time
from collections.abc import Callable, Hashable
from typing import Any, TypeVar

from lobby.core.database import aside, in_db

KEEP_SECONDS = 10

T = TypeVar("T")


class Reading:
    def __init__(self, work: Callable[..., Any], args: tuple[Hashable, ...], *, short: bool) -> None:
        self.asked, self.began = time.monotonic(), math.inf
        """One that is still queued will begin after any moment so far."""
        self.task = asyncio.create_task((in_db if short else aside)(self._read, work, args))
        self.task.add_done_callback(self._ended)

    def _read(self, work: Callable[..., Any], args: tuple[Hashable, ...]) -> Any:
        self.began = time.monotonic()
        return work(*args)

    def _ended(self, _task: object) -> None:
        """It may have been given up before it began."""
        if self.began == math.inf:
            self.began = self.asked


# In the order in which they were asked for.
_readings: dict[Hashable, Reading] = {}


async def read_since(moment: float, work: Callable[..., T], *args: Hashable, short: bool = False) -> T:
    """`work(*args)` from a read that began after `moment` on the monotonic clock. The result is shared.

    A `short` one goes among the moves, which costs them less than sharing the interpreter with it.
    """
    key, stale = (work, args), time.monotonic() - KEEP_SECONDS
    if key not in _readings or _readings[key].began <= moment:
        _readings.pop(key, None)
        while _readings and _readings[oldest := next(iter(_readings))].asked < stale:
            del _readings[oldest]
        _readings[key] = Reading(work, args, short=short)
    # One socket closing must not cancel the read for the others.
    result: T = await asyncio.shield(_readings[key].task)
    return result
