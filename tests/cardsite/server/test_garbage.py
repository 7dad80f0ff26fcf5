import asyncio
import gc
import weakref

import pytest

from cardsite.server import garbage
from cardsite.server.garbage import is_worth_collecting
from lobby.core import interpreter

AFTER_THE_LAST = 1_000_000


@pytest.mark.parametrize(
    ("blocks", "idle", "playing"),
    [(1_100_000, False, False), (2_000_000, True, False), (4_000_000, True, True)],
)
def test_a_full_collection_waits_for_a_lull_unless_memory_has_grown_far(blocks, idle, playing):
    assert is_worth_collecting(blocks, AFTER_THE_LAST, playing=False) is idle
    assert is_worth_collecting(blocks, AFTER_THE_LAST, playing=True) is playing


class Knot:
    def __init__(self):
        self.itself = self


@pytest.mark.asyncio
async def test_the_cycles_of_a_page_are_freed_when_it_ends_and_not_left_to_a_full_collection(monkeypatch):
    monkeypatch.setattr(garbage, "TICK_SECONDS", 0)
    usual, collecting = gc.get_threshold(), asyncio.create_task(garbage.collect())
    try:
        await asyncio.sleep(0)
        with interpreter.shared():
            knot = weakref.ref(held := Knot())
            # As a long page does, it outlives the young generations.
            gc.collect(1)
            await asyncio.sleep(0)
            del held
        for _ in range(3):
            await asyncio.sleep(0)
        assert knot() is None
    finally:
        collecting.cancel()
        gc.unfreeze()
        gc.set_threshold(*usual)
