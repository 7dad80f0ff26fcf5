"""One client that repeats one request, many at a time, on loopback. It is a process of its own."""

import asyncio
import socket
from collections import Counter
from contextlib import suppress
from dataclasses import dataclass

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


def repeat(port: int, request: Request, seconds: float) -> dict[str, int]:
    """How many answers had each status."""
    statuses, sent = Counter[str](), 0

    async def ask(wire: socket.socket, number: int) -> None:
        loop = asyncio.get_running_loop()
        wire.setblocking(False)
        wire.bind((ADDRESS, 0))
        await loop.sock_connect(wire, ("127.0.0.1", port))
        await loop.sock_sendall(wire, request.head(number))
        await loop.sock_sendall(wire, request.body)
        statuses[(await loop.sock_recv(wire, 12))[9:].decode()] += 1
        if not request.reads:
            await asyncio.sleep(seconds)
        while await loop.sock_recv(wire, 2**20):
            pass

    async def keep_asking() -> None:
        nonlocal sent
        while True:
            sent += 1
            with socket.socket() as wire:
                try:
                    await ask(wire, sent)
                except ConnectionError:
                    statuses["cut off"] += 1

    async def run() -> None:
        with suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                await asyncio.gather(*(keep_asking() for _ in range(AT_ONCE)))

    asyncio.run(run())
    return dict(statuses)
