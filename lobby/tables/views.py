"""The table's page, and the buttons on it that are not moves."""

from collections.abc import Callable

from django.http import Http404, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import get_language
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe
from django_htmx.http import HttpResponseClientRedirect

from lobby.accounts.identity import current_player_id, ensure_player
from lobby.core.commands import Commands, obey, posted_number
from lobby.core.refusals import Conflict, Forbidden, NotFound
from lobby.core.requests import PageRequest
from lobby.tables.display.screen import screen_for
from lobby.tables.display.telling import told_to
from lobby.tables.models import Status
from lobby.tables.play import locking, moves, pauses, take_backs
from lobby.tables.seats import rematches, seating


@require_safe
@never_cache
def table(request: PageRequest, table_id: str) -> HttpResponse:
    try:
        snapshot = locking.read(table_id)
    except NotFound:
        raise Http404 from None
    try:
        screen = screen_for(snapshot, current_player_id(request))
    except Forbidden as refusal:
        joinable = snapshot.open_seats and any(seat.computer for seat in snapshot.seats)
        about = {"reason": refusal, "id": table_id, "room": snapshot.room, "joinable": joinable}
        about["event"], about["challenge"] = snapshot.event, snapshot.challenge
        about["told"] = [told.text for told in told_to(snapshot, current_player_id(request)) if told.stays]
        return render(request, "tables/private.html", about, status=refusal.status)
    context = {"screen": screen, "socket_url": f"{request.path}socket/?lang={get_language()}"}
    return render(request, "tables/page.html", context)


@require_POST
def command(request: PageRequest, table_id: str, verb: str) -> HttpResponse:
    """Pages learn the outcome over their socket, so most commands answer with no content."""
    outcome = obey(COMMANDS, verb, request, table_id)
    destination = outcome if isinstance(outcome, str) else None
    if not request.htmx:
        return redirect(destination or reverse("tables:table", args=[table_id]))
    return HttpResponseClientRedirect(destination) if destination else HttpResponse(status=204)


def _sit(request: PageRequest, table_id: str) -> str | None:
    number = posted_number(request, "seat") if request.POST.get("seat") else None
    was_seated = locking.read(table_id).seat_of(current_player_id(request)) is not None
    seating.sit(table_id, ensure_player(request, request.POST.get("name", "")), number)
    url = reverse("tables:table", args=[table_id])
    # A newcomer's socket was opened before they had an identity, so their page is loaded again.
    return None if was_seated and (request.htmx.current_url or "").endswith(url) else url


def _leave(request: PageRequest, table_id: str) -> str | None:
    table = seating.leave(table_id, current_player_id(request))
    forfeited = table.ended_by is not None and table.ended_by == table.seat_of(current_player_id(request))
    if table.event and not forfeited:
        return reverse("tournaments:tournament", args=[table.event])
    return None if forfeited else reverse("rooms:room", args=[table.room])


def _again(request: PageRequest, table_id: str) -> str:
    player_id = current_player_id(request)
    again = rematches.play_again(table_id, player_id)
    # The press may have crossed the news, and must not make a spectator of someone who meant to play.
    if again.status == Status.FINISHED:
        raise Conflict(_("The next match has already been played."))
    if not again.seats.filter(player=player_id).exists():
        raise Conflict(_("The next match has started without you."))
    return again.get_absolute_url()


def _alert(request: PageRequest, table_id: str) -> None:
    deal, position = posted_number(request, "deal"), posted_number(request, "position")
    moves.alert(table_id, current_player_id(request), deal, position, request.POST.get("text", ""))


def _flag(request: PageRequest, name: str) -> bool:
    return request.POST.get(name, "1") != "0"


def _switch(setter: Callable[..., object]) -> Callable[[PageRequest, str], object]:
    return lambda request, table_id: setter(table_id, current_player_id(request), on=_flag(request, "on"))


# Each gives an address if the browser should go somewhere.
COMMANDS: Commands = {
    "sit": _sit,
    "leave": _leave,
    "again": _again,
    "alert": _alert,
    "pause": lambda request, id: pauses.ask(id, current_player_id(request)),
    "play-on": lambda request, id: pauses.play_on(id, current_player_id(request)),
    "spectators": _switch(seating.allow_spectators),
    "latecomers": _switch(seating.allow_latecomers),
    "ready": lambda request, id: seating.set_ready(
        id, current_player_id(request), ready=_flag(request, "ready")
    ),
    "free": lambda request, id: seating.free_seat(
        id, current_player_id(request), posted_number(request, "seat")
    ),
    "start": lambda request, id: seating.start(
        id, current_player_id(request), computers=_flag(request, "computers")
    ),
    "return": lambda request, id: moves.come_back(id, current_player_id(request)),
    "next": lambda request, id: moves.go_on(id, current_player_id(request)),
    "take-back": lambda request, id: take_backs.ask(
        id, current_player_id(request), posted_number(request, "version")
    ),
    "answer-take-back": lambda request, id: take_backs.answer(
        id, current_player_id(request), agree=_flag(request, "agree")
    ),
    "stand-in": _switch(moves.stand_in),
}
