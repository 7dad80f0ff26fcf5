"""Moves at 50 tables while one client repeats a costly request, 40 at a time. A JSON line for each."""

import argparse
import asyncio
import gc
import json
import multiprocessing
import re
from concurrent.futures import ProcessPoolExecutor

from benchmarks.importing import largest_file
from benchmarks.load import hog
from benchmarks.load.driving import Club, Run
from benchmarks.load.hog import Request, Socket
from benchmarks.load.servers import Rig, cpu_seconds, family_memory, rig
from tests.harness.client import Guest
from tests.harness.processes import wait_for

TABLES, CLOCK, MOVES, EVERY = 50, 15, 12, 1.0
BOARDS = 3000
REQUESTS_A_MATCH = 17
MEMORY_CAP = 10**9
MULTIPART = "multipart/form-data; boundary=edge"


def form(disposition: str, value: bytes) -> bytes:
    return b"--edge\r\nContent-Disposition: form-data; %b\r\n\r\n%b\r\n--edge--\r\n" % (
        disposition.encode(),
        value,
    )


def costly_requests(setup: Rig) -> dict[str, Request | Socket]:
    """Those that leave work behind them come last."""
    setup.site.stop()
    made, series = (setup.seed("benchmarks.largest", name) for name in ("the_rest", "a_season"))
    setup.site.start()
    largest = largest_file()
    tournament, match = f"/tournaments/{made['tournament']}/", made["match"]
    with Guest(setup.site.url) as guest:
        script = re.findall(r'/static/[^"]*htmx[^"]*', guest.get("/imports/").text)[0]
        token = {"csrfmiddlewaretoken": guest.http.cookies["csrftoken"]}
        file = ("club.pbn", largest[: len(largest) * BOARDS // 20_000])
        imported = guest.http.post("/imports/", data=token, files={"file": file}).headers["location"]
        wait_for(lambda: guest.http.get(f"{imported}deals.lin").status_code == 200, "the import")
        cookies = dict(guest.http.cookies)
    organiser, table = cookies | {"cardsite_session": made["session"]}, f"/t/{match}/socket/"
    upload, boards = 'name="file"; filename="club.pbn"', tuple(f"{imported}{n}/" for n in range(1, 21))
    return {
        "bidding system": Request(("/rules/bridge/system/",), {}),
        "first page": Request(("/",), cookies),
        "API schema": Request(("/api/v1/openapi.json",), {}),
        "API list": Request(("/api/v1/tables?limit=100",), {}),
        "API table": Request((f"/api/v1/tables/{match}",), {}),
        "review": Request(boards, cookies),
        "longest auction": Request(tuple(f"/matches/{match}/{n}/" for n in range(1, 9)), cookies),
        "tournament": Request((tournament,), cookies),
        "ranking": Request((f"{tournament}ranking/",), {}),
        "API tournament": Request((f"/api/v1{tournament[:-1]}",), {}),
        "API ladder": Request((f"/api/v1/series/{series}",), {}),
        "daily": Request((f"/challenges/{made['daily']}/",), cookies),
        "static file": Request((script,), {}),
        "health": Request(("/healthz",), {}),
        "table's socket": Socket(table, organiser),
        "room's socket": Socket("/rooms/bridge/socket/", cookies),
        "tournament's socket": Socket(f"{tournament}socket/", cookies),
        "director's socket": Socket(f"{tournament}live/socket/", organiser),
        "refused socket": Socket("/nowhere/", {}),
        "refused moves": Socket(table, organiser, '{"version": 0, "action": "P"}'),
        "heartbeats": Socket(table, {}, '{"ping": 1}'),
        "password": Request(("/me/sign-in/",), cookies, b"username=asha&password=guessed"),
        "download": Request((f"{imported}deals.pbn",), {}),
        "unread download": Request((f"{imported}deals.pbn",), {}, reads=False),
        "original": Request((f"{imported}original",), {}),
        "newlines": Request(("/imports/",), {}, form(upload, b"\n" * 20 * 2**20), MULTIPART),
        "pasted quotes": Request(("/imports/",), cookies, form('name="text"', b'"' * 21 * 2**20), MULTIPART),
        "longest paste": Request(("/imports/",), cookies, form('name="text"', b'"' * 20 * 2**20), MULTIPART),
        "arranging": Request((f"/tournaments/{made['waiting']}/arrange/",), organiser, b"save="),
        "analyses": Request(boards, cookies, b"do=analyse"),
        "largest import": Request(("/imports/",), cookies, form(upload, largest), MULTIPART),
    }


async def under_the_cap(setup: Rig, club: Club) -> tuple[Run, int]:
    """A run, and the most memory that the server and its children had. Over the cap it is killed."""
    playing, peak = asyncio.create_task(club.run(MOVES, EVERY)), 0
    while not playing.done():
        if (peak := max(peak, await asyncio.to_thread(family_memory, setup.site))) > MEMORY_CAP:
            setup.site.kill()
            raise RuntimeError(f"The server took {peak // 10**6} MB")
        await asyncio.wait([playing], timeout=0.25)
    return playing.result(), peak


async def measure(setup: Rig, requests: list[tuple[str, Request | Socket]]) -> None:
    """A refused move ends the run, and so does a forfeit, since no table is spare."""
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as client:
        client.submit(int).result()
        club = Club(setup.site, setup.tables(TABLES, ("bridge",), clock=CLOCK))
        await club.grow_to(TABLES)
        # Long enough for the tables of the last batch to have timed out.
        await club.run(CLOCK, EVERY)
        gc.freeze()
        quiet = await club.run(2 * MOVES, EVERY)
        print(
            json.dumps(
                {"request": None, "median_ms": round(quiet.median_ms, 1), "p99_ms": round(quiet.p99_ms, 1)}
            )
        )
        for name, request in requests:
            asking = client.submit(hog.repeat, setup.site.port, request, MOVES * EVERY + 1)
            await asyncio.sleep(0.5)
            before = cpu_seconds(setup.site)
            run, peak = await under_the_cap(setup, club)
            figures = {
                "median_ms": run.median_ms,
                "p99_ms": run.p99_ms,
                "times_quiet": run.p99_ms / quiet.p99_ms,
            }
            figures |= {"cpu_seconds": cpu_seconds(setup.site) - before, "peak_mb": peak / 10**6}
            rounded = {key: round(value, 1) for key, value in figures.items()}
            print(
                json.dumps({"request": name, **rounded, "answers": await asyncio.wrap_future(asking)}),
                flush=True,
            )
            await club.run(2, EVERY)
        await club.close()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("only", nargs="*", help="the requests to try, by name; all by default")
    parser.add_argument(
        "--services", action="store_true", help="start a PostgreSQL and a Redis, and use them"
    )
    arguments = parser.parse_args()
    with rig(arguments.services) as setup:
        requests = costly_requests(setup)
        chosen = [(name, requests[name]) for name in arguments.only or requests]
        for start in range(0, len(chosen), REQUESTS_A_MATCH):
            asyncio.run(measure(setup, chosen[start : start + REQUESTS_A_MATCH]))


if __name__ == "__main__":
    main()
