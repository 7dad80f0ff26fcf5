"""A person who keeps playing whatever happens, and writes down all that they send and are told."""

import json
import re
import socket
import threading
import time
from dataclasses import dataclass, field
from urllib.parse import unquote

from websockets.exceptions import WebSocketException
from websockets.sync.client import connect

STATE = re.compile(r'<div[^>]* id="state"[^>]*>')
HANG_UP = 0.03


@dataclass
class Move:
    version: int
    action: str
    sent: int = 0
    acks: list = field(default_factory=list)
    refusals: list = field(default_factory=list)

    @property
    def in_doubt(self):
        """Some attempt was never answered, or was answered with "could not confirm"."""
        unanswered = self.sent > len(self.acks) + len(self.refusals)
        return unanswered or any("could not confirm" in refusal for refusal in self.refusals)


class Signals:
    def __init__(self):
        self.sent, self.hands_off, self.stop = threading.Event(), threading.Event(), threading.Event()


class Player(threading.Thread):
    def __init__(self, table, cookies, ports, random, signals, think):
        super().__init__(daemon=True)
        self.table, self.cookies, self.ports = table, cookies, ports
        self.random, self.signals, self.think = random, signals, think
        self.moves, self.pending, self.state, self.connections = [], None, {}, 0

    def run(self):
        while not self.signals.stop.is_set():
            # Any server will do, as behind a proxy with no sticky sessions.
            port = self.random.choice(self.ports)
            try:
                with connect(
                    f"ws://127.0.0.1:{port}/t/{self.table}/socket/",
                    sock=socket.create_connection(("127.0.0.1", port)),
                    origin=f"http://127.0.0.1:{port}",
                    additional_headers={"Cookie": self.cookies},
                    close_timeout=1,
                    max_queue=None,
                ) as link:
                    self.connections += 1
                    self.play(link)
            except (OSError, WebSocketException):
                self.signals.stop.wait(self.random.uniform(0.2, 0.8))
            self.state = {}

    def play(self, link):
        # An unanswered move goes again before any view is read, so one that did commit really is repeated.
        send_at = time.monotonic() if self.pending else None
        while not self.signals.stop.is_set():
            if send_at and time.monotonic() >= send_at:
                send_at = None
                self.pending.sent += 1
                link.send(json.dumps({"version": self.pending.version, "action": self.pending.action}))
                self.signals.sent.set()
                if self.random.random() < HANG_UP:
                    return
            try:
                frame = link.recv(max(0, send_at - time.monotonic()) if send_at else 0.5)
            except TimeoutError:
                continue
            if not frame.startswith("{"):
                if state := STATE.search(frame):
                    self.state = dict(re.findall(r'data-(\w+)="([^"]*)"', state[0]))
            elif self.pending and "ack" in (message := json.loads(frame)):
                self.pending.acks.append(message["ack"])
                self.pending = None
            elif self.pending and "refused" in message:
                self.pending.refusals.append(message["refused"])
                if "could not" in message["refused"]:
                    send_at = time.monotonic() + 0.5
                else:
                    self.pending = None
            if not self.pending and (move := self.choose()):
                self.moves.append(move)
                self.pending, send_at = move, time.monotonic() + self.think * self.random.uniform(0.3, 1.7)

    def choose(self):
        legal = [unquote(token) for token in self.state.get("legal", "").split()]
        version = int(self.state.get("version", 0))
        if not legal or self.signals.hands_off.is_set() or (self.moves and self.moves[-1].version >= version):
            return None
        if "P" in legal:
            return Move(version, "1C" if "1C" in legal else "P")
        # A claim would cut the deal short.
        return Move(version, self.random.choice([each for each in legal if "claim" not in each] or legal))
