"""The checks that every request meets before its view, and the answer to a refusal that a view lets out."""

import errno
import logging
from collections.abc import Callable

from django.db import Error as DatabaseError
from django.db import InterfaceError, OperationalError
from django.http import HttpRequest, HttpResponse

from lobby.accounts.admission import require_welcome
from lobby.accounts.identity import current_player
from lobby.core.database import not_done
from lobby.core.refusals import Refusal
from lobby.guards import frames, limits
from lobby.guards.responses import is_api, refused

log = logging.getLogger(__name__)


class GuardMiddleware:
    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        try:
            _check(request)
        except Refusal as refusal:
            return refused(request, refusal)
        return self.get_response(request)

    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        # A broken constraint or a wrong statement is a fault in the code, and keeps its traceback.
        if isinstance(error, OperationalError | InterfaceError) or is_out_of_space(error):
            log.error("A request could not be saved or read: %s", type(error).__name__)
            error = not_done()
        return refused(request, error) if isinstance(error, Refusal) else None


def is_out_of_space(error: Exception) -> bool:
    return isinstance(error, OSError) and error.errno == errno.ENOSPC


def _check(request: HttpRequest) -> None:
    length = str(request.META.get("CONTENT_LENGTH", ""))
    frames.check_body(request.path, int(length[:20]) if length.isdecimal() else 0, request.content_type or "")
    # The API knows its callers by token and not by cookie. An operator may have banned their own guest.
    player = None if is_api(request) or request.path.startswith("/admin/") else current_player(request)
    require_welcome(player)
    if request.method in ("GET", "HEAD", "OPTIONS"):
        return
    try:
        limits.spend(limits.WRITES, limits.network_of(request.META.get("REMOTE_ADDR", "")))
        if player:
            limits.spend(limits.PRESSES, player.id)
    except DatabaseError:
        # The view will meet the same fault, and knows how to say what was not done.
        return
