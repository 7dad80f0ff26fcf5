"""One part of an analysis, within a limit of CPU time.

The analysing process imports this module, so it must not import Django.
"""

import os
import time
from threading import Event, Thread
from typing import Any

from games import registry
from games.recorded import study

CPU_SECONDS = 15.0
"""An ordinary part takes under a second, and a freak deal can take minutes."""
LOOK_SECONDS = 0.25


def prepare(game: str) -> None:
    """Loading and compiling are not held against a deal."""
    registry.get(game).prepare(["hard"])


def within_limit(record: object, part: int, cpu_seconds: float) -> dict[str, Any]:
    """The solver cannot be interrupted, so at the limit the process ends."""
    done, limit = Event(), time.process_time() + cpu_seconds

    def watch() -> None:
        while not done.wait(LOOK_SECONDS):
            if time.process_time() > limit:
                os._exit(1)

    Thread(target=watch, daemon=True).start()
    try:
        return study(record, part)
    finally:
        done.set()
