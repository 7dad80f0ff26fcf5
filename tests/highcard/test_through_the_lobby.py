"""A game that the lobby has never heard of is one class, one template folder and one registry line."""

from pathlib import Path

import pytest
from django.apps import apps
from django.test import Client
from django.urls import reverse

from games import registry
from lobby.accounts.models import Player
from lobby.live.database import in_db
from lobby.rooms.apps import open_missing_rooms
from lobby.tables.models import Table
from tests.games import conformance
from tests.harness.sockets import page, running
from tests.harness.visitors import words
from tests.highcard.game import HighCard


@pytest.fixture(autouse=True)
def registered(transactional_db, monkeypatch, settings):
    monkeypatch.setitem(registry.GAMES, "highcard", HighCard())
    [engine] = settings.TEMPLATES
    settings.TEMPLATES = [{**engine, "DIRS": [*engine["DIRS"], Path(__file__).parent / "templates"]}]
    open_missing_rooms(apps.get_app_config("rooms"))


@pytest.mark.parametrize("check", conformance.CHECKS)
def test_it_passes_the_checks_that_every_game_does(check):
    game = registry.get("highcard")
    check(game, conformance.random_deal(game, seed=1))


def seat_two_people(host, friend):
    assert "High Card" in words(host.get("/"))
    url = host.post("/rooms/highcard/new/listed/").url
    assert url in friend.get("/rooms/highcard/").text
    friend.post(f"{url}sit/", {"name": "Ben"})
    assert "Ben" in words(host.get(url))
    host.post(f"{url}start/")
    return Table.objects.get(), list(Player.objects.order_by("created_at"))


@pytest.mark.asyncio
async def test_two_people_and_a_computer_play_it_from_the_room_list_to_the_history():
    host, friend = Client(), Client()
    table, players = await in_db(seat_two_people, host, friend)
    async with running(worker=True), page(table.id, players[0]) as one, page(table.id, players[1]) as two:
        for dealt_at in (1, 4):
            for seat in (one, two):
                await seat.until(lambda seat=seat, dealt_at=dealt_at: seat.version >= dealt_at and seat.legal)
            assert not set(one.legal) & set(two.legal)
            for seat in (one, two):
                assert "ack" in await seat.answer_to({"version": dealt_at, "action": seat.legal[0]})
        await one.until(lambda: one.version == 7)

    await in_db(table.refresh_from_db)
    assert (table.status, len(table.totals), sum(table.totals)) == ("finished", 3, 2)
    history = await in_db(lambda: [host.get(url) for url in history_of(table)])
    assert all("High Card" in words(response) for response in history)
    assert "N6" in history[-1].text


def history_of(table):
    return [
        reverse("history:list"),
        reverse("history:match", args=[table.id]),
        reverse("history:deal", args=[table.id, 2]),
    ]
