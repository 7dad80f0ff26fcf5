import sys

import pytest
from playwright.sync_api import expect

from tests.browser.players import CHROMIUM, Player, chromium
from tests.harness.server import Site

# Playwright's five seconds are too few on a busy machine. Only a failing test waits this long.
expect.set_options(timeout=30_000)

# A claim is measured and audited before it is answered, which on a busy machine can outlast its real window.
PATIENT_WITH_CLAIMS = """
from dataclasses import replace
from games.bridge import game
game.CLAIM_WINDOW = replace(game.CLAIM_WINDOW, seconds=90)
from cardsite.cli import main; raise SystemExit(main())
"""


@pytest.fixture(scope="module")
def browser():
    # Synchronous Playwright holds this thread's event loop, so it is stopped before any async test can run.
    if not CHROMIUM:
        pytest.skip("Chromium is not installed")
    with chromium() as browser:
        yield browser


@pytest.fixture(scope="session")
def site():
    with Site(command=[sys.executable, "-c", PATIENT_WITH_CLAIMS]) as site:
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
