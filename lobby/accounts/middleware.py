from collections.abc import Callable

from django.db import OperationalError
from django.http import HttpRequest, HttpResponse

from lobby.accounts.identity import current_player, renew
from lobby.live.database import not_done


class PlayerMiddleware:
    """Sets `request.player` to the visitor's Player or None, and keeps a returning player's year running."""

    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        try:
            if current_player(request) is not None:
                renew(request)
        except OperationalError:
            if request.method != "POST":
                raise
            return HttpResponse(str(not_done()), status=503, content_type="text/plain; charset=utf-8")
        return self.get_response(request)
