"""Refuses WebSockets that a page of another site opens with a player's cookies."""

from typing import Any
from urllib.parse import urlsplit

from channels.middleware import BaseMiddleware
from django.conf import settings
from django.http.request import split_domain_port, validate_host

from lobby.live.queues import refuse_handshake


def is_welcome(origin: str | None, host: str) -> bool:
    """Whether a handshake is from one of our own pages, or from a program, which sends no Origin."""
    if not validate_host(split_domain_port(host)[0], settings.ALLOWED_HOSTS):
        return False
    if origin is None or origin in settings.CSRF_TRUSTED_ORIGINS:
        return True
    try:
        page = urlsplit(origin.lower())
    except ValueError:
        return False
    schemes = ("https",) if settings.SESSION_COOKIE_SECURE else ("http", "https")
    return page.scheme in schemes and page.netloc == host.lower()


async def refuse(scope: dict[str, Any], receive: Any, send: Any) -> None:
    """Answer a handshake with 403."""
    await receive()
    await refuse_handshake(scope, send)


class OriginCheck(BaseMiddleware):  # type: ignore[misc]
    async def __call__(self, scope: dict[str, Any], receive: Any, send: Any) -> None:
        headers = {name: value.decode("latin-1") for name, value in scope.get("headers", [])}
        if is_welcome(headers.get(b"origin"), headers.get(b"host", "localhost")):
            await self.inner(scope, receive, send)
        else:
            await refuse(scope, receive, send)
