"""Who is calling. An operation needs a token unless it is declared with `auth=ANYONE`."""

from django.http import HttpRequest
from ninja.security.http import HttpAuthBase

from lobby.accounts.models import Player
from lobby.api import tokens


class Bearer(HttpAuthBase):
    openapi_scheme = "bearer"

    def __call__(self, request: HttpRequest) -> Player | None:
        return tokens.holder(request.headers.get("Authorization"))


def _spectator(request: HttpRequest) -> bool:
    return True


PLAYER = Bearer()
ANYONE = [PLAYER, _spectator]
"""No token makes a spectator. A wrong one is still refused."""
TOKEN_OPTIONAL: dict[str, object] = {"security": [{}]}
"""The `openapi_extra` that goes with ANYONE."""


def caller(request: HttpRequest) -> Player:
    player: Player = vars(request)["auth"]
    return player


def viewer_id(request: HttpRequest) -> str | None:
    player = vars(request).get("auth")
    return player.id if isinstance(player, Player) else None
