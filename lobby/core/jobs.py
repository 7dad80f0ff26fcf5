"""The threads that do the event loop's database work, and giving up on a database that does not answer."""

import asyncio
import logging
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import cache
from math import inf
from queue import Empty, SimpleQueue
from typing import Any

from django.db import Error, OperationalError, connection
from django.utils import translation
from django.utils.translation import gettext as _

from lobby.core import cores, metrics
from lobby.core.refusals import Unconfirmed

log = logging.getLogger(__name__)

# Both count only while no work in the queue succeeds, so a long queue that is moving is never turned away.
QUEUE_SECONDS = 4.0
WORK_SECONDS = 8.0
KEEP_SECONDS = 0.1
THREADS, SIDE_THREADS = 4, 1
NOT_ANSWERING = "The database is not answering."

_this_thread = threading.local()


class Queue(SimpleQueue["Job"]):
    last_success = 0.0
    """Each has its own, since a database may be taking reads and no writes."""


class Job:
    """Work for a database thread. Its lock settles which came first: giving up, or sending the commit."""

    def __init__(self, queue: Queue, work: Callable[[], object]) -> None:
        self.queue = queue
        self.work, self.language, self.asked = work, translation.get_language(), time.monotonic()
        self.loop = asyncio.get_running_loop()
        self.outcome: asyncio.Future[Any] = self.loop.create_future()
        self.timer = self.loop.call_later(QUEUE_SECONDS / 4, self._watch)
        self.afterwards: list[Callable[[], None]] = []
        self._lock = threading.Lock()
        self._begun = self._given_up = self._committing = False

    def run(self) -> None:
        with self._lock:
            if self._given_up or self.outcome.cancelled():
                return
            self._begun = True
        metrics.DATABASE_WAIT.observe(time.monotonic() - self.asked)
        _this_thread.job, result, failure = self, None, None
        try:
            translation.activate(self.language)
            result = self.work()
            self.queue.last_success = time.monotonic()
        except BaseException as error:
            failure = error
            if isinstance(error, Error | Unconfirmed):
                _drop_connections()
        _this_thread.job = None
        # The loop has closed if the process is stopping.
        with suppress(RuntimeError):
            self.loop.call_soon_threadsafe(self._finish, result, failure)

    def about_to_commit(self) -> None:
        with self._lock:
            if self._given_up:
                raise OperationalError("The caller has been told that this was not done.")
            self._committing = True

    def _finish(self, result: object, failure: BaseException | None) -> None:
        self._settle(result, failure)
        for callback in self.afterwards:
            callback()

    def _settle(self, result: object, failure: BaseException | None) -> None:
        if self.outcome.done():
            return
        if failure is None:
            self.outcome.set_result(result)
        else:
            self.outcome.set_exception(failure)

    def _watch(self) -> None:
        stalled = time.monotonic() - max(self.asked, self.queue.last_success)
        with self._lock:
            # SQLite's own busy timeout ends its waits.
            patience = QUEUE_SECONDS if not self._begun else inf if is_sqlite() else WORK_SECONDS
            self._given_up = stalled > patience
            unsure = self._committing
        if self._given_up:
            self._settle(None, unconfirmed() if unsure else OperationalError(NOT_ANSWERING))
        else:
            self.timer = self.loop.call_later(QUEUE_SECONDS / 4, self._watch)


@cache
def is_sqlite() -> bool:
    return connection.vendor == "sqlite"


def call_on(loop: asyncio.AbstractEventLoop, callback: Callable[[], None]) -> None:
    """From any thread. A database thread sends it with its result, so that the loop is woken only once."""
    job = getattr(_this_thread, "job", None)
    if job and job.loop is loop:
        job.afterwards.append(callback)
    else:
        loop.call_soon_threadsafe(callback)


def unconfirmed() -> Unconfirmed:
    return Unconfirmed(_("The server could not confirm that. The page will show whether it was done."))


@cache
def queue() -> Queue:
    # SQLite has one writer, and a queue is fairer and cheaper than threads retrying for its lock.
    return _served_by(1 if is_sqlite() else THREADS, lambda: None)


@cache
def side_queue() -> Queue:
    return _served_by(SIDE_THREADS, cores.give_way)


def _served_by(threads: int, settle_in: Callable[[], None]) -> Queue:
    jobs = Queue()

    def work() -> None:
        settle_in()
        while True:
            try:
                job = jobs.get(timeout=None if is_sqlite() else KEEP_SECONDS)
            except Empty:
                # Closing hands a connection back to PostgreSQL's pool, which tests it before its next use.
                with _surviving():
                    connection.close()
                job = jobs.get()
            job.run()

    for _thread in range(threads):
        threading.Thread(target=work, name="database", daemon=True).start()
    return jobs


def _drop_connections() -> None:
    """After a restart all are dead, and the pool would sleep twice as long after each one that it tried."""
    with _surviving():
        pool, held = getattr(connection, "pool", None), connection.connection
        if pool and (held is None or held.closed):
            pool.drain()
    with _surviving():
        connection.close()


@contextmanager
def _surviving() -> Iterator[None]:
    """Nothing may end a database thread, since no other would take its place."""
    try:
        yield
    except Error:
        pass
    except Exception:
        log.exception("A database connection could not be given back")


def about_to_commit() -> None:
    """Raises OperationalError on a database thread whose caller has given up."""
    if job := getattr(_this_thread, "job", None):
        job.about_to_commit()
