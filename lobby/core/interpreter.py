"""Sharing Python's one interpreter between a move and other work that keeps it busy.

A thread that wants the interpreter waits for the switch interval and then demands it. A move gives it up at
every query and write, so beside a busy thread the interval must be short. That costs CPU, so it holds only
while there is one. The busy thread would demand it back as quickly, unless its own waits are let run late.
"""

import ctypes
import sys
from collections.abc import Iterator
from contextlib import contextmanager

USUAL_SECONDS = 0.001
FINE_SECONDS = 0.00005
PR_SET_TIMERSLACK, SLACK_NANOSECONDS = 29, 10_000_000

_sharers = _finished = 0


def is_shared() -> bool:
    return bool(_sharers)


def finished() -> int:
    """How many times a sharer has come to its end."""
    return _finished


@contextmanager
def shared_finely() -> Iterator[None]:
    """On the event loop only."""
    global _sharers, _finished
    _sharers += 1
    sys.setswitchinterval(FINE_SECONDS)
    try:
        yield
    finally:
        _sharers, _finished = _sharers - 1, _finished + 1
        if not _sharers:
            sys.setswitchinterval(USUAL_SECONDS)


def give_way() -> None:
    """Make this thread, and any that it starts, slow to interrupt others. Only Linux offers that."""
    if sys.platform == "linux":
        ctypes.CDLL(None).prctl(PR_SET_TIMERSLACK, ctypes.c_ulong(SLACK_NANOSECONDS), 0, 0, 0)
