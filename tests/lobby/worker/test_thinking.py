from types import SimpleNamespace

import pytest

from lobby.worker.thinking import Thinkers
from tests.harness.troubled import Troubled

VIEW = SimpleNamespace(legal=("quick", "considered"))


@pytest.mark.asyncio
@pytest.mark.parametrize("trouble", ["raises", "dies", "hangs", "cheats"])
async def test_a_failed_thought_gives_a_quick_legal_move_and_the_next_is_sound(trouble):
    thinkers = Thinkers(patience=0.5 if trouble == "hangs" else 60)
    try:
        assert await thinkers.choose(Troubled(), VIEW, trouble, None) == "quick"
        thinkers.patience = 60
        assert await thinkers.choose(Troubled(), VIEW, "sound", None) == "considered"
    finally:
        thinkers.stop()
