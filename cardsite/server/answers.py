"""Refusing a request before Django has seen it."""

import json
from typing import Any

from lobby.core.refusals import Refusal


def worded(path: str, refusal: Refusal) -> tuple[bytes, bytes]:
    """The content type and the body."""
    if path.startswith("/api/"):
        return b"application/json", json.dumps({"detail": str(refusal)}).encode()
    return b"text/plain; charset=utf-8", str(refusal).encode()


async def refuse(scope: dict[str, Any], send: Any, refusal: Refusal) -> None:
    kind, body = worded(scope["path"], refusal)
    await send(
        {"type": "http.response.start", "status": refusal.status, "headers": [(b"content-type", kind)]}
    )
    await send({"type": "http.response.body", "body": body})
