"""The ASGI application: static files, pages and sockets."""

import os
from typing import Any

import django

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "cardsite.settings")
django.setup(set_prefix=False)

from channels.routing import URLRouter
from channels.sessions import CookieMiddleware
from django.conf import settings
from django.core.handlers.asgi import ASGIHandler
from django.core.signals import request_finished, request_started
from django.db import connections
from django.urls import re_path

from cardsite.server import monitoring, proxies
from cardsite.server.assets import StaticFiles
from cardsite.server.lanes import Lanes, LightLane, give_way_to_moves
from cardsite.server.moves import WatchedMoves
from cardsite.server.origins import OriginCheck, refuse
from lobby import runtime
from lobby.routing import websocket_urlpatterns

pages = Lanes(WatchedMoves(ASGIHandler()))
files, health = LightLane(StaticFiles(pages)), LightLane(monitoring.healthz)
no_such_socket = re_path("", refuse)  # type: ignore[arg-type]
sockets = OriginCheck(CookieMiddleware(URLRouter([*websocket_urlpatterns, no_such_socket])))


def close_connections(**_: Any) -> None:
    """Each request has a thread of its own, so a connection that it kept would never be used again."""
    connections.close_all()


request_started.connect(give_way_to_moves, sender=ASGIHandler)
request_finished.connect(close_connections, sender=ASGIHandler)


async def application(scope: dict[str, Any], receive: Any, send: Any) -> None:
    # Daphne has no lifespan events, so under plain `daphne` the first visitor starts the background tasks.
    await runtime.start(web=True, worker=settings.RUN_WORKER)
    scope = proxies.as_sent(scope)
    if scope["type"] == "websocket":
        await sockets(scope, receive, send)
    elif scope["path"] in monitoring.HEALTH_PATHS:
        await health(scope, receive, send)
    elif scope["path"].startswith(settings.STATIC_URL):
        await files(scope, receive, send)
    else:
        await pages(scope, receive, send)
