from collections.abc import Callable

from django.conf import settings
from django.contrib.sessions.middleware import SessionMiddleware
from django.db import OperationalError
from django.http import HttpRequest, HttpResponse

from lobby.accounts import arrivals, attempts
from lobby.accounts.credentials import key_of
from lobby.accounts.identity import SESSION_KEY, become, current_player, renew
from lobby.core.database import not_done


class Sessions(SessionMiddleware):
    """Never clears the cookie: a request sent just before a sign-in would wipe out the new one."""

    def process_response(self, request: HttpRequest, response: HttpResponse) -> HttpResponse:
        response = super().process_response(request, response)
        cookie = response.cookies.get(settings.SESSION_COOKIE_NAME)
        if cookie is not None and not cookie.value:
            del response.cookies[settings.SESSION_COOKIE_NAME]
        return response


class PlayerMiddleware:
    """Sets `request.player` to the visitor's Player or None, and keeps a returning player's year running."""

    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        try:
            if current_player(request) is not None:
                renew(request)
        except OperationalError:
            return HttpResponse(str(not_done()), status=503, content_type="text/plain; charset=utf-8")
        response = self.get_response(request)
        if request.path.startswith("/admin/"):
            _after_the_admin(request, response)
        return response

    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        return arrivals.send_round(request) if isinstance(error, arrivals.CookieOnItsWay) else None


def _after_the_admin(request: HttpRequest, response: HttpResponse) -> None:
    # Django empties the whole session when an operator signs out, which would cost a guest every game.
    if (player := current_player(request)) and SESSION_KEY not in request.session:
        become(request, player)
    if request.path == "/admin/login/" and request.method == "POST" and request.user.is_authenticated:
        attempts.remember(response, attempts.OPERATORS, key_of(request.user.get_username()))
