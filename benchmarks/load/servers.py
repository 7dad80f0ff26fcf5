"""The site and the baseline as real processes, and what they use of the machine."""

import json
import resource
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass
from typing import Any

import psutil

from benchmarks.load.clients import CardTable
from tests.harness.processes import ROOT, Process, free_port
from tests.harness.server import Site
from tests.harness.services import PostgreSQL, Redis

SEED_AT_ONCE = 500


class Baseline(Process):
    ready = "Listening on"

    def __init__(self, redis_url: str) -> None:
        self.port = free_port()
        daphne = [sys.executable, "-m", "daphne", "--access-log", "/dev/null", "-b", "127.0.0.1"]
        command = [*daphne, "-p", self.port, "benchmarks.load.baseline:application"]
        super().__init__(command, env={"REDIS_URL": redis_url}, cwd=ROOT)


def _family(server: Process) -> list[psutil.Process]:
    parent = psutil.Process(server.process.pid)
    return [parent, *parent.children(recursive=True)]


def cpu_seconds(*servers: Process) -> float:
    """User and system time, with that of every child, living or ended."""
    return sum(sum(each.cpu_times()[:4]) for server in servers for each in _family(server))


def family_memory(server: Process) -> int:
    """Resident bytes, with those of its children."""
    total = 0
    for each in _family(server):
        with suppress(psutil.NoSuchProcess):
            total += each.memory_info().rss
    return total


def memory(server: Process) -> int:
    """Resident bytes of the server's own process."""
    return int(psutil.Process(server.process.pid).memory_info().rss)


@dataclass
class Rig:
    site: Site
    services: list[Process]
    redis_url: str

    def tables(
        self,
        count: int,
        games: tuple[str, ...] = ("bridge", "callbreak"),
        at: tuple[int, int] | None = None,
        clock: int | None = None,
    ) -> list[CardTable]:
        """New matches, each somewhere in its first deal unless `at` gives a deal and a card."""
        made = []
        for start in range(0, count, SEED_AT_ONCE):
            arguments = min(SEED_AT_ONCE, count - start), games, at, clock
            made += self.seed("benchmarks.load.seeding", "main", *arguments)
        return [CardTable(self.site.port, name, sessions) for name, sessions in made]

    def seed(self, module: str, name: str, *arguments: object) -> Any:
        """Call a module's function with the site's settings. It prints JSON as its last line."""
        code = f"import sys; sys.path.append({str(ROOT)!r}); import {module}; {module}.{name}(*{arguments})"
        return json.loads(self.site.run(code).splitlines()[-1])


@contextmanager
def rig(services: bool = False, **env: str) -> Iterator[Rig]:
    """`cardsite serve` with its defaults, limits included, or on a PostgreSQL and a Redis of its own."""
    most = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(most, 65_536), most))
    with ExitStack() as stack:
        others = [PostgreSQL(durable=True), Redis()] if services else []
        for service in others:
            stack.callback(service.start().stop)
        env |= dict(zip(("DATABASE_URL", "REDIS_URL"), (service.url for service in others), strict=False))
        site = Site(env={"CARDSITE_BOT_DELAY": "1"} | env).start()
        stack.callback(site.kill)
        yield Rig(site, others, env.get("REDIS_URL", ""))
