"""Asking Linux to prefer a move's threads to a page's. Elsewhere, or if it refuses, these do nothing."""

import ctypes
import os
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress

PR_SET_TIMERSLACK, SLACK_NANOSECONDS = 29, 10_000_000

if sys.platform == "linux":
    _libc, _allowed = ctypes.CDLL(None), os.sched_getaffinity(0)


def give_way() -> None:
    """When this thread wakes it displaces no other from a core, and its timed waits may run late."""
    if sys.platform == "linux":
        _libc.prctl(PR_SET_TIMERSLACK, ctypes.c_ulong(SLACK_NANOSECONDS), 0, 0, 0)
        with suppress(OSError):
            os.sched_setscheduler(0, os.SCHED_BATCH, os.sched_param(0))


@contextmanager
def only_one() -> Iterator[None]:
    """Keep every thread of the process to the core that this one is on."""
    if sys.platform == "linux":
        _keep_to({_libc.sched_getcpu()})
    try:
        yield
    finally:
        release()


def release() -> None:
    """Also for before starting a process, which would otherwise keep to that core for good."""
    if sys.platform == "linux":
        _keep_to(_allowed)


def _keep_to(cores: set[int]) -> None:
    for thread in threading.enumerate():
        if sys.platform == "linux" and thread.native_id:
            with suppress(OSError):
                os.sched_setaffinity(thread.native_id, cores)
