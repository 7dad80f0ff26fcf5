from dataclasses import replace

import pytest

from games import registry
from games.protocol import ALL_SEEING
from lobby.history import matches
from tests.harness.leaks import Search, by_deal, named_in
from tests.harness.sizes import LONG

# Three seats are the fewest at which one player can be kept out of what passes between two others.
SIZES = [
    (key, seats)
    for key, about in registry.catalogue().items()
    for seats in (sorted({about.players[0], about.players[-1]}) if LONG else [max(3, about.players[0])])
]
played = pytest.mark.django_db(transaction=True)


@played
@pytest.mark.asyncio
@pytest.mark.sqlite_only
@pytest.mark.parametrize(("key", "seats"), SIZES)
async def test_nobody_is_told_a_card_that_they_may_not_know(key, seats, monkeypatch):
    search = await Search(key, seats, monkeypatch).run()
    assert search.leaks == set()
    assert all(search.named[where] for where in ("frame", "page", "api", "api frame"))


@played
@pytest.mark.asyncio
@pytest.mark.sqlite_only
async def test_a_match_that_opens_too_soon_is_caught(monkeypatch):
    monkeypatch.setattr(matches, "why_secret", lambda table: None)
    search = await Search("teenpatti", 2, monkeypatch).run()
    assert {where for where, _viewer, _what in search.leaks} == {"review", "export", "my data", "api deals"}


@played
@pytest.mark.asyncio
@pytest.mark.sqlite_only
async def test_a_view_that_shows_a_blind_player_their_cards_is_caught(monkeypatch):
    game = registry.get("teenpatti")
    view = type(game).view

    def peeking(self, state, seat):
        honest = view(self, state, seat)
        return replace(honest, hand=state.hands[1]) if seat == 1 else honest

    monkeypatch.setattr(type(game), "view", peeking)
    search = await Search("teenpatti", 2, monkeypatch).run()
    assert {leak[:2] for leak in search.leaks} >= {("frame", 1), ("api", 1), ("api frame", 1), ("review", 1)}
    assert {viewer for _where, viewer, _what in search.leaks} == {1}


@played
@pytest.mark.asyncio
@pytest.mark.sqlite_only
async def test_a_list_of_moves_that_tells_what_was_really_laid_is_caught(monkeypatch):
    game = type(registry.get("bluff"))
    describe = game.describe
    monkeypatch.setattr(game, "describe", lambda *asked: describe(*asked[:-1], ALL_SEEING))
    search = await Search("bluff", 2, monkeypatch).run()
    assert {where for where, _viewer, _what in search.leaks} == {"review"}


@pytest.mark.parametrize(
    "text",
    [
        'data-card="H6"',
        "took the ♥6.",
        'took the <span class="pip" data-suit="H" role="img" aria-label="hearts"></span>6',
        "srcdoc='&lt;i aria-label=&quot;six of hearts&quot;&gt;'",
        'data-legal="throw%20H6"',
    ],
)
def test_a_card_is_found_however_it_is_written(text):
    assert named_in(text) == {"H6"}


def test_the_deal_before_is_told_apart_from_the_deal_in_play():
    now, before = by_deal('<div>SA<div id="recap"><div>HK</div> DQ</div> CJ</div>')
    assert (named_in(now), named_in(before)) == ({"SA", "CJ"}, {"HK", "DQ"})
