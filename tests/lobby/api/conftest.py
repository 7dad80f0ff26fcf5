import pytest

from tests.harness.programs import Program


@pytest.fixture
def four(db):
    return [Program.named(name) for name in ("Asha", "Ben", "Chandra", "Dee")]
