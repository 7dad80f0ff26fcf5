import asyncio
import os
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from lobby.core import cores, interpreter
from lobby.core.database import aside, in_db
from lobby.core.search_pool import ChildProcess
from tests.harness.processes import PATIENCE

pytestmark = [
    pytest.mark.asyncio,
    pytest.mark.skipif(sys.platform != "linux", reason="Only Linux is asked to prefer moves"),
]


def own_cores():
    return os.sched_getaffinity(0)


@pytest.mark.parametrize("playing", [True, False])
async def test_threads_keep_to_one_core_only_beside_a_busy_one_and_while_people_play(monkeypatch, playing):
    monkeypatch.setattr(interpreter, "anyone_playing", lambda: playing)
    monkeypatch.setattr(interpreter, "FREE_SECONDS", 0)
    monkeypatch.setattr(interpreter, "ON_ONE_CORE_SECONDS", 3600)
    every = await in_db(own_cores)
    with interpreter.shared():
        for _ in range(3):
            await asyncio.sleep(0)
        assert await in_db(own_cores) == own_cores()
        assert len(own_cores()) == (1 if playing else len(every))
    await asyncio.sleep(0)
    assert await in_db(own_cores) == own_cores() == every


async def test_a_thinking_process_that_starts_meanwhile_has_every_core():
    every, child = own_cores(), ChildProcess()
    try:
        with cores.only_one():
            assert await child.run(os.sched_getaffinity, 0) == every
    finally:
        child.stop()


def standing():
    slack = Path(f"/proc/{threading.get_native_id()}/timerslack_ns").read_text()
    return os.sched_getscheduler(0), int(slack)


async def test_the_thread_of_long_reads_gives_way_and_that_of_moves_does_not():
    with ThreadPoolExecutor(1) as thread:
        ordinary = thread.submit(standing).result(PATIENCE)
    assert await aside(standing) == (os.SCHED_BATCH, cores.SLACK_NANOSECONDS)
    assert await in_db(standing) == ordinary
