"""Database work from the event loop, and what a caller is told when the database fails."""

import asyncio
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext, suppress
from functools import cache, partial
from math import inf
from queue import SimpleQueue
from typing import Any, ParamSpec, TypeVar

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
    """Work for a database thread. Its lock settles which came first: giving up, or sending the commit."""

    def __init__(self, work: Callable[[], object]) -> None:
        self.work, self.language, self.asked = work, translation.get_language(), time.monotonic()
        self.loop = asyncio.get_running_loop()
        self.outcome: asyncio.Future[Any] = self.loop.create_future()
        self.timer = self.loop.call_later(QUEUE_SECONDS / 4, self._watch)
        self._lock = threading.Lock()
        self._begun = self._given_up = self._committing = False

    def run(self) -> None:
        global _last_success
        with self._lock:
            if self._given_up or self.outcome.cancelled():
                return
            self._begun = True
        metrics.DATABASE_WAIT.observe(time.monotonic() - self.asked)
        _this_thread.job, result, failure = self, None, None
        try:
            with _tidying_up():
                translation.activate(self.language)
                result = self.work()
            _last_success = time.monotonic()
        except BaseException as error:
            failure = error
        _this_thread.job = None
        # The loop has closed if the process is stopping.
        with suppress(RuntimeError):
            self.loop.call_soon_threadsafe(self._settle, result, failure)

    def about_to_commit(self) -> None:
        with self._lock:
            if self._given_up:
                raise OperationalError("The caller has been told that this was not done.")
            self._committing = True

    def _settle(self, result: object, failure: BaseException | None) -> None:
        if self.outcome.done():
            return
        if failure is None:
            self.outcome.set_result(result)
        else:
            self.outcome.set_exception(failure)

    def _watch(self) -> None:
        stalled = time.monotonic() - max(self.asked, _last_success)
        with self._lock:
            # SQLite's own busy timeout ends its waits.
            patience = QUEUE_SECONDS if not self._begun else inf if _is_sqlite() else WORK_SECONDS
            self._given_up = stalled > patience
            unsure = self._committing
        if self._given_up:
            self._settle(None, _unconfirmed() if unsure else OperationalError(NOT_ANSWERING))
        else:
            self.timer = self.loop.call_later(QUEUE_SECONDS / 4, self._watch)


@cache
def _is_sqlite() -> bool:
    return connection.vendor == "sqlite"


@contextmanager
def _tidying_up() -> Iterator[None]:
    keep = _is_sqlite()
    try:
        yield
    except (Error, Unconfirmed):
        keep = False
        _drop_idle_connections()
        raise
    finally:
        # For PostgreSQL, closing hands the connection back to the pool.
        if not keep:
            connection.close()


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
    held = _is_sqlite() and _writer.acquire(timeout=1)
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
        if committing and not _is_sqlite() and not isinstance(error, IntegrityError):
            raise _unconfirmed() from error
        raise


@cache
def _queue() -> SimpleQueue[_Job]:
    jobs = SimpleQueue[_Job]()

    def work() -> None:
        while True:
            jobs.get().run()

    # SQLite has one writer, and a queue is fairer and cheaper than threads retrying for its lock.
    for _thread in range(1 if _is_sqlite() else 4):
        threading.Thread(target=work, name="database", daemon=True).start()
    return jobs


async def in_db(work: Callable[P, T], /, *args: P.args, **kwargs: P.kwargs) -> T:
    """Run `work` on a database thread, in the caller's language.

    If the database stops answering, this raises OperationalError, and no `all_or_nothing` in `work` commits
    afterwards. If a commit was already on its way, it raises Unconfirmed.
    """
    job = _Job(partial(work, *args, **kwargs))
    _queue().put(job)
    try:
        result: T = await job.outcome
        return result
    finally:
        job.timer.cancel()


def _drop_idle_connections() -> None:
    """After a restart all are dead, and the pool would sleep twice as long after each one that it tried."""
    if pool := getattr(connection, "pool", None):
        held = connection.connection
        if held is None or held.closed:
            pool.drain()
