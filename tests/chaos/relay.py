"""A loopback relay in front of the test's PostgreSQL, which can lose a commit's answer or fall silent."""

import select
import socket
import socketserver
import threading
from contextlib import suppress


class Relay(socketserver.ThreadingTCPServer):
    daemon_threads = True

    def __init__(self, database):
        super().__init__(("127.0.0.1", 0), Link)
        self.target = ("127.0.0.1", database.port)
        self.url = database.url.replace(f":{database.port}/", f":{self.server_address[1]}/")
        self.cut_next_move = False
        """The next move's COMMIT reaches the database, and its answer is lost."""
        self.flowing = threading.Event()
        self.flowing.set()
        threading.Thread(target=self.serve_forever, daemon=True).start()

    def __exit__(self, *_):
        self.flowing.set()
        self.shutdown()
        self.server_close()


class Link(socketserver.BaseRequestHandler):
    def handle(self):
        relay, site, moving, cutting = self.server, self.request, False, False
        with suppress(OSError), socket.create_connection(relay.target) as database:
            while True:
                source = select.select([site, database], [], [])[0][0]
                data = source.recv(65536)
                relay.flowing.wait()
                if not data or (cutting and source is database):
                    return
                moving = moving or (relay.cut_next_move and b'INSERT INTO "tables_action"' in data)
                if moving and b"COMMIT" in data:
                    cutting, relay.cut_next_move = True, False
                (database if source is site else site).sendall(data)
