from types import SimpleNamespace

import pytest
from websockets.frames import Frame, Opcode

from cardsite.server.sockets import BoundedSocket


def socket(state, sent):
    return SimpleNamespace(state=state, STATE_OPEN=BoundedSocket.STATE_OPEN, sendData=sent.append)


def test_nothing_is_sent_to_a_socket_that_is_closing():
    sent = []
    BoundedSocket.send_text(socket(BoundedSocket.STATE_CLOSING, sent), "late")
    assert sent == []


@pytest.mark.parametrize("size", [2, 125, 126, 65_535, 65_536])
def test_a_text_frame_of_any_length_is_the_one_that_the_protocol_asks_for(size):
    text, sent = "é" + "x" * (size - 2), []
    BoundedSocket.send_text(socket(BoundedSocket.STATE_OPEN, sent), text)
    assert sent == [Frame(Opcode.TEXT, text.encode()).serialize(mask=False)]
