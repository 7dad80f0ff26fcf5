"""Whether anything grows faster than its job. Name the trials to run; each ends with one JSON line."""

import argparse
import asyncio
import gc
import json
import time
from statistics import median

from benchmarks.load.clients import Socket, Table
from benchmarks.load.crowds import home, room
from benchmarks.load.driving import RATIO_EVERY, RATIO_MOVES, RATIO_TABLES, Club, a_few_at_a_time, percentile
from benchmarks.load.servers import Rig, cpu_seconds, memory, rig

Figures = dict[str, object]
PACE = 3.0


async def cards(setup: Rig) -> Figures:
    """CPU for one card at each of 200 Bridge tables. The 52nd also scores the deal and makes the next."""
    places = {"warm-up": (1, 50), "card 2": (1, 2), "card 51": (1, 51), "card 52": (1, 52)}
    places |= {"card 1": (1, 1), "deal 8, card 2": (8, 2)}
    figures: Figures = {}
    for name, at in places.items():
        club = Club(setup.site, setup.tables(200, ("bridge",), at))
        await club.grow_to(200)
        await asyncio.sleep(1)
        figures[name] = (await club.run(4 if name == "warm-up" else 1, 2.0)).cpu_ms
        await club.close()
    del figures["warm-up"]
    return figures


async def idle(setup: Rig) -> Figures:
    """CPU a move at 24 busy tables, beside other tables whose sockets are silent or send heartbeats."""
    club, figures = Club(setup.site, setup.tables(1100)), {}
    await club.grow_to(24)
    await club.run(35, 0.1)
    for sockets in (400, 4000):
        await club.grow_to(24 + sockets // 4)
        for beating in (False, True):
            for table in club.tables[24:]:
                for seat in table.seats:
                    seat.beating = beating
            runs = [await club.run(50, 0.2, tables=24) for _ in range(3)]
            figures[f"{sockets} {'beating' if beating else 'silent'}"] = median(run.cpu_ms for run in runs)
    return figures | {
        kind: figures[f"4000 {kind}"] / figures[f"400 {kind}"] for kind in ("silent", "beating")
    }


async def spectators(setup: Rig) -> Figures:
    """One table, with the time until the last seat and the last of 500 spectators has each move."""
    [table] = setup.tables(1, ("bridge",))
    await table.open()
    table.watchers = [table.socket() for _ in range(500)]
    await a_few_at_a_time(watcher.open() for watcher in table.watchers)
    await table.reach(1, table.watchers)
    await asyncio.sleep(4)
    before, seats, watchers = cpu_seconds(setup.site), [], []
    for _ in range(100):
        began = time.perf_counter()
        seats.append(await table.move() - began)
        watchers.append(await table.reach(table.seats[0].version, table.watchers) - began)
        await asyncio.sleep(0.2)
    figures: Figures = {"cpu_ms": 10 * (cpu_seconds(setup.site) - before)}
    for name, waits in (("seats", seats), ("spectators", watchers)):
        figures |= {
            f"{name}_median_ms": 1000 * median(waits),
            f"{name}_p99_ms": 1000 * percentile(waits, 0.99),
        }
    return figures


async def restart(setup: Rig) -> Figures:
    """1,600 sockets all connect at the moment that a killed server is back. The time to each one's table."""
    club = Club(setup.site, setup.tables(420))
    await club.grow_to(RATIO_TABLES)
    await club.run(RATIO_MOVES, RATIO_EVERY / 2)
    a_move = (await club.run(RATIO_MOVES, RATIO_EVERY)).cpu_ms
    await club.grow_to(400)
    await asyncio.to_thread(lambda: (setup.site.kill(), setup.site.start()))
    tables = list(club.tables)
    await club.close()
    before, began, waits = cpu_seconds(setup.site), time.perf_counter(), []

    async def come_back(table: Table, seat: Socket) -> None:
        await seat.open()
        waits.append(await table.reach(1, [seat]) - began)

    await asyncio.gather(*(come_back(table, seat) for table in tables for seat in table.seats))
    spent = cpu_seconds(setup.site) - before
    await asyncio.gather(*(table.move() for table in tables))
    a_socket = 1000 * spent / len(waits)
    seconds = {"median_seconds": median(waits), "last_seconds": max(waits)}
    return seconds | {"cpu_ms_a_socket": a_socket, "moves_a_socket": a_socket / a_move}


async def soak(setup: Rig) -> Figures:
    """200 tables for 20 minutes, with a new match for each that ends. Megabytes, minute by minute."""
    club, megabytes, p99 = Club(setup.site, setup.tables(600)), [], []
    await club.grow_to(200)
    gc.freeze()
    for _ in range(20):
        p99.append((await club.run(round(60 / PACE), PACE)).p99_ms)
        megabytes.append(round(memory(setup.site) / 1e6))
    return {"megabytes": megabytes, "matches_ended": 400 - len(club.spare), "worst_p99_ms": max(p99)}


TRIALS = {trial.__name__: trial for trial in (cards, idle, spectators, restart, room, home, soak)}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("trials", nargs="+", choices=TRIALS)
    parser.add_argument(
        "--services", action="store_true", help="start a PostgreSQL and a Redis, and use them"
    )
    arguments = parser.parse_args()
    for name in arguments.trials:
        with rig(arguments.services) as setup:
            figures = asyncio.run(TRIALS[name](setup))
        rounded = {key: round(each, 2) if isinstance(each, float) else each for key, each in figures.items()}
        print(json.dumps({"trial": name} | rounded), flush=True)


if __name__ == "__main__":
    main()
