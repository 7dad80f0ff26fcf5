"""What every route costs on a site that holds the largest of everything: `python -m benchmarks.routes`.

Each request of the tests' list of routes is made by the player whose things they all are, and then undone.
"""

import argparse
import gc
import os
import re
import sys
import tempfile
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from copy import deepcopy
from itertools import product
from typing import Any, NamedTuple

import django
from asgiref.sync import async_to_sync
from django.db import connection, transaction
from django.db.models import Min

from benchmarks.importing import largest_file
from tests.lobby.guards.routes import HTTP, Entry

BIDS = map("".join, product("1234567", ("C", "D", "H", "S", "NT")))
LONGEST_AUCTION = "P,P,P," + ",".join(f"{bid},P,P,X,P,P,XX,P,P" for bid in BIDS)
WORST_QUERIES = [
    f"/rules/bridge/system/?moves={LONGEST_AUCTION}",
    f"/rules/bridge/meaning/?moves={LONGEST_AUCTION}",
    "/api/v1/tables?limit=100",
    "/api/v1/tournaments?limit=100",
    "/matches/{playing}/?part=accuracy",
    "/matches/{playing}/?part=sheet",
    "/matches/{playing}/1/?part=shuffle",
    "/imports/{imported}/?page=666",
]


class Cost(NamedTuple):
    """In milliseconds."""

    first: float
    again: float
    stretch: float
    """The longest that another thread waited for the interpreter."""
    transaction: float
    """The longest. On SQLite, moves wait for it."""
    status: int


def largest_site() -> tuple[Any, dict[str, dict[str, str]]]:
    """The player, and for each place in a path the ids to try there, by what they are."""
    from django.core.management import call_command

    from benchmarks import archives, challenges, largest
    from lobby.accounts.models import Player
    from lobby.rooms.models import Room
    from lobby.tables.seats import seating

    call_command("migrate", verbosity=0)
    archives.fill(100_000, 5000, 0.25)
    host = Player.objects.get(pk=archives.REGULAR)
    with transaction.atomic():
        largest.full_room()
        matches = {room.game: largest.longest_match(host, room) for room in Room.objects.all()}
        tournaments = {format: largest.last_round(host, format) for format in ("duplicate", "teams")}
        tournaments["waiting"] = largest.waiting_tournament(host, "bridge", "swiss", largest.ENTRIES - 1).id
        return host, {
            "playing": matches,
            "attempting": {"": matches["bridge"]},
            "waiting": {"": seating.create_table(Room.objects.all()[0], host, public=True).id},
            "tournament": tournaments,
            "series": {"": largest.full_season(host)},
            "imported": {"": largest.longest_import(host, largest_file())},
            "challenge": {"": challenges.field(largest.DAILY_ENTRANTS, 0).id},
            "player": {"": host.pk},
        }


@contextmanager
def waits() -> Iterator[list[float]]:
    """How late each of another thread's short sleeps ends."""
    late, done = [0.0], threading.Event()

    def sleep() -> None:
        while not done.is_set():
            began = time.perf_counter()
            time.sleep(0.002)
            late.append(time.perf_counter() - began - 0.002)

    (sleeper := threading.Thread(target=sleep)).start()
    try:
        yield late
    finally:
        done.set()
        sleeper.join()


@contextmanager
def transactions() -> Iterator[list[float]]:
    """The seconds of each that a view opens. Inside the survey's own they are savepoints."""
    lengths, began = [0.0], list[float]()

    def watch(execute: Any, sql: str, *rest: Any) -> Any:
        if sql.startswith("SAVEPOINT"):
            began.append(time.perf_counter())
        elif sql.startswith("RELEASE"):
            lengths.append(time.perf_counter() - began.pop())
        return execute(sql, *rest)

    with connection.execute_wrapper(watch):
        yield lengths


async def first_piece(response: Any) -> None:
    await anext(aiter(response))


def ask(client: Any, entry: Entry, path: str) -> tuple[float, int]:
    """Milliseconds of CPU, and the status. Of a download, one piece, since each is a turn of its own."""
    began = time.thread_time()
    if entry.request.startswith("GET"):
        response = client.get(path)
    elif path.startswith("/api/"):
        response = client.post(path, entry.body or {}, content_type="application/json")
    else:
        response = client.post(path, entry.body)
    if response.streaming:
        async_to_sync(first_piece)(response)
    return 1000 * (time.thread_time() - began), response.status_code


def cost(client: Any, entry: Entry, path: str) -> Cost:
    cookies = deepcopy(client.cookies)
    with waits() as late, transaction.atomic(), transactions() as lengths:
        (first, status), (again, _) = ask(client, entry, path), ask(client, entry, path)
        transaction.set_rollback(True)
    client.cookies = cookies
    return Cost(first, again, 1000 * max(late), 1000 * max(lengths), status)


def survey(host: Any, places: dict[str, dict[str, str]], only: str) -> Iterator[tuple[str, Cost]]:
    from django.test import Client

    from lobby.api import tokens
    from lobby.tournaments.models import Entrant
    from tests.harness.visitors import visitor

    browser, program = visitor(host), Client(headers={"Authorization": f"Bearer {tokens.issue(host)}"})
    browser.defaults["HTTP_HOST"] = program.defaults["HTTP_HOST"] = "localhost"
    entrants = dict(Entrant.objects.values_list("tournament").annotate(Min("pk")))
    for entry in [*HTTP, *(Entry(f"GET {path}", ()) for path in WORST_QUERIES)]:
        if not re.search(only, entry.request):
            continue
        names, costs = re.findall(r"{(\w+)}", entry.request), {}
        for chosen in product(*(places[name].items() for name in names)):
            ids = {name: key for name, (_, key) in zip(names, chosen, strict=True)}
            path = entry.request.split()[1].format(**ids)
            path = re.sub(
                r"(?<=/scorecards/)1|(?<=/entrants/)1", str(entrants.get(ids.get("tournament", ""))), path
            )
            gc.freeze()
            label = f"{entry.request[:70]} {' '.join(kind for kind, _ in chosen)}"
            costs[label] = cost(program if path.startswith("/api/") else browser, entry, path)
        yield max(costs.items(), key=lambda each: each[1])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("only", nargs="?", default="", help="a pattern for the requests to try")
    only = parser.parse_args().only
    with tempfile.TemporaryDirectory() as folder:
        os.environ.update(CARDSITE_DATA=folder, DATABASE_URL="", REDIS_URL="", CARDSITE_RATE_LIMITS="off")
        os.environ["DJANGO_SETTINGS_MODULE"] = "cardsite.settings"
        django.setup()
        from cardsite.server import garbage
        from lobby.core import interpreter

        # As in the server, where full collections are put off.
        gc.set_threshold(*garbage.THRESHOLDS)
        sys.setswitchinterval(interpreter.USUAL_SECONDS)
        report(list(survey(*largest_site(), only)))


def report(costs: list[tuple[str, Cost]]) -> None:
    print("CPU, first  Again  Longest stretch  Transaction  Status")
    for label, (first, again, stretch, writing, status) in sorted(costs, key=lambda each: each[1]):
        print(f"{first:10.0f} {again:6.0f} {stretch:16.0f} {writing:12.0f} {status:7}  {label}")
    print(f"Milliseconds, for {len(costs)} requests.")


if __name__ == "__main__":
    main()
