import asyncio
from contextlib import nullcontext

import pytest

from cardsite import environment
from cardsite.server.lanes import URGENT, Lanes, LightLane
from lobby.core import interpreter, jobs
from lobby.guards import turns

pytestmark = pytest.mark.asyncio


@pytest.fixture(autouse=True)
def nobody_playing(monkeypatch):
    monkeypatch.setattr(interpreter, "anyone_playing", lambda: False)


class Server:
    """Lanes around an application whose requests run until they are let go."""

    def __init__(self):
        self.lanes, self.running, self.begun, self.tasks = Lanes(self.application), {}, [], {}
        self.reading, self.statuses, self.urgent = asyncio.Event(), [], []

    async def application(self, scope, _receive, send):
        self.begun.append(name := scope["name"])
        self.urgent += [name] * scope.get(URGENT, 0)
        if scope["path"].endswith(".pbn"):
            await send({"type": "http.response.body", "more_body": True})
        self.running[name] = asyncio.Event()
        try:
            await self.running[name].wait()
        finally:
            del self.running[name]

    async def send(self, message):
        self.statuses.append(message.get("status"))
        if message.get("more_body"):
            await self.reading.wait()

    async def ask(self, *names, path="/", address="10.0.0.1", cookie=b""):
        for name in names:
            scope = {"name": name, "path": path, "method": "GET", "client": (address, 1)}
            asked = self.lanes(scope | {"headers": [(b"cookie", cookie)]}, None, self.send)
            self.tasks[name] = asyncio.create_task(asked)
        await settled()

    async def finish(self, name):
        self.running[name].set()
        await settled()


async def settled():
    for _ in range(10):
        await asyncio.sleep(0)


async def test_forty_requests_from_one_network_hold_up_neither_other_networks_nor_its_own_moves():
    server = Server()
    await server.ask(*range(40))
    await server.ask("stranger", address="10.0.0.2")
    await server.ask("move", path="/api/v1/tables/abc/moves")
    assert list(server.running) == [0, 1, "stranger", "move"]


async def test_neighbours_on_a_network_take_turns():
    server = Server()
    await server.ask(*range(40))
    await server.ask("neighbour", cookie=b"other")
    await server.finish(0)
    assert server.begun == [0, 1, "neighbour"]


async def test_forty_people_on_one_network_open_their_pages_without_a_rest(monkeypatch):
    monkeypatch.setattr(interpreter, "anyone_playing", lambda: True)
    server = Server()
    for person in range(40):
        await server.ask(person, cookie=b"%d" % person)
    for name in (0, 1):
        await server.finish(name)
    assert list(server.running) == [2, 3]


@pytest.mark.parametrize(("playing", "at_once"), [(False, [2]), (True, [])])
async def test_a_visitor_with_a_backlog_runs_one_at_a_time_and_rests_while_people_play(
    monkeypatch, playing, at_once
):
    monkeypatch.setattr(interpreter, "anyone_playing", lambda: playing)
    server, rests = Server(), []
    monkeypatch.setattr(interpreter, "shared", nullcontext)
    monkeypatch.setattr(asyncio.get_running_loop(), "call_later", lambda _, *wake: rests.append(wake))
    await server.ask(*range(40))
    for name in (0, 1):
        await server.finish(name)
    assert list(server.running) == at_once
    for wake, visitor in rests:
        wake(visitor)
    await settled()
    assert list(server.running) == [2]


async def test_a_request_that_is_given_up_frees_its_place_whether_running_or_waiting():
    server = Server()
    await server.ask(*range(5))
    for name in (2, 0, 1):
        server.tasks[name].cancel()
    await settled()
    assert list(server.running) == [3, 4]


async def test_a_download_that_is_not_being_read_holds_no_turn():
    server = Server()
    await server.ask(*range(20), path="/imports/abc/deals.pbn")
    assert server.begun == list(range(8))
    server.reading.set()
    await settled()
    assert len(server.running) == 1


async def test_a_network_with_too_many_waiting_is_refused(monkeypatch):
    monkeypatch.setattr(turns, "MOST_WAITING", 3)
    server = Server()
    await server.ask(*range(6))
    assert server.statuses == [429, None]


async def test_the_lanes_leave_every_database_thread_a_connection(monkeypatch, tmp_path):
    monkeypatch.setenv("DATABASE_URL", "postgres://host/name")
    site = Lanes(None)
    widths = sum(lane.width for lane in (site.play, site.pages, site.files, site.hints))
    assert (
        widths + jobs.THREADS + jobs.SIDE_THREADS
        <= environment.database(tmp_path)["OPTIONS"]["pool"]["max_size"]
    )


async def test_a_request_about_play_is_urgent_unless_more_of_its_visitors_are_waiting():
    server = Server()
    await server.ask("page")
    await server.ask(*range(5), path="/api/v1/tables/abc")
    await server.finish(0)
    assert (server.begun, server.urgent) == (["page", 0, 1, 2], [0, 1])


async def test_static_files_are_sent_two_at_a_time_to_each_network(monkeypatch):
    monkeypatch.setattr(turns, "BRIEF_SECONDS", 3600)
    server = Server()
    server.lanes = LightLane(server.application)
    await server.ask(*range(40))
    await server.ask("stranger", address="10.0.0.2")
    assert list(server.running) == [0, 1, "stranger"]
