import pytest

from lobby.guards import limits


@pytest.fixture(autouse=True)
def new_process(monkeypatch):
    """Call it to forget what this process has drawn, as another process would not know it."""
    monkeypatch.setattr(limits, "_drawn", {})
    return limits._drawn.clear
