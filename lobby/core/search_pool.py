"""Computer players think in other processes, so that a long search or a crash never holds up a person.

Those processes import this module, so it must not import Django.
"""

import asyncio
import logging
import math
import multiprocessing
import os
import secrets
import signal
import time
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from ctypes import c_double
from functools import cache, partial
from threading import Thread
from typing import Any, TypeVar

from games.protocol import AnyGame, Hint, MatchScore, OutOfTime
from lobby.core import cores, metrics

log = logging.getLogger(__name__)

T = TypeVar("T")

PATIENCE_SECONDS = 6.0
QUIET_SECONDS = 2.0
UNHURRIED_SECONDS = 3.0
LEAST_SECONDS = 0.003
# Below the server, and above analysis.
NICENESS = 5

_spawning = multiprocessing.get_context("spawn")
# In a child process: the seconds that the present search may take, in memory shared with the parent.
_allowed = c_double()


def allowance(queue: float, waited: float) -> float:
    """Seconds for a search that waited so long for its process, with `queue` more waiting for each process.

    Those in a queue share what is left of half a second. Handing 50 of them over takes about as long again.
    """
    return max(LEAST_SECONDS, (QUIET_SECONDS - 4 * waited) / (1 + 4 * queue))


class ChildProcess:
    """One process with one search at a time, so that stopping it spoils no other."""

    def __init__(self, niceness: int = 0) -> None:
        self._niceness = niceness
        self._pool: ProcessPoolExecutor | None = None
        self.allowed = _spawning.RawValue(c_double)

    @property
    def started(self) -> bool:
        return self._pool is not None

    async def run(self, work: Callable[..., T], *args: object) -> T:
        if self._pool is None:
            cores.release()
            self._pool = ProcessPoolExecutor(1, _spawning, _settle_in, (self._niceness, self.allowed))
        try:
            return await asyncio.wrap_future(self._pool.submit(work, *args))
        except (BrokenProcessPool, asyncio.CancelledError):
            self.stop()
            raise

    def stop(self) -> None:
        if pool := self._pool:
            self._pool = None
            # The executor has no public way to end a running call before Python 3.14.
            for process in list(pool._processes.values()):
                process.kill()
            # Waiting is brief, and without it the pool's thread races the interpreter's exit.
            pool.shutdown(wait=True, cancel_futures=True)


class SearchPool:
    """Searches take their turns in order. One that is under way is hurried when others come to wait."""

    def __init__(self, patience: float = PATIENCE_SECONDS, processes: int | None = None) -> None:
        self.patience = patience
        # One core is left for the server.
        count = processes or max(1, min(4, (os.cpu_count() or 1) - 1))
        self._all = [ChildProcess(NICENESS) for _ in range(count)]
        # Last in, first out, so that a quiet site starts only one process.
        self._idle = list(self._all)
        self._turn = asyncio.Semaphore(count)
        self._queue = 0
        self._waited: dict[ChildProcess, float] = {}
        self._searches: set[asyncio.Task[Any]] = set()

    async def choose(self, game: AnyGame, view: Any, level: str, standing: MatchScore) -> str:
        """Always a legal move: a quick one if the search crashes, overruns or comes back illegal."""
        search = partial(game.think, view, level, secrets.randbits(32), standing)
        token = await self._ask(game, search, lambda token: game.allows(view, token))
        return game.quick_move(view) if token is None else token

    async def choose_unhurried(
        self, game: AnyGame, view: Any, level: str, seed: int, standing: MatchScore
    ) -> str:
        """As `choose`, for a move that will be kept: a queue does not make it shallower."""
        search = partial(_unhurried, partial(game.think, view, level, seed, standing))
        token = await self._ask(game, search, lambda token: game.allows(view, token))
        return game.quick_move(view) if token is None else token

    async def hint(self, game: AnyGame, view: Any, seed: int, standing: MatchScore) -> Hint | None:
        """A legal move with its reason, or None if the search failed."""
        search = partial(game.hint, view, seed, standing)
        return await self._ask(game, search, lambda hint: game.allows(view, hint.token))

    def stop(self) -> None:
        for search in self._searches:
            search.cancel()
        for child in self._all:
            child.stop()

    async def _ask(
        self, game: AnyGame, search: Callable[[OutOfTime], T], is_legal: Callable[[T], bool]
    ) -> T | None:
        try:
            answer, depth = await self._in_turn(search)
            if is_legal(answer):
                metrics.SEARCHES.labels(game.key, depth).inc()
                return answer
            log.error("The %s computer chose an illegal move", game.key)
        except Exception as error:
            # Only the kind of error: its text could hold a hand.
            log.error("The %s computer failed to choose: %s", game.key, type(error).__name__)
        metrics.SEARCHES.labels(game.key, "failed").inc()
        return None

    async def _in_turn(self, search: Callable[[OutOfTime], T]) -> tuple[T, str]:
        asked = time.monotonic()
        self._queue += 1
        try:
            if self._turn.locked():
                self._share_out()
            # Long enough to outlast a search that hangs, so this ends a wait only if they keep hanging.
            async with asyncio.timeout(4 * self.patience):
                await self._turn.acquire()
        finally:
            self._queue -= 1
        child = self._idle.pop()
        self._waited[child] = time.monotonic() - asked
        self._share_out()
        task = asyncio.create_task(self._think(child, search))
        self._searches.add(task)
        task.add_done_callback(self._forget)
        try:
            return await asyncio.shield(task)
        except asyncio.CancelledError:
            # An unwanted search is hurried, not killed: a new process would have to load its search again.
            if not task.done():
                self._waited[child] = math.inf
                self._share_out()
            raise

    async def _think(self, child: ChildProcess, search: Callable[[OutOfTime], T]) -> tuple[T, str]:
        try:
            # A busy machine is slow to start a process, and killing it would only mean starting again.
            async with asyncio.timeout(self.patience * (1 if child.started else 3)):
                return await child.run(_against_the_clock, search)
        finally:
            del self._waited[child]
            self._idle.append(child)
            self._turn.release()

    def _forget(self, task: asyncio.Task[Any]) -> None:
        self._searches.discard(task)
        if not task.cancelled():
            # Fetched, or asyncio would log an unwanted search's error with its text.
            task.exception()

    def _share_out(self) -> None:
        for child, waited in self._waited.items():
            child.allowed.value = allowance(self._queue / len(self._all), waited)


@cache
def shared() -> SearchPool:
    """This process's pool, for its worker and for hints. No process starts before it is needed."""
    return SearchPool()


def stop_shared() -> None:
    if shared.cache_info().currsize:
        shared().stop()
        shared.cache_clear()


def _against_the_clock(search: Callable[[OutOfTime], T]) -> tuple[T, str]:
    """The answer, and how far its search went: `none`, `full` or `cut_short`."""
    began, depth = time.monotonic(), "none"

    def out_of_time() -> bool:
        nonlocal depth
        if depth != "cut_short":
            depth = "cut_short" if time.monotonic() - began >= _allowed.value else "full"
        return depth == "cut_short"

    return search(out_of_time), depth


def _unhurried(search: Callable[[OutOfTime], T], _hurried: OutOfTime) -> T:
    ends = time.monotonic() + UNHURRIED_SECONDS
    return search(lambda: time.monotonic() >= ends)


def _settle_in(niceness: int, allowed: c_double) -> None:
    global _allowed
    _allowed = allowed
    if hasattr(os, "nice"):
        os.nice(niceness)
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    Thread(target=_exit_with_parent, daemon=True).start()


def _exit_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)
