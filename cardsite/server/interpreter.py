"""Sharing Python's one interpreter between a move and a request that keeps it busy.

A move gives up the interpreter at every query and write, and beside a busy thread waits for the switch
interval to get it back. A short interval costs CPU, so it holds only while a request is running.
"""

import sys
from collections.abc import Iterator
from contextlib import contextmanager

USUAL_SECONDS = 0.001
FINE_SECONDS = 0.00005

_requests = 0


def is_shared() -> bool:
    return bool(_requests)


@contextmanager
def shared_finely() -> Iterator[None]:
    """On the event loop only."""
    global _requests
    _requests += 1
    sys.setswitchinterval(FINE_SECONDS)
    try:
        yield
    finally:
        _requests -= 1
        if not _requests:
            sys.setswitchinterval(USUAL_SECONDS)
