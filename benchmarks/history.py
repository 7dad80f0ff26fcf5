"""Whether the history, profile and leaderboard pages slow down as deals pile up.

Run with `make benchmark-history`. Exits with 1 if a page takes over twice its time on an empty database.
"""

import argparse
import os
import shutil
import sys
import tempfile
import time
from collections import defaultdict
from pathlib import Path
from statistics import median
from typing import Any

import django
from django.db import connections
from django.test import Client

BAR = 2.0


def pages() -> dict[str, str]:
    from benchmarks.archives import PARTNER, REGULAR, RIVAL

    # 5 January 2025: all but the first 288 matches are newer.
    deep = f"before=1736035200000000-{REGULAR}"
    return {
        "Mine": "/matches/",
        "Mine, deep page": f"/matches/?{deep}",
        "Mine, by game": "/matches/?game=callbreak",
        "Mine, by result": "/matches/?result=won",
        "Mine, by dates": "/matches/?since=2025-01-01&until=2025-02-01",
        "Mine, by name": "/matches/?name=part",
        "Mine, every filter": f"/matches/?player={PARTNER}&game=bridge&result=lost&since=2025-01-01",
        "Mine, no such result": "/matches/?game=callbreak&result=drawn",
        "Mine, never met": f"/matches/?player={RIVAL}",
        "Mine, with the partner, no such result": f"/matches/?player={PARTNER}&result=drawn",
        "A newcomer's, a name that thousands start with": "/matches/?name=play",
        "Public": "/matches/?show=public",
        "Public, deep page": f"/matches/?show=public&{deep}",
        "Public, by game and result": "/matches/?show=public&game=bridge&result=abandoned",
        "Public, by name and result": "/matches/?show=public&name=regular&result=lost",
        "Public, a name that thousands start with": "/matches/?show=public&name=play",
        "Public, no such result": "/matches/?show=public&result=drawn",
        "Own profile": f"/players/{REGULAR}/",
        "Another's profile": f"/players/{PARTNER}/",
        "Leaderboard": "/leaderboards/bridge/",
        "Leaderboard, last page": "/leaderboards/bridge/?page=25",
    }


def databases(folder: Path, deals: int) -> dict[str, tuple[Any, ...]]:
    """A connection to each, with the regular's browser and the newcomer's."""
    from django.core.management import call_command

    from benchmarks import archives
    from lobby.accounts.models import Player
    from lobby.records.models import Result
    from lobby.tables.models import Deal, Table
    from tests.harness.visitors import visitor

    call_command("migrate", verbosity=0)
    blank, made = connections["default"], {}
    blank.close()
    for name, size in {"empty": (0, 0, 0), "small": (95, 20, 1), "full": (deals, 5000, 0.25)}.items():
        connections["default"] = own = blank.copy()
        own.settings_dict["NAME"] = shutil.copy(blank.settings_dict["NAME"], folder / f"{name}.sqlite3")
        with own.cursor() as cursor:
            usual = cursor.execute("PRAGMA cache_size").fetchone()[0]
            cursor.execute("PRAGMA cache_size=-400000")
            archives.fill(*size)
            cursor.execute(f"PRAGMA cache_size={usual}")
        own.close()
        made[name] = own, *(visitor(Player(pk=pk)) for pk in (archives.REGULAR, archives.NEWCOMER))
        regular = Result.objects.filter(player=archives.REGULAR).count()
        print(
            f"{name}: {Deal.objects.count()} deals, {Table.objects.count()} matches, {regular} the regular's"
        )
    return made


def measure(path: str, sites: dict[str, tuple[Any, Client]], repeats: int) -> dict[str, tuple[float, float]]:
    """Median milliseconds of CPU and of wall time. The databases take turns, so other load hits all alike."""
    cpu, wall = defaultdict(list), defaultdict(list)
    for _ in range(repeats):
        for name, (connection, client) in sites.items():
            connections["default"] = connection
            began, used = time.perf_counter(), time.process_time()
            response = client.get(path, HTTP_HOST="localhost")
            cpu[name].append(time.process_time() - used)
            wall[name].append(time.perf_counter() - began)
            assert response.status_code == 200, (name, path, response.status_code)
    return {name: (1000 * median(cpu[name]), 1000 * median(wall[name])) for name in sites}


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=100_000)
    parser.add_argument("--repeats", type=int, default=21)
    arguments, worst = parser.parse_args(), 0.0
    with tempfile.TemporaryDirectory() as folder:
        os.environ.update(CARDSITE_DATA=folder, DATABASE_URL="", REDIS_URL="", CARDSITE_RATE_LIMITS="off")
        os.environ["DJANGO_SETTINGS_MODULE"] = "cardsite.settings"
        django.setup()
        sites = databases(Path(folder), arguments.deals)
        print("| Page | Empty | One page | Full | Full ÷ empty | Full ÷ one page |\n" + "|---" * 6 + "|")
        for title, path in pages().items():
            visits = {name: (site[0], site[2 if "newcomer" in title else 1]) for name, site in sites.items()}
            times = measure(path, visits, arguments.repeats)
            (cpu, wall), cells = times["full"], [f"{cpu:.1f} ({wall:.1f})" for cpu, wall in times.values()]
            cells += [
                f"{cpu / times[base][0]:.2f} ({wall / times[base][1]:.2f})" for base in ("empty", "small")
            ]
            worst = max(worst, cpu / times["empty"][0])
            print(f"| {title} | {' | '.join(cells)} |", flush=True)
    print(f"Milliseconds of CPU (and of wall time). At worst {worst:.2f} times an empty database's CPU.")
    return int(worst > BAR)


if __name__ == "__main__":
    sys.exit(main())
