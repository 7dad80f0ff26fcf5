import pytest

from tests.browser.players import CHROMIUM, Player, chromium
from tests.harness.server import Site


@pytest.fixture(scope="module")
def browser():
    # Synchronous Playwright holds this thread's event loop, so it is stopped before any async test can run.
    if not CHROMIUM:
        pytest.skip("Chromium is not installed")
    with chromium() as browser:
        yield browser


@pytest.fixture(scope="session")
def site():
    with Site() as site:
        yield site


@pytest.fixture
def new_player(browser, site):
    """Makes players, each with their own cookies. An error in any of their consoles fails the test."""
    players = []

    def make(kind=Player, **settings):
        players.append(kind(browser, site, **settings))
        return players[-1]

    yield make
    errors = [error for player in players for error in player.errors]
    for player in players:
        player.context.close()
    assert errors == []
