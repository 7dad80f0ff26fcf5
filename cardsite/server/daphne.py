"""Daphne, with the lobby's background tasks started before it and stopped after it."""

import asyncio
import logging
import signal
import sys
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from daphne.endpoints import build_endpoint_description_strings
from daphne.server import Server, reactor, twisted_loop
from django.conf import settings
from twisted.internet.defer import Deferred

from cardsite.asgi import application
from cardsite.errors import SetupError
from cardsite.server import garbage, monitoring, requests, sockets
from cardsite.server.draining import SERVICE_RESTART, Drain
from lobby import runtime
from lobby.core import interpreter

log = logging.getLogger(__name__)

# After a restart, every open page reconnects at once.
BACKLOG = 4096
OPEN_FILES = 65_536
SECONDS_TO_DRAIN = 10
SECONDS_TO_CLOSE = 5
# Windows can wait on 512 sockets at most, and one more would stop the server.
MOST_CONNECTIONS = 480 if sys.platform == "win32" else None


class SiteServer(Server):  # type: ignore[misc]
    failure = ""
    port: Any = None

    def __init__(self, application: Any, **options: Any) -> None:
        self.drain = Drain(application)
        super().__init__(self.answer, **options)

    def listen_success(self, port: Any) -> None:
        self.port = port
        super().listen_success(port)
        self.impose_bounds()

    def impose_bounds(self) -> None:
        """Once Daphne has made its factories, and before it takes a connection."""
        self.ws_factory.protocol = sockets.BoundedSocket
        longest = sockets.MAX_MESSAGE
        # Autobahn rounds a timer down to the second, so its own one second can end before the close is sent.
        self.ws_factory.setProtocolOptions(
            closeHandshakeTimeout=3,
            failByDrop=False,
            maxMessagePayloadSize=longest,
            maxFramePayloadSize=longest,
        )
        build = self.http_factory.buildProtocol

        def build_bounded(address: Any) -> Any:
            if MOST_CONNECTIONS and len({*reactor.getReaders(), *reactor.getWriters()}) > MOST_CONNECTIONS:
                log.warning("A visitor was turned away: this system allows %d connections", MOST_CONNECTIONS)
                return None
            protocol = build(address)
            protocol.requestFactory = requests.BoundedRequest
            return protocol

        self.http_factory.buildProtocol = build_bounded

    def create_application(self, protocol: Any, scope: dict[str, Any]) -> Any:
        if file := getattr(protocol, "body_file", None):
            scope[requests.BODY_FILE] = file
        return super().create_application(protocol, scope)

    async def answer(self, scope: dict[str, Any], receive: Any, send: Any) -> None:
        if file := scope.pop(requests.BODY_FILE, None):
            receive = requests.from_file(file, receive)
        await self.drain(scope, receive, send)

    async def handle_reply(self, protocol: Any, message: dict[str, Any]) -> None:
        if text := message.get("text"):
            protocol.send_text(text)
        elif message.get("code") == SERVICE_RESTART and protocol.state == protocol.STATE_OPEN:
            # Autobahn's public method refuses the standard codes.
            protocol.sendCloseFrame(code=SERVICE_RESTART)
        else:
            await super().handle_reply(protocol, message)
            if message.get("more_body"):
                await protocol.wait_for_room()

    def listen_error(self, failure: Any) -> None:
        self.failure = failure.getErrorMessage()
        self.stop()

    def kill_all_applications(self) -> Deferred[None]:
        # Daphne's own gives up at the first connection whose application has already ended.
        return Deferred.fromFuture(twisted_loop.create_task(self.cancel_applications()))

    async def finish_work_in_hand(self) -> None:
        def busy() -> int:
            return sum(
                "disconnected" not in each
                or ("application_instance" in each and not each["application_instance"].done())
                for each in self.connections.values()
            )

        log.info("Stopping, with %d requests and sockets to finish", busy())
        self.port.stopListening()
        runtime.stop_pulse()
        await self.drain.begin()
        deadline = twisted_loop.time() + SECONDS_TO_DRAIN
        while busy() and twisted_loop.time() < deadline:
            await asyncio.sleep(0.02)
        if late := busy():
            log.warning("%d did not finish in %d s and are cut off", late, SECONDS_TO_DRAIN)
        # Twisted writes the last answers on its next turn.
        await asyncio.sleep(0.05)

    async def cancel_applications(self) -> None:
        if self.port:
            await self.finish_work_in_hand()
        tasks = [task for each in self.connections.values() if (task := each.get("application_instance"))]
        for task in tasks:
            task.cancel()
        if tasks:
            await asyncio.wait(tasks, timeout=SECONDS_TO_CLOSE)


def allow_many_sockets() -> None:
    """Many systems start a process with room for 1,024 open files, and let it ask for more."""
    if sys.platform != "win32":
        import resource

        now, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = OPEN_FILES if most == resource.RLIM_INFINITY else min(most, OPEN_FILES)
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(now, wanted), most))


def serve(address: str, port: int, on_ready: Callable[[int], None]) -> None:
    """Serve until SIGTERM or SIGINT. `on_ready` gets the real port once visitors are being let in."""
    monitoring.serve_metrics()
    allow_many_sockets()
    sys.setswitchinterval(interpreter.USUAL_SECONDS)
    [endpoint] = build_endpoint_description_strings(host=address, port=port)
    server: SiteServer = SiteServer(
        application,
        endpoints=[f"{endpoint}:backlog={BACKLOG}"],
        ready_callable=lambda: reactor.callWhenRunning(on_ready, server.listening_addresses[0][1]),
    )
    # A script's background job starts with SIGINT ignored, and Twisted would leave it so.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    asyncio.set_event_loop(twisted_loop)
    twisted_loop.run_until_complete(runtime.start(web=True, worker=settings.RUN_WORKER))
    collecting = twisted_loop.create_task(garbage.collect())
    try:
        server.run()
    finally:
        collecting.cancel()
        twisted_loop.run_until_complete(runtime.stop())
    if server.failure:
        raise SetupError(server.failure)
