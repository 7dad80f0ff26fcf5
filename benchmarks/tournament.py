"""How long a real server takes to pair and seat a large round, and what that costs a move at another table.

Run with `make benchmark-tournament`. Exits with 1 if a round takes too long.
"""

import argparse
import os
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from itertools import product
from pathlib import Path
from statistics import median
from threading import Event

import django
import httpx

from tests.harness.processes import PATIENCE, wait_for
from tests.harness.server import Site
from tests.harness.services import PostgreSQL

BAR_SECONDS = 2.0
MOVE_GAP_SECONDS = 0.05


class Bystanders:
    """Four programs who play at a table of their own."""

    def __init__(self, api: httpx.Client) -> None:
        self.api = api
        guests = (api.post("/guests", json={"name": "Bystander"}).json() for _ in range(4))
        self.seats = [{"Authorization": f"Bearer {guest['token']}"} for guest in guests]

    def sit_down(self) -> None:
        made = self.api.post("/tables", json={"game": "callbreak"}, headers=self.seats[0]).json()
        self.path = f"/tables/{made['id']}"
        for seat in self.seats[1:]:
            self.table = self.api.post(f"{self.path}/join", headers=seat).json()

    def move(self) -> float:
        """The seconds until it was acknowledged."""
        if not self.table["turn"]:
            self.sit_down()
        mover = self.seats[self.table["turn"][0]]
        seen = self.api.get(self.path, headers=mover).json()
        move, began = {"version": seen["version"], "action": seen["legal"][0]}, time.perf_counter()
        self.table = self.api.post(f"{self.path}/moves", json=move, headers=mover).raise_for_status().json()
        return time.perf_counter() - began

    def play_until(self, stop: Event) -> list[float]:
        waits = [self.move()]
        while not stop.wait(MOVE_GAP_SECONDS):
            waits.append(self.move())
        return waits


def processor_seconds(site: Site) -> float:
    """The server's own, where Linux tells of it."""
    stat = Path(f"/proc/{site.process.pid}/stat")
    if not stat.exists():
        return float("nan")
    user, system = stat.read_text().rpartition(")")[2].split()[11:13]
    return (int(user) + int(system)) / os.sysconf("SC_CLK_TCK")


def measure(site: Site, api: httpx.Client, entrants: int) -> bool:
    from benchmarks import fields

    others, met = Bystanders(api), True
    others.sit_down()
    print(f"A move with nothing else going on: {median(others.move() for _ in range(20)) * 1000:.0f} ms")
    print("Game       Format     Round  Tables  Wall s  CPU s  Moves  Worst move ms")
    rounds = [("swiss", 1), ("knockout", 1), ("duplicate", 1), ("swiss", fields.LAST_ROUND)]
    for game, (format, number) in product(("bridge", "callbreak"), rounds):
        field = fields.Field(game, format, entrants, number)
        verb, stop = "start" if number == 1 else "pause", Event()
        others.sit_down()
        with ThreadPoolExecutor(1) as thread:
            moves = thread.submit(others.play_until, stop)
            try:
                began, used = time.perf_counter(), processor_seconds(site)
                path = f"/tournaments/{field.id}/{verb}"
                api.post(path, json={"on": False}, headers=field.organiser).raise_for_status()
                tables = wait_for(field.seated, "the round to be seated")
                wall, cpu = time.perf_counter() - began, processor_seconds(site) - used
            finally:
                stop.set()
        waits = moves.result()
        field.stop()
        figures = f"{number:5} {tables:7} {wall:7.2f} {cpu:6.2f} {len(waits):6} {max(waits) * 1000:14.0f}"
        print(f"{game:10} {format:10} {figures}", flush=True)
        met &= wall < BAR_SECONDS
    return met


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--entrants", type=int, default=1000, help="players in Call Break, pairs in Bridge")
    parser.add_argument("--postgresql", action="store_true", help="start a PostgreSQL and use that")
    arguments = parser.parse_args()
    with ExitStack() as stack:
        database = stack.enter_context(PostgreSQL()).url if arguments.postgresql else ""
        env = {"CARDSITE_RATE_LIMITS": "off", "CARDSITE_BOT_DELAY": "1", "DATABASE_URL": database}
        site = Site(env=env).start()
        stack.callback(site.stop)
        os.environ.update(env, CARDSITE_DATA=str(site.data), REDIS_URL="")
        os.environ["DJANGO_SETTINGS_MODULE"] = "cardsite.settings"
        django.setup()
        with httpx.Client(base_url=f"{site.url}/api/v1", timeout=PATIENCE, trust_env=False) as api:
            return 0 if measure(site, api, arguments.entrants) else 1


if __name__ == "__main__":
    sys.exit(main())
