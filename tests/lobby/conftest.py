import pytest

from tests.harness.tables import Time


@pytest.fixture
def time(monkeypatch, db):
    return Time(monkeypatch)
