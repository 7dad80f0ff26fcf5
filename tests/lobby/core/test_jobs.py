from types import SimpleNamespace

import pytest
from django.db import OperationalError

from lobby.core import jobs
from lobby.core.database import in_db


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
