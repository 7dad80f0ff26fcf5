"""Database work from the event loop, and what a caller is told when the database fails."""

import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext
from functools import partial
from typing import ParamSpec, TypeVar

from django.db import Error, IntegrityError, connection, transaction
from django.utils.translation import gettext as _

from lobby.core import interpreter
from lobby.core.jobs import Job, Queue, about_to_commit, is_sqlite, queue, side_queue, unconfirmed
from lobby.core.refusals import Unavailable

P = ParamSpec("P")
T = TypeVar("T")

_writer = threading.RLock()


def not_done() -> Unavailable:
    return Unavailable(_("That was not done: the server could not save it. Try again."))


def is_disk_full(error: Error) -> bool:
    cause = error.__cause__
    return (
        getattr(cause, "sqlite_errorname", "") == "SQLITE_FULL" or getattr(cause, "sqlstate", "") == "53100"
    )


@contextmanager
def _turn_to_write() -> Iterator[None]:
    """SQLite's waiters sleep and retry, so a run of transactions starves them. A lock wakes one at once."""
    held = is_sqlite() and _writer.acquire(timeout=1)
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
                about_to_commit()
                committing = True
    except Error as error:
        # SQLite is in this process, so its answer cannot go missing. A broken constraint is an answer too.
        if committing and not is_sqlite() and not isinstance(error, IntegrityError):
            raise unconfirmed() from error
        raise


async def in_db(work: Callable[P, T], /, *args: P.args, **kwargs: P.kwargs) -> T:
    """Run `work` on a database thread, in the caller's language.

    If the database stops answering, this raises OperationalError, and no `all_or_nothing` in `work` commits
    afterwards. If a commit was already on its way, it raises Unconfirmed.
    """
    return await _outcome(queue(), partial(work, *args, **kwargs))


async def aside(work: Callable[P, T], /, *args: P.args, **kwargs: P.kwargs) -> T:
    """As `in_db`, for a read that may be long. It has a thread of its own, which gives way to moves."""
    with interpreter.shared():
        return await _outcome(side_queue(), partial(work, *args, **kwargs))


async def _outcome(jobs: Queue, work: Callable[[], T]) -> T:
    jobs.put(job := Job(jobs, work))
    try:
        result: T = await job.outcome
        return result
    finally:
        job.timer.cancel()
