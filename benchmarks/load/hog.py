"""One client that repeats one request or socket, many at a time, on loopback. It is a process of its own."""

import asyncio
import socket
from collections import Counter
from contextlib import suppress
from dataclasses import dataclass
from itertools import count

from websockets.asyncio.client import connect
from websockets.exceptions import WebSocketException

AT_ONCE = 40
ADDRESS = "127.2.0.1"


@dataclass(frozen=True)
class Request:
    """Each is sent to the next of `paths`."""

    paths: tuple[str, ...]
    cookies: dict[str, str]
    body: bytes = b""
    content_type: str = "application/x-www-form-urlencoded"
    reads: bool = True

    def head(self, number: int) -> bytes:
        lines = [
            f"{'POST' if self.body else 'GET'} {self.paths[number % len(self.paths)]} HTTP/1.1",
            "Host: 127.0.0.1",
            "Connection: close",
            f"Cookie: {'; '.join(map('='.join, self.cookies.items()))}",
            f"X-CSRFToken: {self.cookies.get('csrftoken', '')}",
            f"Content-Type: {self.content_type}",
            f"Content-Length: {len(self.body)}",
        ]
        return "\r\n".join([*lines, "", ""]).encode()

    async def ask(self, port: int, number: int, answers: Counter[str]) -> None:
        loop = asyncio.get_running_loop()
        with socket.socket() as wire:
            wire.setblocking(False)
            wire.bind((ADDRESS, 0))
            await loop.sock_connect(wire, ("127.0.0.1", port))
            await loop.sock_sendall(wire, self.head(number))
            await loop.sock_sendall(wire, self.body)
            answers[(await loop.sock_recv(wire, 12))[9:].decode()] += 1
            if not self.reads:
                await asyncio.Event().wait()
            while await loop.sock_recv(wire, 2**20):
                pass


@dataclass(frozen=True)
class Socket:
    """It is closed once the page has come. With a `message`, it stays and sends that after each answer."""

    path: str
    cookies: dict[str, str]
    message: str = ""

    async def ask(self, port: int, _number: int, answers: Counter[str]) -> None:
        headers = {"Cookie": "; ".join(map("=".join, self.cookies.items()))}
        options = {"local_addr": (ADDRESS, 0), "proxy": None, "max_size": None, "close_timeout": 1}
        async with connect(
            f"ws://127.0.0.1:{port}{self.path}", additional_headers=headers, **options
        ) as link:
            while str(await link.recv()).startswith("{"):
                pass
            answers["opened"] += 1
            while self.message:
                await link.send(self.message)
                while not str(await link.recv()).startswith("{"):
                    pass
                answers["answered"] += 1


def repeat(port: int, request: Request | Socket, seconds: float) -> dict[str, int]:
    """How many answers there were of each kind."""
    answers, numbers = Counter[str](), count()

    async def keep_asking() -> None:
        while True:
            try:
                await request.ask(port, next(numbers), answers)
            except (ConnectionError, WebSocketException, TimeoutError):
                answers["cut off"] += 1

    async def run() -> None:
        with suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                await asyncio.gather(*(keep_asking() for _ in range(AT_ONCE)))

    asyncio.run(run())
    return dict(answers)
