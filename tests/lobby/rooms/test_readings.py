import asyncio
import itertools
import threading
import time

import pytest

from lobby.core import jobs
from lobby.core.database import in_db
from lobby.rooms.readings import read_since
from tests.harness.processes import PATIENCE


@pytest.mark.asyncio
async def test_sockets_share_a_read_unless_it_began_before_their_news():
    read = itertools.count(1).__next__
    news = time.monotonic() - 1
    assert await asyncio.gather(*(read_since(news, read) for _ in range(50))) == [1] * 50
    assert await read_since(time.monotonic(), read) == 2


@pytest.mark.asyncio
async def test_a_socket_that_closes_does_not_cancel_the_read_for_the_others():
    read = itertools.count(1).__next__
    leaver, stayer = (asyncio.create_task(read_since(0, read)) for _ in range(2))
    await asyncio.sleep(0)
    leaver.cancel()
    assert await stayer == 1


@pytest.mark.asyncio
async def test_a_long_read_holds_up_no_move_and_those_that_queue_behind_it_are_one():
    let_go, read = threading.Event(), itertools.count(1).__next__
    long = asyncio.create_task(read_since(0, let_go.wait, PATIENCE))
    queued = []
    for _ in range(5):
        queued.append(asyncio.create_task(read_since(time.monotonic(), read)))
        await asyncio.gather(*(in_db(int) for _ in range(jobs.THREADS)))
    assert not long.done()
    let_go.set()
    assert await asyncio.gather(*queued) == [1] * 5
