"""The table's page, and the buttons on it that are not moves."""

from collections.abc import Callable

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import get_language
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe
from django_htmx.http import HttpResponseClientRedirect

from lobby.accounts.identity import current_player, ensure_player
from lobby.refusals import Invalid, NotFound, Refusal
from lobby.tables import locking, moves, seating
from lobby.tables.screen import screen_for


@require_safe
@never_cache
def table(request: HttpRequest, table_id: str) -> HttpResponse:
    try:
        snapshot = locking.read(table_id)
    except NotFound:
        raise Http404 from None
    context = {
        "screen": screen_for(snapshot, _player_id(request)),
        "socket_url": f"{request.path}socket/?lang={get_language()}",
    }
    return render(request, "tables/page.html", context)


@require_POST
def command(request: HttpRequest, table_id: str, verb: str) -> HttpResponse:
    """Pages learn the outcome over their socket, so most commands answer with no content."""
    if verb not in COMMANDS:
        raise Http404
    try:
        outcome = COMMANDS[verb](request, table_id)
    except Refusal as refusal:
        return HttpResponse(str(refusal), status=refusal.status, content_type="text/plain; charset=utf-8")
    destination = outcome if isinstance(outcome, str) else None
    if "HX-Request" not in request.headers:
        return redirect(destination or reverse("tables:table", args=[table_id]))
    return HttpResponseClientRedirect(destination) if destination else HttpResponse(status=204)


def _sit(request: HttpRequest, table_id: str) -> str | None:
    number = _seat_number(request) if request.POST.get("seat") else None
    was_seated = locking.read(table_id).seat_of(_player_id(request)) is not None
    seating.sit(table_id, ensure_player(request, request.POST.get("name", "")), number)
    url = reverse("tables:table", args=[table_id])
    # A newcomer's socket was opened before they had an identity, so their page is loaded again.
    return None if was_seated and request.headers.get("HX-Current-URL", "").endswith(url) else url


def _leave(request: HttpRequest, table_id: str) -> str | None:
    table = seating.leave(table_id, _player_id(request))
    forfeited = table.ended_by is not None and table.ended_by == table.seat_of(_player_id(request))
    return None if forfeited else reverse("rooms:room", args=[table.room])


def _player_id(request: HttpRequest) -> str | None:
    player = current_player(request)
    return player.id if player else None


def _seat_number(request: HttpRequest) -> int:
    try:
        return int(request.POST.get("seat", ""))
    except ValueError:
        raise Invalid(_("A seat is given by its number.")) from None


def _flag(request: HttpRequest, name: str) -> bool:
    return request.POST.get(name, "1") != "0"


# Each gives an address if the browser should go somewhere.
COMMANDS: dict[str, Callable[[HttpRequest, str], object]] = {
    "sit": _sit,
    "leave": _leave,
    "ready": lambda request, id: seating.set_ready(id, _player_id(request), ready=_flag(request, "ready")),
    "free": lambda request, id: seating.free_seat(id, _player_id(request), _seat_number(request)),
    "start": lambda request, id: seating.start(id, _player_id(request)),
    "return": lambda request, id: moves.come_back(id, _player_id(request)),
    "stand-in": lambda request, id: moves.stand_in(id, _player_id(request), on=_flag(request, "on")),
}
