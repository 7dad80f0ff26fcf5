"""CPU a move against the baseline, and the most tables that one process holds. Ends with one JSON line."""

import argparse
import asyncio
import gc
import json
import time
from statistics import median

import httpx

from benchmarks.load.clients import Table
from benchmarks.load.driving import RATIO_EVERY, RATIO_MOVES, RATIO_TABLES, Club
from benchmarks.load.servers import Baseline, Rig, memory, rig

USUAL_PACE, HELD_MS = 3.0, 100
LOADS = (200, 400, 550, 700, 1000)


async def against_the_baseline(setup: Rig, runs: int) -> dict[str, float]:
    relay = Baseline(setup.redis_url).start()
    try:
        site = Club(setup.site, setup.tables(2 * RATIO_TABLES + runs * 4), setup.services)
        yardstick = Club(relay, [Table(relay.port, f"t{n}") for n in range(RATIO_TABLES)], setup.services)
        for club in (yardstick, site):
            await club.grow_to(RATIO_TABLES)
            await club.run(RATIO_MOVES, RATIO_EVERY / 2)
        pairs = []
        for _ in range(runs):
            theirs, ours = [await club.run(RATIO_MOVES, RATIO_EVERY) for club in (yardstick, site)]
            print(f"CPU a move: baseline {theirs.cpu_ms:.2f} ms, Cardsite {ours.cpu_ms:.2f} ms", flush=True)
            pairs.append((theirs, ours))
        await yardstick.close()
        await site.close()
    finally:
        relay.kill()
    figures = {
        "cpu_ratio": median(ours.cpu_ms / theirs.cpu_ms for theirs, ours in pairs),
        "cpu_ms": median(ours.cpu_ms for _, ours in pairs),
        "baseline_cpu_ms": median(theirs.cpu_ms for theirs, _ in pairs),
        "bytes_per_move": median(ours.bytes_per_seat for _, ours in pairs),
    }
    if setup.services:
        figures["services_cpu_ms"] = median(ours.services_cpu_ms for _, ours in pairs)
        figures["baseline_services_cpu_ms"] = median(theirs.services_cpu_ms for theirs, _ in pairs)
    return figures


async def capacity(setup: Rig, loads: list[int]) -> dict[str, float]:
    """Memory is the growth from before the first socket, so it includes the tables and every cache."""
    club, figures = Club(setup.site, setup.tables(max(loads))), {"tables": 0.0, "p99_ms": 0.0}
    empty = memory(setup.site)
    for load in loads:
        await club.grow_to(load)
        # The clients' own pauses to collect garbage would count as the server's.
        gc.freeze()
        runs = [await club.run(2, USUAL_PACE) for _ in range(3)]
        p99, per_socket = median(run.p99_ms for run in runs), (memory(setup.site) - empty) / load / 4
        each = ", ".join(f"{run.p99_ms:.0f}" for run in runs)
        print(f"{load} tables: p99 {p99:.0f} ms ({each}), {per_socket / 1000:.0f} KB a socket", flush=True)
        if p99 >= HELD_MS:
            break
        figures = {"tables": load, "p99_ms": p99, "kb_per_socket": per_socket / 1000}
    return figures


def seconds_to_start(setup: Rig) -> float:
    """From launching `cardsite serve` to having the first page."""
    setup.site.stop()
    with httpx.Client(trust_env=False) as client:
        began = time.perf_counter()
        setup.site.launch()
        while time.perf_counter() < began + 30:
            try:
                client.get(setup.site.url).raise_for_status()
            except httpx.ConnectError:
                time.sleep(0.01)
            else:
                return time.perf_counter() - began
    raise RuntimeError(f"The site did not start:\n{setup.site.log}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--services", action="store_true", help="start a PostgreSQL and a Redis, and use them"
    )
    parser.add_argument("--runs", type=int, default=5, help="of the site and of the baseline, in turn")
    parser.add_argument("--loads", type=int, nargs="*", default=LOADS, help="the numbers of tables to try")
    arguments = parser.parse_args()
    with rig(arguments.services) as setup:
        figures = asyncio.run(against_the_baseline(setup, arguments.runs))
        figures["start_seconds"] = median(seconds_to_start(setup) for _ in range(3))
        if arguments.loads:
            figures |= asyncio.run(capacity(setup, arguments.loads))
    print(json.dumps({name: round(value, 2) for name, value in figures.items()}))


if __name__ == "__main__":
    main()
