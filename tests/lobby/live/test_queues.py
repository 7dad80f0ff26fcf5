import asyncio
from contextlib import AsyncExitStack
from datetime import timedelta

import pytest
from channels.testing import WebsocketCommunicator
from django.contrib.sessions.models import Session
from django.utils import timezone

from cardsite.asgi import sockets
from lobby import runtime
from lobby.accounts.identity import player_with_cookie
from lobby.core.database import in_db
from lobby.guards import turns
from lobby.live import queues
from lobby.live.consumers import PageConsumer
from lobby.live.queues import CROWD, OPENING_AT_ONCE
from lobby.tables.consumers import TableConsumer
from lobby.tables.models import Pulse
from tests.harness.processes import PATIENCE
from tests.harness.sockets import page, running
from tests.harness.tables import Party
from tests.harness.visitors import visitor

pytestmark = [pytest.mark.asyncio, pytest.mark.django_db(transaction=True)]


def started():
    return Party().start()


async def until(condition):
    async with asyncio.timeout(PATIENCE):
        while not condition():
            await asyncio.sleep(0.005)


@pytest.fixture
def hanging(monkeypatch):
    """The sockets that have begun on the message {"hang": …}, which takes until it is let go."""
    begun, let_go, received = [], asyncio.Event(), TableConsumer.received

    async def or_hang(consumer, message):
        if "hang" not in message:
            return await received(consumer, message)
        begun.append(consumer)
        return await let_go.wait()

    monkeypatch.setattr(TableConsumer, "received", or_hang)
    return begun, let_go


@pytest.mark.parametrize("seat", [1, None])
async def test_a_visitors_sockets_are_heard_one_at_a_time_and_hold_up_no_move_or_heartbeat(
    monkeypatch, hanging, seat
):
    party, (begun, let_go) = await in_db(started), hanging
    talker = None if seat is None else party[seat]
    async with running(), AsyncExitStack() as stack:
        north = await stack.enter_async_context(page(party.id, party[0]))
        quiet, *many = [await stack.enter_async_context(page(party.id, talker)) for _ in range(5)]
        stack.callback(let_go.set)
        monkeypatch.setattr(turns, "BRIEF_SECONDS", 3600)
        for each in many:
            await each.socket.send_json_to({"hang": True})
        assert await north.answer_to({"version": 1, "action": "P"}) == {"ack": 2}
        assert "now" in await quiet.answer_to({"ping": 0})
        assert len(begun) == 1
        let_go.set()
        await until(lambda: len(begun) == len(many))


async def test_a_message_that_hangs_does_not_keep_its_players_other_tables_waiting(hanging):
    party, (begun, let_go) = await in_db(started), hanging
    async with running(), page(party.id, party[0]) as stuck, page(party.id, party[0]) as north:
        await stuck.socket.send_json_to({"hang": True})
        await until(lambda: begun)
        assert await north.answer_to({"version": 1, "action": "P"}) == {"ack": 2}
        let_go.set()


@pytest.mark.parametrize(("one_visitor", "clocks_run"), [(False, False), (True, True)])
async def test_a_crowd_at_the_door_is_greeted_and_clocks_wait_unless_it_is_one_visitor(
    monkeypatch, one_visitor, clocks_run
):
    party, let_in, open_up = await in_db(started), asyncio.Event(), PageConsumer._open

    async def slowly(consumer):
        await let_in.wait()
        await open_up(consumer)

    monkeypatch.setattr(PageConsumer, "_open", slowly)
    monkeypatch.setattr(queues, "GREETING_SECONDS", 0.05)
    monkeypatch.setattr(turns, "REST", 0)
    with monkeypatch.context() as while_shut:
        while_shut.setattr(turns, "BRIEF_SECONDS", 3600)
        cookies = [b"n=%d" % (0 if one_visitor else n) for n in range(OPENING_AT_ONCE + CROWD)]
        headers = [[(b"host", b"localhost"), (b"cookie", cookie)] for cookie in cookies]
        crowd = [WebsocketCommunicator(sockets, f"/t/{party.id}/socket/", each) for each in headers]
        for each in crowd:
            await each.connect(PATIENCE)
        for each in crowd[OPENING_AT_ONCE:]:
            assert "now" in await each.receive_json_from(PATIENCE)
        await runtime._pulse()
        assert await in_db(Pulse.objects.exists) is clocks_run
    let_in.set()
    for each in crowd:
        await each.disconnect(timeout=PATIENCE)
    await runtime._pulse()
    assert await in_db(Pulse.objects.exists)


async def test_a_refused_handshake_waits_for_its_networks_turn():
    ahead = turns.Turn(queues.present().refusals, turns.Visitor("", b""))
    await ahead.take()
    refused = asyncio.create_task(WebsocketCommunicator(sockets, "/nowhere/").connect(PATIENCE))
    await until(lambda: ahead.lane.waiting(ahead.visitor))
    ahead.close()
    assert not (await refused)[0]


async def test_a_socket_knows_its_player_only_by_a_session_that_has_not_expired():
    player = (await in_db(started))[0]
    key = (await in_db(visitor, player)).cookies["cardsite_session"].value
    assert [await in_db(player_with_cookie, each) for each in (key, "guessed")] == [player, None]
    await in_db(Session.objects.update, expire_date=timezone.now() - timedelta(seconds=1))
    assert await in_db(player_with_cookie, key) is None
