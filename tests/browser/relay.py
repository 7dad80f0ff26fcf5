"""A loopback TCP relay that can stall, as a phone's network does: nothing is refused, closed or lost."""

import socket
import socketserver
import threading
from contextlib import suppress


class Relay(socketserver.ThreadingTCPServer):
    """Stands in for `site` at `url`. Bytes pass only while `flowing` is set."""

    daemon_threads = True
    request_queue_size = 64

    def __init__(self, site):
        super().__init__(("127.0.0.1", 0), None)
        self.site = site
        self.url = f"http://127.0.0.1:{self.server_address[1]}"
        self.flowing = threading.Event()
        self.flowing.set()

    def __enter__(self):
        threading.Thread(target=self.serve_forever, daemon=True).start()
        return self

    def __exit__(self, *_):
        self.flowing.set()
        self.shutdown()
        self.server_close()

    def finish_request(self, near, _address):
        self.flowing.wait()
        with socket.create_connection(("127.0.0.1", self.site.port)) as far:
            back = threading.Thread(target=self._carry, args=(far, near), daemon=True)
            back.start()
            self._carry(near, far)
            back.join()

    def _carry(self, source, sink):
        with suppress(OSError):
            while data := source.recv(65536):
                self.flowing.wait()
                sink.sendall(data)
        self.flowing.wait()
        with suppress(OSError):
            sink.shutdown(socket.SHUT_WR)
