from collections.abc import Callable

from django.http import HttpRequest, HttpResponse

from lobby.accounts.identity import current_player, renew


class PlayerMiddleware:
    """Sets `request.player` to the visitor's Player or None, and keeps a returning player's year running."""

    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        if current_player(request) is not None:
            renew(request)
        return self.get_response(request)
