"""What a player is told, and what is stored, while Redis, the database or the disk fails."""

import json
import resource
import signal
import sys
from contextlib import ExitStack, closing, suppress

import httpx
import psycopg
import pytest

from tests.chaos.deployment import start
from tests.chaos.relay import Relay
from tests.harness.client import Guest
from tests.harness.processes import wait_for
from tests.harness.server import Site
from tests.harness.services import PostgreSQL, Redis

# Without polling, only the channel layer can bring this server news.
DEAF_TO_THE_DATABASE = """
import django; django.setup()
from lobby.tables.display import feeds
assert feeds.CHECK_SECONDS
feeds.CHECK_SECONDS = 3600
from cardsite.cli import main; main()
"""
ENV = {"CARDSITE_RATE_LIMITS": "off", "DJANGO_SETTINGS_MODULE": "cardsite.settings"}


def seated(stack, site):
    """Four people at the start of a Call Break round with no clock to disturb them."""
    guests = [stack.enter_context(Guest(site.url)) for _ in range(4)]
    table = guests[0].create("callbreak", clock="86400")
    for guest in guests[1:]:
        guest.join(table)
    guests[0].press("start")
    return guests


def mover(guests, version):
    for guest in guests:
        guest.wait_until(lambda guest=guest: guest.version >= version)
    [guest] = [guest for guest in guests if guest.legal]
    return guest


def attempt(guest):
    guest.socket.send(json.dumps({"version": guest.version, "action": guest.legal[0]}))
    while not {"ack", "refused"} & (answer := guest.receive()).keys():
        pass
    return answer


def retried(guest):
    return wait_for(lambda: attempt(guest).get("ack"), "the move to be taken")


def assert_command_is_refused(guest):
    token = {"csrfmiddlewaretoken": guest.http.cookies["csrftoken"]}
    response = guest.http.post(f"{guest.table}leave/", data=token, headers={"HX-Request": "true"})
    assert response.status_code == 503
    assert response.text.startswith("That was not done")


def test_moves_commit_without_redis_and_news_flows_again_when_it_returns(tmp_path):
    with ExitStack() as stack:
        redis = stack.enter_context(closing(Redis()))
        env = ENV | {"REDIS_URL": redis.url}
        commands = [[sys.executable, "-m", "cardsite"]] * 2 + [[sys.executable, "-c", DEAF_TO_THE_DATABASE]]
        sites = [Site(tmp_path, env=env, args=["--no-worker"], command=command) for command in commands]
        start([stack.enter_context(closing(site)) for site in sites])
        guests = seated(stack, sites[0])
        polling, listening = (stack.enter_context(Guest(site.url)) for site in sites[1:])
        polling.open(guests[0].table)
        listening.open(guests[0].table)

        version = 1
        # Redis is down from the start the first time, and dies under its listeners the second.
        for outages in (1, 2):
            version = mover(guests, version).move()
            polling.wait_until(lambda version=version: polling.version == version)
            wait_for(lambda n=outages: all(site.log.count("layer is down") >= n for site in sites))
            redis.start()
            wait_for(lambda n=outages: all(site.log.count("layer is back") >= n for site in sites))
            version = mover(guests, version).move()
            listening.wait_until(lambda version=version: listening.version == version)
            for site in sites:
                assert site.log.count("layer is down") == outages
                assert "Traceback" not in site.log
            redis.kill()


@pytest.fixture(scope="module")
def postgresql():
    with (
        PostgreSQL() as database,
        Relay(database) as relay,
        Site(env=ENV | {"DATABASE_URL": relay.url}) as site,
    ):
        yield database, relay, site


@pytest.fixture
def guests(postgresql):
    with ExitStack() as stack:
        yield seated(stack, postgresql[2])


def test_a_commit_whose_answer_is_lost_is_not_called_a_failure(postgresql, guests):
    guest = mover(guests, 1)
    postgresql[1].cut_next_move = True
    assert "could not confirm" in attempt(guest)["refused"]
    assert mover(guests, 2) is not guest


def test_with_the_database_down_moves_and_commands_are_refused_and_work_once_it_is_back(postgresql, guests):
    database, guest = postgresql[0], mover(guests, 1)
    database.stop(signal.SIGQUIT)
    try:
        assert "not made" in attempt(guest)["refused"]
        assert_command_is_refused(guest)
    finally:
        database.start()
    assert retried(guest) == 2


def test_with_every_thread_waiting_on_a_silent_database_moves_are_refused_and_never_made_later(
    postgresql, guests
):
    relay, guest = postgresql[1], mover(guests, 1)
    relay.flowing.clear()
    try:
        # The first has a thread and waits on it; by the second, the server's chores hold the other threads.
        for _ in range(2):
            assert "not made" in attempt(guest)["refused"]
    finally:
        relay.flowing.set()
    assert retried(guest) == 2


@pytest.mark.parametrize("way", ["socket", pytest.param("api", marks=pytest.mark.long)])
def test_a_clock_starts_again_when_one_server_cannot_save_a_move_but_not_for_an_illegal_one(tmp_path, way):
    with ExitStack() as stack:
        database, redis = stack.enter_context(PostgreSQL()), stack.enter_context(Redis())
        relay, env = stack.enter_context(Relay(database)), ENV | {"REDIS_URL": redis.url}
        healthy = Site(tmp_path, env=env | {"DATABASE_URL": database.url})
        cut_off = Site(tmp_path, env=env | {"DATABASE_URL": relay.url}, args=["--no-worker"])
        start([stack.enter_context(closing(site)) for site in (healthy, cut_off)])
        guest = mover(seated(stack, cut_off), 1)
        rows = stack.enter_context(psycopg.connect(database.url, autocommit=True))

        def clock():
            return rows.execute("SELECT clock_from, deadline - clock_from FROM tables_table").fetchone()

        began, length = clock()
        guest.socket.send(json.dumps({"version": guest.version, "action": "99"}))
        while "refused" not in guest.receive():
            pass
        assert clock()[0] == began
        relay.flowing.clear()
        try:
            if way == "socket":
                assert "not made" in attempt(guest)["refused"]
            else:
                with suppress(httpx.ReadTimeout):
                    path, token = f"/api/v1/tables/{guest.table.split('/')[2]}/moves", "Bearer " + "a" * 43
                    guest.http.post(path, json={}, headers={"Authorization": token}, timeout=2)
            wait_for(lambda: clock()[0] > began, "the clock to start again")
        finally:
            relay.flowing.set()
        assert clock()[1] >= length


def test_when_nothing_can_be_written_to_disk_moves_and_commands_are_refused():
    with Site(env=ENV) as site, ExitStack() as stack:
        guest = mover(seated(stack, site), 1)
        pid = site.process.pid
        usual = resource.prlimit(pid, resource.RLIMIT_FSIZE)
        resource.prlimit(pid, resource.RLIMIT_FSIZE, (0, usual[1]))
        try:
            assert "not made" in attempt(guest)["refused"]
            assert_command_is_refused(guest)
            token = {"csrfmiddlewaretoken": guest.http.cookies["csrftoken"]}
            for form in ("/rooms/bridge/new/listed/", "/rooms/bridge/tournaments/new/", "/me/"):
                response = guest.http.post(form, data=token | {"name": "Asha"})
                assert (response.status_code, "That was not done" in response.text) == (503, True), form
        finally:
            resource.prlimit(pid, resource.RLIMIT_FSIZE, usual)
        assert retried(guest) == 2

        # A database that cannot grow still takes updates, so a clock could run out on a willing player.
        seconds_left = site.run("""
            from django.db import OperationalError, connection
            from django.utils import timezone
            from lobby.tables.play.locking import changing
            from lobby.tables.models import Table
            Table.objects.update(deadline=timezone.now() + timezone.timedelta(seconds=60))
            connection.cursor().execute("PRAGMA max_page_count = 1")
            try:
                with changing(Table.objects.get().pk) as locked:
                    locked.table.options["ballast"] = "x" * 1_000_000
            except OperationalError:
                print((Table.objects.get().deadline - timezone.now()).total_seconds())
        """)
        assert float(seconds_left) > 60
