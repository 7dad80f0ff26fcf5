"""Two servers and two workers on real Redis and PostgreSQL, all started at once on an empty database."""

import json
import re
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from threading import Barrier
from types import SimpleNamespace

import httpx
import msgpack
import pytest
import redis

from lobby.tables.play.snapshot import Snapshot
from tests.harness.client import Guest
from tests.harness.files import pbn
from tests.harness.processes import PATIENCE, wait_for
from tests.harness.server import Site, Worker
from tests.harness.services import PgBouncer, PostgreSQL, Redis

# A server also finds news by looking in the database now and then, which would hide a broken layer.
WITHOUT_POLLING = """
import django; django.setup()
from lobby.tables.display import feeds
assert feeds.CHECK_SECONDS
feeds.CHECK_SECONDS = 3600
from cardsite.cli import main; main()
"""


@pytest.fixture(scope="module")
def cluster(tmp_path_factory):
    with ExitStack() as stack:
        env = {
            "REDIS_URL": stack.enter_context(Redis()).url,
            "DATABASE_URL": stack.enter_context(PostgreSQL()).url,
            "DJANGO_SETTINGS_MODULE": "cardsite.settings",
        }
        data, command = tmp_path_factory.mktemp("data"), [sys.executable, "-c", WITHOUT_POLLING]
        sites = [Site(data, env=env, args=["--no-worker"], command=command) for _ in range(2)]
        workers = [Worker(data, env=env) for _ in range(2)]
        for process in sites + workers:
            stack.enter_context(closing(process)).launch()
        for process in sites + workers:
            process.wait_until_ready()
        yield SimpleNamespace(sites=sites, workers=workers, redis_url=env["REDIS_URL"])
        for process in sites + workers:
            assert "Traceback" not in process.log


@pytest.fixture
def guests(cluster):
    """Four people at the start of a Call Break round, seated on the two servers in turn."""
    with ExitStack() as stack:
        guests = [stack.enter_context(Guest(site.url)) for site in cluster.sites * 2]
        seated_and_started(guests)
        yield guests


def seated_and_started(guests):
    table = guests[0].create("callbreak", clock="120")
    for guest in guests[1:]:
        guest.join(table)
    for guest in guests:
        guest.press("ready")
    for guest in guests:
        guest.wait_until(lambda guest=guest: guest.turn)
    return table


def everyone_sees(guests, version):
    for guest in guests:
        guest.wait_until(lambda guest=guest: guest.version >= version)
    assert {guest.version for guest in guests} == {version}


def test_a_move_made_on_one_server_is_seen_on_the_other(guests):
    for _ in range(8):
        [mover] = [guest for guest in guests if guest.legal]
        everyone_sees(guests, mover.move())


def test_a_separate_worker_plays_the_computers_seats(cluster):
    with Guest(cluster.sites[0].url) as guest:
        guest.play_the_computer("callbreak", deals="1")
        assert guest.play_to_the_end() == 1 + 13


def test_a_timeout_fires_exactly_once_with_two_workers_racing_for_it(cluster, guests):
    [late] = [seat for seat, guest in enumerate(guests) if guest.legal]
    table_id, before = guests[0].table.split("/")[2], guests[0].version
    cluster.sites[0].run(f"""
        from datetime import timedelta
        from django.utils import timezone
        from lobby.tables.models import Table
        # Far enough off for both workers to see it coming and wake for it at the same instant.
        soon = timezone.now() + timedelta(seconds=2)
        Table.objects.filter(pk={table_id!r}).update(deadline=soon, due_at=soon)
    """)
    everyone_sees(guests, before + 1)

    # A worker finishes what it has in hand before it ends, so a second firing would be on record by now.
    assert [worker.stop() for worker in cluster.workers] == [0, 0]
    record = cluster.sites[0].run(f"""
        import json
        from lobby.tables.models import Action, Seat
        actions = Action.objects.filter(deal__table={table_id!r}).values_list("seat", "author")
        missed = Seat.objects.filter(table={table_id!r}, missed__gt=0).values_list("number", "missed")
        print(json.dumps({{"actions": list(actions), "missed": list(missed)}}))
    """)
    for worker in cluster.workers:
        worker.launch()
    assert json.loads(record) == {"actions": [[late, "clock"]], "missed": [[late, 1]]}


@pytest.mark.parametrize("tabs", [1, 2])
def test_first_requests_that_race_across_servers_make_one_guest(cluster, tabs):
    with Guest(cluster.sites[0].url) as host, httpx.Client(trust_env=False, timeout=60) as browser:
        table = host.create("bridge")
        cup = host.post("/rooms/bridge/tournaments/new/", name="Cup", format="swiss")
        presses = [
            (f"{table}sit/", {"seat": 1}),
            (f"{table}sit/", {"seat": 2}),
            ("/rooms/bridge/new/friends/", {}),
            ("/rooms/callbreak/new/friends/", {}),
            (f"{cup}join/", {}),
            ("/imports/", {"text": pbn(1)}),
        ]
        pages = [browser.get(f"{cluster.sites[0].url}/me/").text for _ in range(tabs)]
        tokens = [re.search(r'name="csrfmiddlewaretoken" value="(\w+)"', page)[1] for page in pages]
        together = Barrier(len(presses))

        def press(number):
            (path, fields), site = presses[number], cluster.sites[number % 2]
            fields |= {"name": f"Racer {tabs}", "csrfmiddlewaretoken": tokens[number // 3 % tabs]}
            request = browser.build_request("POST", site.url + path, data=fields)
            assert "cardsite_session" not in request.headers["Cookie"]
            together.wait()
            while (response := browser.send(request)).status_code == 307:
                request = response.next_request
            return response.status_code

        with ThreadPoolExecutor(len(presses)) as pool:
            assert list(pool.map(press, range(len(presses)))) == [302] * len(presses)
        data = browser.get(f"{cluster.sites[1].url}/me/data/").json()
        assert (len(data["imports"]), len(data["tournaments"]["entered"])) == (1, 1)
        seats = cluster.sites[0].run(f"""
            from lobby.accounts.models import Player
            print([player.seats.count() for player in Player.objects.filter(name="Racer {tabs}")])
        """)
        assert seats == "[3]"


def test_a_server_hears_a_table_only_while_it_shows_it(cluster):
    with redis.Redis.from_url(cluster.redis_url) as layer, Guest(cluster.sites[0].url) as host:
        table = host.create("bridge")

        def listeners():
            return layer.pubsub_numsub(f"cardsite.0.__group__table.{table.split('/')[2]}")[0][1]

        wait_for(lambda: listeners() == 1, "the host's server alone")
        with Guest(cluster.sites[1].url) as watcher:
            watcher.open(table)
            wait_for(lambda: listeners() == 2, "both servers")
        wait_for(lambda: listeners() == 1, "the watcher's server to stop listening")


def test_moves_go_through_redis_only_once_another_server_shows_their_table(cluster):
    with ExitStack() as stack:
        heard = stack.enter_context(stack.enter_context(redis.Redis.from_url(cluster.redis_url)).pubsub())
        guests = [stack.enter_context(Guest(cluster.sites[0].url)) for _ in range(4)]
        table = seated_and_started(guests)

        def move():
            everyone_sees(guests, version := next(guest for guest in guests if guest.legal).move())
            return version

        heard.subscribe(f"cardsite.0.__group__table.{table.split('/')[2]}")
        assert heard.get_message(timeout=PATIENCE)["type"] == "subscribe"
        unsent = [move(), move()]
        move()
        guests.append(watcher := stack.enter_context(Guest(cluster.sites[1].url)))
        watcher.open(table)
        last, sent = move(), []
        while last not in sent:
            if body := msgpack.unpackb(heard.get_message(timeout=PATIENCE)["data"])["body"]:
                sent.append(Snapshot.parse(body).version)
        assert not set(unsent) & set(sent)


def test_the_site_starts_plays_and_starts_again_through_pgbouncer():
    with (
        PostgreSQL() as database,
        PgBouncer(database) as pooler,
        Site(env={"DATABASE_URL": pooler.url}) as site,
        Guest(site.url) as guest,
    ):
        table = guest.play_the_computer("callbreak", bots="easy")
        for _ in range(8):
            version = guest.move()
        site.restart()
        guest.open(table)
        assert guest.move() > version
        assert "Traceback" not in site.log
