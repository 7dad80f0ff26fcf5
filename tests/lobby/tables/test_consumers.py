import asyncio
from contextlib import AsyncExitStack

import pytest
from django.db import OperationalError

from lobby.core import hub, prepared
from lobby.core.database import in_db
from lobby.live.queues import OPENING_AT_ONCE
from lobby.tables.display import feeds
from lobby.tables.models import Action
from tests.harness.sockets import page, running
from tests.harness.tables import Party, claiming

pytestmark = [pytest.mark.asyncio, pytest.mark.django_db(transaction=True)]


def started():
    return Party().start()


async def test_bad_moves_get_their_reason_and_a_fresh_view_and_the_socket_stays_open():
    party = await in_db(started)
    bad = [
        ({"version": 1, "action": "XX"}, "redouble"),
        ({"version": 1, "action": "banana"}, "not a card or a call"),
        ({"version": 1, "action": "\ud800"}, "printable"),
        ({"version": 0, "action": "P"}, "moved on"),
        ({"version": "1", "action": "P"}, "whole number"),
        ({}, "needs a version"),
        ("[1]", "JSON object"),
        ("{", "JSON object"),
        ("[" * 3000, "8 levels deep"),
        ("x" * 5000, "at most"),
    ]
    async with running(), page(party.id, party[0]) as north, page(party.id, party[1]) as east:
        assert "turn" in (await east.answer_to({"version": 1, "action": "P"}))["refused"]
        for message, reason in bad:
            assert reason in (await north.answer_to(message))["refused"]
            north.frames.clear()
            await north.until(lambda: any('id="table"' in frame for frame in north.frames))
        assert await in_db(Action.objects.count) == 0
        assert await north.answer_to({"version": 1, "action": "P"}) == {"ack": 2}
        await east.until(lambda: east.legal)


async def test_a_spectator_cannot_move():
    party = await in_db(started)
    async with running(), page(party.id) as spectator:
        assert "no seat" in (await spectator.answer_to({"version": 1, "action": "P"}))["refused"]


async def test_both_defenders_accepting_at_the_same_instant_ends_the_deal_once():
    party = await in_db(claiming)
    async with running(), page(party.id, party[1]) as east, page(party.id, party[3]) as west:
        accept = {"version": east.version, "action": "accept"}
        answers = await asyncio.gather(east.answer_to(accept), west.answer_to(accept))
    assert all("ack" in answer for answer in answers)
    assert await in_db(lambda: (party.row.totals, party.row.deals.count())) == ([1510, 0, 1510, 0], 2)


async def test_a_second_tab_shows_the_same_seat_and_follows_the_first():
    party = await in_db(started)
    async with running(), page(party.id, party[0]) as first, page(party.id, party[0]) as second:
        assert first.legal == second.legal != []
        await first.answer_to({"version": 1, "action": "1C"})
        await second.until(lambda: second.version == 2)
        assert second.legal == []


async def test_a_page_catches_up_when_the_layer_loses_the_news(monkeypatch):
    monkeypatch.setattr(hub, "publish", lambda topic, body: None)
    monkeypatch.setattr(feeds, "CHECK_SECONDS", 0.05)
    party = await in_db(started)
    async with running(), page(party.id) as spectator:
        await in_db(party.play, "P")
        await spectator.until(lambda: spectator.version == 2)


async def test_a_heartbeat_from_a_stale_page_brings_the_whole_view():
    party = await in_db(started)
    async with running(), page(party.id) as spectator:
        spectator.frames.clear()
        for _ in range(2):
            assert "now" in await spectator.answer_to({"ping": 1})
        await spectator.until(lambda: spectator.frames)
        assert 'id="table"' in spectator.frames[0]


async def test_a_move_that_cannot_be_saved_is_not_acknowledged(monkeypatch):
    def full(_rows):
        raise OperationalError("database or disk is full")

    party = await in_db(started)
    monkeypatch.setattr(prepared, "insert", full)
    async with running(), page(party.id, party[0]) as north:
        assert "was not made" in (await north.answer_to({"version": 1, "action": "P"}))["refused"]
    assert await in_db(lambda: party.row.version) == 1


async def test_a_crowd_of_spectators_is_let_in_and_shares_each_drawing(
    monkeypatch,
):
    party, drawn, draw = await in_db(started), [], feeds.Picture
    monkeypatch.setattr(feeds, "Picture", lambda *values: drawn.append(values) or draw(*values))
    async with running(), AsyncExitStack() as stack:
        opening = (stack.enter_async_context(page(party.id)) for _ in range(3 * OPENING_AT_ONCE))
        crowd = await asyncio.gather(*opening)
        await in_db(party.move, 0, "P")
        for each in crowd:
            await each.until(lambda each=each: each.version == 2)
    assert len(drawn) == 2
