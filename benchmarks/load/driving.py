"""Moves sent on schedule, and what they cost."""

import asyncio
import time
from collections.abc import Awaitable, Iterable, Sequence
from dataclasses import dataclass

from benchmarks.load.clients import Table
from benchmarks.load.servers import cpu_seconds
from tests.harness.processes import Process

OPENING_AT_ONCE = 20
# Few sockets, because the stock layer slows down with more, and that would flatter the ratio.
RATIO_TABLES, RATIO_EVERY, RATIO_MOVES = 24, 0.2, 35


def percentile(values: Sequence[float], share: float) -> float:
    return sorted(values)[min(len(values) - 1, int(len(values) * share))]


@dataclass(frozen=True)
class Run:
    latencies: list[float]
    cpu_ms: float
    """A move."""
    services_cpu_ms: float
    bytes_per_seat: float
    """A move, with acknowledgements and heartbeats."""

    @property
    def p99_ms(self) -> float:
        return 1000 * percentile(self.latencies, 0.99)

    @property
    def median_ms(self) -> float:
        return 1000 * percentile(self.latencies, 0.5)


async def a_few_at_a_time(jobs: Iterable[Awaitable[None]]) -> None:
    waiting = iter(jobs)

    async def work() -> None:
        for job in waiting:
            await job

    await asyncio.gather(*(work() for _ in range(OPENING_AT_ONCE)))


class Club:
    """Tables in play at one server. When a match ends, one of the `spare` tables takes its place."""

    def __init__(self, server: Process, spare: Sequence[Table], services: Sequence[Process] = ()) -> None:
        self.server, self.services, self.spare = server, services, list(spare)
        self.tables: list[Table] = []

    async def grow_to(self, count: int) -> None:
        new = [self.spare.pop() for _ in range(count - len(self.tables))]
        await a_few_at_a_time(table.open() for table in new)
        self.tables += new

    async def close(self) -> None:
        await a_few_at_a_time(table.close() for table in self.tables)
        self.tables.clear()

    async def run(self, moves: int, every: float, tables: int | None = None) -> Run:
        """Each table makes this many moves, at even intervals. The other `tables` of the club stay idle.

        A move can be chosen only once the last has arrived. If that makes it late, its latency still
        counts from the moment at which it was due.
        """
        latencies, received, playing = list[float](), 0, tables or len(self.tables)
        before = cpu_seconds(self.server), cpu_seconds(*self.services)
        start = time.perf_counter() + 0.05

        async def play(place: int) -> None:
            nonlocal received
            had = sum(seat.received for seat in self.tables[place].seats)
            for number in range(moves):
                table, due = self.tables[place], start + (number + place / playing) * every
                await asyncio.sleep(due - time.perf_counter())
                latencies.append(await table.move() - due)
                has = sum(seat.received for seat in table.seats)
                received, had = received + has - had, has
                if table.over:
                    self.tables[place], had = self.spare.pop(), 0
                    await asyncio.gather(table.close(), self.tables[place].open())

        await asyncio.gather(*map(play, range(playing)))
        ours, theirs = cpu_seconds(self.server) - before[0], cpu_seconds(*self.services) - before[1]
        made = len(latencies)
        return Run(latencies, 1000 * ours / made, 1000 * theirs / made, received / made / 4)
