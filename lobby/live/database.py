"""Database work from the event loop."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from typing import ParamSpec, TypeVar

from django.db import Error, connection
from django.utils import translation

P = ParamSpec("P")
T = TypeVar("T")


@cache
def _threads() -> ThreadPoolExecutor:
    # SQLite has one writer, and a queue is fairer and cheaper than threads retrying for its lock.
    return ThreadPoolExecutor(1 if connection.vendor == "sqlite" else 4, thread_name_prefix="database")


async def in_db(work: Callable[P, T], /, *args: P.args, **kwargs: P.kwargs) -> T:
    """Run `work` on a database thread, in the caller's language."""
    language = translation.get_language()

    def run() -> T:
        keep = connection.vendor == "sqlite"
        try:
            with translation.override(language):
                return work(*args, **kwargs)
        except Error:
            keep = False
            raise
        finally:
            # For PostgreSQL, closing hands the connection back to the pool.
            if not keep:
                connection.close()

    return await asyncio.get_running_loop().run_in_executor(_threads(), run)
