"""Database work from the event loop, and what a caller is told when the database fails."""

import asyncio
import threading
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, nullcontext
from functools import cache
from typing import ParamSpec, TypeVar

from django.db import Error, IntegrityError, OperationalError, connection, transaction
from django.utils import translation
from django.utils.translation import gettext as _

from lobby.ops import metrics
from lobby.refusals import Unavailable, Unconfirmed

P = ParamSpec("P")
T = TypeVar("T")

# Both count only while no work at all succeeds, so a long queue that is moving is never turned away.
QUEUE_SECONDS = 4.0
WORK_SECONDS = 8.0
NOT_ANSWERING = "The database is not answering."

_this_thread = threading.local()
_writer = threading.RLock()
_last_success = 0.0


class _Job:
    """Settles which came first: the caller giving up, or the commit being sent."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._given_up = self._committing = False

    def give_up(self) -> bool:
        """True if the job is now certain to commit nothing."""
        with self._lock:
            self._given_up = True
            return not self._committing

    def about_to_commit(self) -> None:
        with self._lock:
            if self._given_up:
                raise OperationalError("The caller has been told that this was not done.")
            self._committing = True


def not_done() -> Unavailable:
    return Unavailable(_("That was not done: the server could not save it. Try again."))


def _unconfirmed() -> Unconfirmed:
    return Unconfirmed(_("The server could not confirm that. The page will show whether it was done."))


def is_disk_full(error: Error) -> bool:
    cause = error.__cause__
    return (
        getattr(cause, "sqlite_errorname", "") == "SQLITE_FULL" or getattr(cause, "sqlstate", "") == "53100"
    )


@contextmanager
def _turn_to_write() -> Iterator[None]:
    """SQLite's waiters sleep and retry, so a run of transactions starves them. A lock wakes one at once."""
    held = connection.vendor == "sqlite" and _writer.acquire(timeout=1)
    try:
        yield
    finally:
        if held:
            _writer.release()


@contextmanager
def all_or_nothing() -> Iterator[None]:
    """A transaction whose database error means that nothing was saved. In doubt, it raises Unconfirmed."""
    outermost, committing = not connection.in_atomic_block, False
    try:
        with _turn_to_write() if outermost else nullcontext(), transaction.atomic():
            yield
            if outermost:
                if job := getattr(_this_thread, "job", None):
                    job.about_to_commit()
                committing = True
    except Error as error:
        # SQLite is in this process, so its answer cannot go missing. A broken constraint is an answer too.
        if committing and connection.vendor != "sqlite" and not isinstance(error, IntegrityError):
            raise _unconfirmed() from error
        raise


@cache
def _threads() -> ThreadPoolExecutor:
    # SQLite has one writer, and a queue is fairer and cheaper than threads retrying for its lock.
    return ThreadPoolExecutor(1 if connection.vendor == "sqlite" else 4, thread_name_prefix="database")


async def in_db(work: Callable[P, T], /, *args: P.args, **kwargs: P.kwargs) -> T:
    """Run `work` on a database thread, in the caller's language.

    If the database stops answering, this raises OperationalError, and no `all_or_nothing` in `work` commits
    afterwards. If a commit was already on its way, it raises Unconfirmed.
    """
    language, job = translation.get_language(), _Job()

    def run() -> T:
        metrics.DATABASE_WAIT.observe(time.monotonic() - asked)
        global _last_success
        _this_thread.job = job
        keep = connection.vendor == "sqlite"
        try:
            translation.activate(language)
            result = work(*args, **kwargs)
            _last_success = time.monotonic()
            return result
        except (Error, Unconfirmed):
            keep = False
            _drop_idle_connections()
            raise
        finally:
            # For PostgreSQL, closing hands the connection back to the pool.
            if not keep:
                connection.close()

    def watch() -> None:
        nonlocal timer
        stalled, failure = time.monotonic() - max(asked, _last_success), None
        if stalled > QUEUE_SECONDS and queued.cancel():
            failure = OperationalError(NOT_ANSWERING)
        # SQLite's own busy timeout ends its waits.
        elif stalled > WORK_SECONDS and connection.vendor != "sqlite" and not queued.done():
            failure = OperationalError(NOT_ANSWERING) if job.give_up() else _unconfirmed()
        if failure and not outcome.done():
            outcome.set_exception(failure)
        timer = loop.call_later(QUEUE_SECONDS / 4, watch)

    loop, asked = asyncio.get_running_loop(), time.monotonic()
    queued = _threads().submit(run)
    outcome, timer = asyncio.wrap_future(queued), loop.call_later(QUEUE_SECONDS / 4, watch)
    try:
        return await outcome
    finally:
        timer.cancel()


def _drop_idle_connections() -> None:
    """After a restart all are dead, and the pool would sleep twice as long after each one that it tried."""
    if pool := getattr(connection, "pool", None):
        held = connection.connection
        if held is None or held.closed:
            pool.drain()
