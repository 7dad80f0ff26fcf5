"""What Daphne itself must refuse, which an in-process test cannot see."""

import json
import socket
from contextlib import ExitStack

import httpx
import pytest
from websockets.exceptions import ConnectionClosed
from websockets.frames import Frame, Opcode
from websockets.sync.client import connect

from lobby.guards import sockets
from tests.harness.client import Guest
from tests.harness.processes import PATIENCE
from tests.harness.server import Site


@pytest.fixture(scope="module")
def site():
    with Site() as site:
        yield site
        assert "Traceback" not in site.log


@pytest.fixture
def guest(site):
    with Guest(site.url) as guest:
        guest.play_the_computer()
        yield guest


def raw(site, head):
    wire = socket.socket()
    wire.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
    wire.settimeout(PATIENCE)
    wire.connect(("127.0.0.1", site.port))
    wire.sendall(f"{head}\r\nHost: 127.0.0.1\r\n\r\n".encode())
    return wire


def test_a_huge_body_is_refused_before_any_of_it_is_sent(site):
    with raw(site, "POST /me/ HTTP/1.1\r\nContent-Length: 10000000000") as wire:
        assert wire.recv(4096).startswith(b"HTTP/1.1 413")


@pytest.mark.parametrize("chunked", [False, True])
def test_a_client_that_sends_a_large_body_anyway_can_read_the_reason(site, chunked):
    body = b"x" * 3_000_000
    answer = httpx.post(
        f"{site.url}/api/v1/guests", content=iter([body]) if chunked else body, trust_env=False
    )
    assert (answer.status_code, answer.json()) == (413, {"detail": "A request may be 64 KB at most."})


def closing_code(guest):
    with pytest.raises(ConnectionClosed) as closed:
        while True:
            guest.receive()
    return closed.value.rcvd.code


def test_a_huge_frame_closes_only_that_socket(guest):
    guest.socket.send("x" * 66_000)
    assert closing_code(guest) == 1009
    guest.open(guest.table)
    assert guest.move()


def test_a_burst_of_frames_is_answered_in_full_up_to_the_limit(guest):
    for _ in range(sockets.FRAMES_A_MINUTE + 1):
        guest.socket.send('{"ping": 0}')
    pongs = 0
    while "refused" not in (message := guest.receive()):
        pongs += "now" in message
    assert (pongs, closing_code(guest)) == (sockets.FRAMES_A_MINUTE, 4429)
    assert "1500 messages a minute" in message["refused"]


def test_a_client_that_stops_reading_is_dropped(site, guest):
    upgrade = "Upgrade: websocket\r\nConnection: Upgrade\r\nSec-WebSocket-Version: 13"
    key = "Sec-WebSocket-Key: dGhlIHNhbXBsZSBub25jZQ=="
    # Pings come back as they were sent, which fills the way to a deaf client sooner than a match would.
    pings = Frame(Opcode.PING, b"x" * 125).serialize(mask=True) * 1000
    with raw(site, f"GET {guest.table}socket/ HTTP/1.1\r\n{upgrade}\r\n{key}") as wire:
        assert wire.recv(12) == b"HTTP/1.1 101"
        with pytest.raises(ConnectionError):
            for _ in range(400):
                wire.sendall(pings)
    assert guest.move()


def test_the_socket_limit_holds_across_two_processes(site, guest):
    cookie = {"Cookie": f"cardsite_session={guest.http.cookies['cardsite_session']}"}
    with Site(site.data, args=["--no-worker"]) as other, ExitStack() as held:
        firsts = []
        for number in range(sockets.PER_PLAYER):
            url = f"ws://127.0.0.1:{(site, other)[number % 2].port}/socket/"
            opened = held.enter_context(connect(url, additional_headers=cookie, proxy=None, max_queue=None))
            firsts.append(json.loads(opened.recv(PATIENCE)))
    # The guest's own table makes one more.
    assert ["refused" in first for first in firsts] == [False] * (sockets.PER_PLAYER - 1) + [True]
