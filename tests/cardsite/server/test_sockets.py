from types import SimpleNamespace

import pytest
from autobahn.twisted.websocket import WebSocketServerFactory
from autobahn.websocket.protocol import TrafficStats
from twisted.internet.main import CONNECTION_LOST
from websockets.frames import Frame, Opcode

from cardsite.server.sockets import MAX_MESSAGE, BoundedSocket


def sent_by_a_socket(state, text):
    socket, sent = BoundedSocket(), []
    socket.factory, socket.state = WebSocketServerFactory(), state
    socket.maxMessagePayloadSize, socket.maskServerFrames, socket.logFrames = MAX_MESSAGE, False, False
    socket.trafficStats = TrafficStats()
    socket.sendData = lambda data, *_: sent.append(data)
    socket.send_text(text)
    return sent


def test_nothing_is_sent_to_a_socket_that_is_closing():
    assert sent_by_a_socket(BoundedSocket.STATE_CLOSING, "late") == []


@pytest.mark.parametrize("size", [2, 2 * MAX_MESSAGE])
def test_the_site_may_send_more_at_once_than_it_accepts(size):
    text = "é" * size
    frame = Frame(Opcode.TEXT, text.encode()).serialize(mask=False)
    assert sent_by_a_socket(BoundedSocket.STATE_OPEN, text) == [frame]


@pytest.mark.parametrize(
    ("waiting", "taken", "at_once", "later"),
    [
        (0, 5, [b"frame"], []),
        (0, 2, [b"frame"], [b"ame"]),
        (0, CONNECTION_LOST, [b"frame"], [b"frame"]),
        (1, 5, [], [b"frame"]),
    ],
)
def test_what_the_system_does_not_take_at_once_follows_in_order(waiting, taken, at_once, later):
    socket, tried, buffered = BoundedSocket(), [], []
    socket.state, socket.peer, socket.logOctets = BoundedSocket.STATE_OPEN, "", False
    socket.send_queue, socket.trafficStats = [], TrafficStats()
    socket.transport = SimpleNamespace(dataBuffer=b"", offset=0, _tempDataLen=waiting, connected=True)
    socket.transport.writeSomeData = lambda data: tried.append(data) or taken
    socket.transport.write = buffered.append
    socket.sendData(b"frame")
    assert (tried, buffered) == (at_once, later)
