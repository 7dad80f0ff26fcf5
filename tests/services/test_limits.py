"""What Daphne itself must refuse, which an in-process test cannot see."""

import json
import socket
import sys
from contextlib import ExitStack, suppress
from random import Random

import httpx
import pytest
from websockets.exceptions import ConnectionClosed
from websockets.frames import Frame, Opcode
from websockets.sync.client import connect

from cardsite.server import requests
from lobby.guards import sockets
from tests.harness.client import Guest
from tests.harness.files import pbn
from tests.harness.processes import PATIENCE, wait_for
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


def test_a_network_sends_only_a_few_large_bodies_at_once(site):
    head = "POST /imports/ HTTP/1.1\r\nContent-Length: 1000000\r\nExpect: 100-continue"

    def status(held):
        return held.enter_context(raw(site, head)).recv(12)[9:]

    with ExitStack() as held:
        statuses = [status(held) for _ in range(requests.UPLOADS_AT_ONCE + 1)]
        assert statuses == [b"100"] * requests.UPLOADS_AT_ONCE + [b"429"]
    with ExitStack() as held:
        wait_for(lambda: status(held) == b"100", "the places to come free")


def upload(guest, **fields):
    guest.get("/imports/")
    token = {"csrfmiddlewaretoken": guest.http.cookies["csrftoken"]}
    return guest.http.post("/imports/", data=token, files=fields)


def test_a_refusal_does_not_repeat_a_long_paste(guest):
    refusal = upload(guest, text=(None, b'"' * 21 * 2**20))
    assert (refusal.status_code, len(refusal.content) < 50_000) == (413, True)
    assert guest.http.post("/imports/", data={"text": '"' * 2**20}).status_code == 413


def test_a_large_file_is_measured_before_it_is_stored(guest):
    refusal = upload(guest, file=("club.pbn", pbn(10).encode() * 2001))
    assert (refusal.status_code, "20,000" in refusal.text) == (413, True)


def site_with(module, setting):
    code = f"import django; django.setup(); from cardsite.server import {module}; {module}.{setting}"
    command = [sys.executable, "-c", f"{code}; from cardsite.cli import main; main()"]
    return Site(command=command, env={"DJANGO_SETTINGS_MODULE": "cardsite.settings"})


def test_a_download_is_made_only_as_fast_as_it_is_read_and_a_stalled_one_is_dropped():
    with site_with("requests", "STALLED_SECONDS = 1") as site, Guest(site.url) as guest:
        data = pbn(1).encode() + b"% " + Random(1).randbytes(1_500_000).hex().encode()
        path = upload(guest, file=("club.pbn", data)).headers["location"] + "original"
        assert guest.get(path).content == data
        cookie = f"Cookie: cardsite_session={guest.http.cookies['cardsite_session']}"
        with raw(site, f"GET {path} HTTP/1.1\r\n{cookie}") as wire:
            assert wire.recv(12) == b"HTTP/1.1 200"
            wait_for(lambda: wire.getsockopt(socket.SOL_SOCKET, socket.SO_ERROR), "the reader to be dropped")
        assert guest.get(path).content == data
        assert "Traceback" not in site.log


def test_where_the_system_limits_connections_those_beyond_are_turned_away():
    with site_with("daphne", "MOST_CONNECTIONS = 10") as site:
        with ExitStack() as held:
            for _ in range(12):
                held.enter_context(socket.create_connection(("127.0.0.1", site.port)))
            wait_for(lambda: "turned away" in site.log)
        with httpx.Client(trust_env=False) as client:
            wait_for(lambda: answers(client, site.url), "room for a visitor")


def answers(client, url):
    with suppress(httpx.TransportError):
        return client.get(url).status_code == 200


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
