import asyncio
import threading
from types import SimpleNamespace

import pytest
from django.db import OperationalError

from lobby.core import jobs
from lobby.core.database import aside, in_db
from tests.harness.processes import PATIENCE


@pytest.mark.asyncio
async def test_a_database_thread_outlives_a_pool_that_cannot_be_drained(monkeypatch):
    def fail():
        raise OperationalError

    jobs.queue()
    monkeypatch.setattr(
        jobs, "connection", SimpleNamespace(pool=object(), connection=None, close=lambda: None)
    )
    for _ in range(jobs.THREADS + 1):
        with pytest.raises(OperationalError):
            await in_db(fail)
    assert await in_db(int, "7") == 7


@pytest.mark.asyncio
async def test_work_behind_stuck_writes_is_given_up_though_reads_succeed(monkeypatch):
    async def keep_reading():
        while True:
            await aside(int)

    let_go, threads = threading.Event(), 1 if jobs.is_sqlite() else jobs.THREADS
    stuck = [asyncio.create_task(in_db(let_go.wait, PATIENCE)) for _ in range(threads)]
    await aside(int)
    monkeypatch.setattr(jobs, "QUEUE_SECONDS", 0.2)
    reading = asyncio.create_task(keep_reading())
    try:
        with pytest.raises(OperationalError):
            await in_db(int)
    finally:
        let_go.set()
        reading.cancel()
        await asyncio.gather(*stuck, reading, return_exceptions=True)
