import pytest

from cardsite.server.garbage import is_worth_collecting

AFTER_THE_LAST = 1_000_000


@pytest.mark.parametrize(
    ("blocks", "idle", "playing"),
    [(1_100_000, False, False), (2_000_000, True, False), (4_000_000, True, True)],
)
def test_a_full_collection_waits_for_a_lull_unless_memory_has_grown_far(blocks, idle, playing):
    assert is_worth_collecting(blocks, AFTER_THE_LAST, playing=False) is idle
    assert is_worth_collecting(blocks, AFTER_THE_LAST, playing=True) is playing
