"""Computer players think in other processes, so that a long thought or a crash never holds up a person.

Those processes import this module, so it must not import Django.
"""

import asyncio
import logging
import multiprocessing
import os
import secrets
import signal
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from threading import Thread
from typing import Any, TypeVar

from games.protocol import AnyGame, Standing

log = logging.getLogger(__name__)

T = TypeVar("T")

PATIENCE_SECONDS = 6.0


class Thinker:
    """One process with one thought at a time, so that stopping it spoils no other."""

    def __init__(self, niceness: int = 0) -> None:
        self._niceness = niceness
        self._pool: ProcessPoolExecutor | None = None

    async def run(self, work: Callable[..., T], *args: object) -> T:
        if self._pool is None:
            self._pool = ProcessPoolExecutor(
                1, multiprocessing.get_context("spawn"), _settle_in, (self._niceness,)
            )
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


class Thinkers:
    def __init__(self, patience: float = PATIENCE_SECONDS) -> None:
        self.patience = patience
        # One core is left for the server. Last in, first out, so that a quiet site starts only one process.
        self._all = [Thinker() for _ in range(max(1, min(4, (os.cpu_count() or 1) - 1)))]
        self._idle: asyncio.LifoQueue[Thinker] = asyncio.LifoQueue()
        for thinker in self._all:
            self._idle.put_nowait(thinker)

    async def choose(self, game: AnyGame, view: Any, level: str, standing: Standing) -> str:
        """Always a legal move: a quick one if the thought crashes, overruns or comes back illegal."""
        try:
            thinker = await asyncio.wait_for(self._idle.get(), self.patience / 2)
            try:
                async with asyncio.timeout(self.patience):
                    token = await thinker.run(game.choose, view, level, secrets.randbits(32), standing)
            finally:
                self._idle.put_nowait(thinker)
            if token in view.legal:
                return token
            log.error("The %s computer chose an illegal move", game.key)
        except Exception as error:
            # Only the kind of error: its text could hold a hand.
            log.error("The %s computer failed to choose: %s", game.key, type(error).__name__)
        return game.quick_move(view)

    def stop(self) -> None:
        for thinker in self._all:
            thinker.stop()


def _settle_in(niceness: int) -> None:
    if hasattr(os, "nice"):
        os.nice(niceness)
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    Thread(target=_exit_with_parent, daemon=True).start()


def _exit_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)
