"""What further web processes cost, on PostgreSQL and Redis. Ends with one JSON line."""

import asyncio
import json
from collections.abc import Callable, Sequence
from contextlib import ExitStack
from statistics import median

from benchmarks.load.driving import Club
from benchmarks.load.servers import Rig, cpu_seconds, rig
from tests.harness.server import Site

TABLES, MOVES, EVERY, RUNS = 200, 4, 3.0, 3
Routing = Callable[[int, int], int]
"""From a table's number and a seat's, the web process that the seat's socket goes to."""


async def club_of(setup: Rig, sites: Sequence[Site], routing: Routing) -> Club:
    tables = setup.tables(TABLES)
    for number, table in enumerate(tables):
        for place, seat in enumerate(table.seats):
            seat.url = seat.url.replace(f":{setup.site.port}/", f":{sites[routing(number, place)].port}/")
    club = Club(setup.site, tables)
    await club.grow_to(TABLES)
    await club.run(2, EVERY)
    return club


async def cpu_of_each(sites: Sequence[Site], club: Club | None) -> list[float]:
    """Milliseconds, for each move that is made or would be: the medians of some runs."""
    runs = []
    for _ in range(RUNS):
        before = [cpu_seconds(site) for site in sites]
        await (club.run(MOVES, EVERY) if club else asyncio.sleep(MOVES * EVERY))
        runs.append([cpu_seconds(site) - was for site, was in zip(sites, before, strict=True)])
    return [1000 * median(each) / (TABLES * MOVES) for each in zip(*runs, strict=True)]


async def measure(setup: Rig, sites: Sequence[Site]) -> dict[str, float]:
    routings: dict[str, Routing] = {
        "one": lambda _table, _seat: 0,
        "four_by_table": lambda table, _seat: table % 4,
        "four_scattered": lambda _table, seat: seat,
    }
    await asyncio.sleep(3)
    idle, spent = await cpu_of_each(sites, None), {}
    for name, routing in routings.items():
        club = await club_of(setup, sites, routing)
        spent[name] = await cpu_of_each(sites, club)
        await club.close()
    alone = spent["one"][0]
    return {
        "bystander_ratio": sum(spent["one"][1:]) / sum(idle[1:]),
        "one_cpu_ms": alone,
        **{f"{name}_ratio": sum(spent[name]) / alone for name in routings if name != "one"},
    }


def main() -> None:
    with rig(services=True) as setup, ExitStack() as stack:
        others = [Site(setup.site.data, env=setup.site.env, args=["--no-worker"]) for _ in range(3)]
        for site in others:
            stack.callback(site.start().kill)
        figures = asyncio.run(measure(setup, [setup.site, *others]))
    print(json.dumps({name: round(value, 2) for name, value in figures.items()}))


if __name__ == "__main__":
    main()
