"""Every game and format at once, on PostgreSQL and Redis, with the server and two workers killed twice."""

import sys
from contextlib import ExitStack, closing
from itertools import product

import httpx
import psycopg

from tests.harness.processes import PATIENCE, wait_for
from tests.harness.server import Site, Worker
from tests.harness.services import PostgreSQL, Redis

# What a killed worker had claimed comes due again after one second, in place of ten.
IMPATIENT = """
import django; django.setup()
from lobby.tournaments import director
from lobby.worker import loop
loop.LEASE /= 10
director.LOOK_AGAIN /= 10
from cardsite.cli import main; main()
"""
# Deals, people, and the tables in each of two rounds.
FIELDS = {
    **{("bridge", format): (2, 8, [2, 2]) for format in ("swiss", "duplicate")},
    ("bridge", "knockout"): (2, 8, [2, 1]),
    ("callbreak", "swiss"): (1, 3, [1, 1]),
    ("callbreak", "knockout"): (1, 5, [2, 1]),
    ("callbreak", "duplicate"): (1, 2, [2, 2]),
}


class Cup:
    def __init__(self, api, guests, game, format):
        deals, people, self.tables_by_round = FIELDS[game, format]
        self.api, self.game, self.guests = api, game, guests[:people]
        options = {"deals": deals, "bots": "easy", "clock": 120}
        body = {"game": game, "name": "Cup", "format": format, "rounds": 2, "options": options}
        self.id = api.post("/tournaments", json=body, headers=guests[0]).raise_for_status().json()["id"]
        for guest in self.guests:
            self.do("join", guest)
        self.do("start")
        self.do("pause")

    def do(self, verb, guest=None, **body):
        path = f"/tournaments/{self.id}/{verb}"
        self.api.post(path, json=body, headers=guest or self.guests[0]).raise_for_status()

    def get(self, part="", guest=None):
        return self.api.get(f"/tournaments/{self.id}{part}", headers=guest).raise_for_status().json()

    def everyone_leaves(self):
        """That forfeits at Bridge, and at Call Break has the workers play every seat."""
        for guest in self.guests:
            if table := self.get(guest=guest)["my_table"]:
                self.api.post(f"/tables/{table}/leave", headers=guest).raise_for_status()


def start(processes):
    for process in processes:
        process.launch()
    for process in processes:
        process.wait_until_ready()


def kill_and_start(processes):
    for process in processes:
        process.kill()
    start(processes)


def test_all_six_tournaments_end_across_kills_with_no_round_paired_twice(tmp_path):
    with ExitStack() as stack:
        env = {
            "REDIS_URL": stack.enter_context(Redis()).url,
            "DATABASE_URL": stack.enter_context(PostgreSQL()).url,
            "DJANGO_SETTINGS_MODULE": "cardsite.settings",
        }
        site, command = Site(tmp_path, env=env, args=["--no-worker"]), [sys.executable, "-c", IMPATIENT]
        processes = [site, *(Worker(tmp_path, env=env, command=command) for _ in range(2))]
        start([stack.enter_context(closing(process)) for process in processes])
        database = stack.enter_context(psycopg.connect(env["DATABASE_URL"], autocommit=True))
        api = httpx.Client(base_url=f"{site.url}/api/v1", timeout=PATIENCE, trust_env=False)
        stack.enter_context(api)

        def count(rows):
            return database.execute(f"select count(*) from {rows}").fetchone()[0]

        tokens = [api.post("/guests", json={"name": f"P{n}"}).json()["token"] for n in range(8)]
        guests = [{"Authorization": f"Bearer {token}"} for token in tokens]
        kinds = product(("bridge", "callbreak"), ("swiss", "knockout", "duplicate"))
        cups = [Cup(api, guests, *kind) for kind in kinds]
        for cup in cups[3:]:
            cup.everyone_leaves()
        wait_for(lambda: count("tables_action") > 20, "the computers to play")
        first = [cup.get()["tables"] for cup in cups]
        assert count("tables_table where status = 'playing'") >= 6
        kill_and_start(processes)

        for cup in cups[:3]:
            cup.everyone_leaves()
        wait_for(lambda: count("tournaments_tournament where round_ended_at is not null") == 6, "round 1")
        # Half are killed at rest, and half as their next round is being paired and seated.
        for cup in cups[::2]:
            cup.do("pause", on=False)
        kill_and_start(processes)

        for cup in cups[1::2]:
            assert cup.get()["round"] == 1
            cup.do("pause", on=False)
        for cup in reversed(cups):
            wait_for(lambda cup=cup: len(cup.get()["tables"]) >= sum(cup.tables_by_round), "round 2")
            cup.everyone_leaves()
        wait_for(lambda: count("tournaments_tournament where status = 'finished'") == 6, "the end")

        for cup, before in zip(cups, first, strict=True):
            end, rounds = cup.get(), [cup.get(f"/rounds/{number}")["items"] for number in (1, 2)]
            assert (end["status"], end["round"], end["standings"][0]["rank"]) == ("finished", 2, 1)
            assert list(map(len, rounds)) == cup.tables_by_round
            assert [table["table"] for table in rounds[0]] == before
            assert count(f"tables_table where event = '{cup.id}'") == sum(cup.tables_by_round)
            for tables in rounds:
                seated = [
                    one["name"] for table in tables for side in table["sides"] for one in side["members"]
                ]
                assert len(seated) == len(set(seated)) and all(table["totals"] for table in tables)
            assert sum(len(each["members"]) for each in end["standings"]) == len(cup.guests)
        assert count("tables_table where sealed or status != 'finished'") == 0
        for process in processes:
            assert "Traceback" not in process.log
