"""What every route costs on a site that holds the largest of everything: `python -m benchmarks.routes`.

Each request of the tests' list of routes is made by the player whose things they all are, and then undone.
"""

import argparse
import gc
import os
import re
import tempfile
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import product
from typing import Any, NamedTuple

import django
from django.db import transaction

from benchmarks.importing import largest_file
from tests.lobby.guards.routes import HTTP, Entry

LONGEST_AUCTION = ",".join(
    ["P"] * 3
    + [
        call
        for level in "1234567"
        for strain in ("C", "D", "H", "S", "NT")
        for call in (level + strain, *"PPXPP", "XX", *"PP")
    ]
)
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


def cost(client: Any, entry: Entry, path: str) -> Cost:
    """Of a download, only the first piece, since each is a turn of its own."""
    form = {"content_type": "application/json"} if path.startswith("/api/") else {}
    seconds, cookies = [], client.cookies.output(header="")
    with waits() as late, transaction.atomic():
        for _ in range(2):
            began = time.thread_time()
            if entry.request.startswith("GET"):
                response = client.get(path)
            else:
                response = client.post(path, entry.body or {}, **form)
            if response.streaming:
                first_piece(response)
            seconds.append(time.thread_time() - began)
            status = response.status_code if len(seconds) == 1 else status
        transaction.set_rollback(True)
    client.cookies.load(cookies)
    return Cost(1000 * seconds[0], 1000 * seconds[1], 1000 * max(late), status)


def first_piece(response: Any) -> None:
    from asgiref.sync import async_to_sync

    async def read() -> None:
        await anext(aiter(response))

    async_to_sync(read)()


def survey(host: Any, places: dict[str, dict[str, str]], only: str) -> Iterator[tuple[str, Cost]]:
    from django.test import Client

    from lobby.api import tokens
    from tests.harness.visitors import visitor

    browser, program = visitor(host), Client(headers={"Authorization": f"Bearer {tokens.issue(host)}"})
    browser.defaults["HTTP_HOST"] = program.defaults["HTTP_HOST"] = "localhost"
    entrants = {
        tournament: str(model.objects.filter(tournament=tournament).values_list("pk", flat=True)[0])
        for model in [django.apps.apps.get_model("tournaments.Entrant")]
        for tournament in places["tournament"].values()
    }
    for entry in [*HTTP, *(Entry(f"GET {path}", ()) for path in WORST_QUERIES)]:
        if not re.search(only, entry.request):
            continue
        names, costs = re.findall(r"{(\w+)}", entry.request), {}
        for chosen in product(*(places[name].items() for name in names)):
            ids = {name: key for name, (_, key) in zip(names, chosen, strict=True)}
            path = entry.request.split()[1].format(**ids)
            path = re.sub(
                r"(?<=/scorecards/)1|(?<=/entrants/)1", entrants.get(ids.get("tournament"), ""), path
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
        report(list(survey(*largest_site(), only)))


def report(costs: list[tuple[str, Cost]]) -> None:
    print("CPU ms: first   again | Longest stretch | Status")
    for label, each in sorted(costs, key=lambda each: each[1]):
        print(f"{each.first:13.0f} {each.again:7.0f} | {each.stretch:15.0f} | {each.status} {label}")


if __name__ == "__main__":
    main()
