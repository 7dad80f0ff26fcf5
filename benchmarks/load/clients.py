"""What the browsers at a table do: move on schedule, send heartbeats, and add randomness to each shuffle."""

import asyncio
import json
import random
import re
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from itertools import count
from random import Random
from typing import Any

from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import ConnectionClosed

# As in static/live/socket.js.
PING_IF_SILENT, PING_ANYWAY = 4, 16
PATIENCE = 60
STATE = re.compile(r'data-version="(\d+)" data-revision="(\d+)"[^>]* data-turn="(.*?)" data-legal="(.*?)"')
NEXT_HASH = re.compile(r'data-next-hash="(\w+)"')

_households = count()


def choose(legal: Sequence[str], rng: Random) -> str:
    """Any card, a modest number of tricks, or a call that makes auctions about ten calls long."""
    if "P" in legal:
        bids = [token for token in legal if token[0].isdigit()]
        return rng.choice(bids[:4]) if bids and ("1C" in bids or rng.random() < 0.38) else "P"
    return rng.choice(legal[1:4] if legal[0].isdigit() else [token for token in legal if token != "claim"])


class Socket:
    """Counts what arrives. Each comes from a loopback address of its own, as the site limits a network."""

    def __init__(self, port: int, path: str, session: str = "", heard: Callable[[], None] = lambda: None):
        self.url, self.session, self.heard = f"ws://127.0.0.1:{port}{path}", session, heard
        self.address = "127.1.{}.{}".format(*divmod(next(_households) % 60_000 + 256, 254))
        self.version = self.received = self.frames = 0
        self.last_heard = 0.0
        self.tasks: list[asyncio.Task[None]] = []
        self.link: ClientConnection

    async def open(self) -> None:
        self.link = await connect(
            self.url,
            additional_headers={"Cookie": f"cardsite_session={self.session}"} if self.session else {},
            local_addr=(self.address, 0),
            proxy=None,
            ping_interval=None,
            open_timeout=PATIENCE,
            max_size=None,
        )
        self.tasks.append(asyncio.create_task(self._read()))

    async def _read(self) -> None:
        with suppress(ConnectionClosed):
            async for frame in self.link:
                self.received += len(str(frame).encode())
                self.frames, self.last_heard = self.frames + 1, time.monotonic()
                await self.take(str(frame))
                self.heard()

    async def take(self, frame: str) -> None:
        self.version += 1

    async def send(self, **message: Any) -> None:
        await self.link.send(json.dumps(message))

    async def close(self) -> None:
        for task in self.tasks:
            task.cancel()
        self.tasks.clear()
        await self.link.close()


class Page(Socket):
    """A live page of the site. A refusal ends the run, since every move is meant to be legal."""

    revision, over, hash, refusal, beating = 0, False, "", "", True
    legal: Sequence[str] = ()

    async def open(self) -> None:
        self.version, self.hash = 0, ""
        await super().open()
        self.tasks.append(asyncio.create_task(self._beat()))

    async def _beat(self) -> None:
        # Sockets that a benchmark opens together would otherwise beat together, as browsers do not.
        last_ping = time.monotonic() - random.uniform(0, PING_ANYWAY)
        with suppress(ConnectionClosed):
            while True:
                due = min(max(self.last_heard, last_ping) + PING_IF_SILENT, last_ping + PING_ANYWAY)
                if (wait := due - time.monotonic()) > 0:
                    await asyncio.sleep(wait + random.uniform(0, 0.5))
                    continue
                last_ping = time.monotonic()
                if self.beating:
                    await self.send(ping=self.revision)

    async def take(self, frame: str) -> None:
        if frame.startswith("{"):
            self.refusal = json.loads(frame).get("refused", self.refusal)
        elif state := STATE.search(frame):
            self.version, self.revision = int(state[1]), int(state[2])
            self.over, self.legal = not state[3], state[4].split()
            if (shown := NEXT_HASH.search(frame)) and shown[1] != self.hash:
                self.hash = shown[1]
                # A browser that reconnects sends the same again.
                await self.send(
                    hash=self.hash, randomness=Random(self.session + self.hash).randbytes(16).hex()
                )


class Table:
    """Four sockets of the baseline, and any that watch them."""

    over = False

    def __init__(self, port: int, name: str, sessions: Sequence[str] = ("",) * 4) -> None:
        self.port, self.name, self.rng, self.news = port, name, Random(name), asyncio.Event()
        self.seats = [self.socket(session) for session in sessions]
        self.watchers: list[Socket] = []

    def socket(self, session: str = "") -> Socket:
        return Socket(self.port, f"/{self.name}/", session, self.news.set)

    async def open(self) -> None:
        await asyncio.gather(*(socket.open() for socket in self.seats))

    async def close(self) -> None:
        await asyncio.gather(*(socket.close() for socket in self.seats + self.watchers))

    async def reach(self, version: int, sockets: Sequence[Socket]) -> float:
        """Waits until all these have that version, and says when."""
        async with asyncio.timeout(PATIENCE):
            for socket in sockets:
                while socket.version < version:
                    self.check()
                    self.news.clear()
                    await self.news.wait()
        return time.perf_counter()

    def check(self) -> None:
        """Raise if the server has refused something."""

    async def send_move(self) -> None:
        await self.seats[self.seats[0].version % 4].send(version=self.seats[0].version, action="SA")

    async def move(self) -> float:
        """Returns the moment at which the last of the four seats had it."""
        version = self.seats[0].version
        await self.send_move()
        return await self.reach(version + 1, self.seats)


class CardTable(Table):
    """Four people at a table of the site."""

    seats: list[Page]

    @property
    def over(self) -> bool:
        return self.seats[0].over

    def socket(self, session: str = "") -> Page:
        return Page(self.port, f"/t/{self.name}/socket/?lang=en", session, self.news.set)

    async def open(self) -> None:
        await super().open()
        await self.reach(1, self.seats)

    def check(self) -> None:
        if refusal := next((seat.refusal for seat in self.seats if seat.refusal), None):
            raise RuntimeError(f"The server refused: {refusal}")

    async def send_move(self) -> None:
        mover = next(seat for seat in self.seats if seat.legal)
        await mover.send(version=mover.version, action=choose(mover.legal, self.rng))
