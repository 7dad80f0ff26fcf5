"""The buttons on a tournament's pages, and its tables' calls for the director."""

from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.http import require_POST
from django_htmx.http import HttpResponseClientRedirect

from lobby.accounts.identity import current_player_id, ensure_player
from lobby.core.commands import Commands, obey, posted_number
from lobby.core.links import link_to
from lobby.core.requests import PageRequest
from lobby.tournaments import entering, locking, organising
from lobby.tournaments.directing import interventions, messages


@require_POST
def command(request: PageRequest, tournament_id: str, verb: str) -> HttpResponse:
    """The page learns the outcome over its socket, so most commands answer with no content."""
    outcome = obey(COMMANDS, verb, request, tournament_id)
    if isinstance(outcome, HttpResponse):
        return outcome
    page = reverse("tournaments:tournament", args=[tournament_id])
    if not request.htmx:
        return redirect(page)
    return HttpResponseClientRedirect(page) if verb == "remove" else HttpResponse(status=204)


def _join(request: PageRequest, tournament_id: str) -> None:
    locking.read(tournament_id)
    entering.join(tournament_id, ensure_player(request, request.POST.get("name", "")))


def _substitute(request: PageRequest, tournament_id: str) -> HttpResponse:
    code = organising.offer_place(tournament_id, current_player_id(request), posted_number(request, "member"))
    link = link_to(request, reverse("tournaments:invitation", args=[tournament_id, code]))
    return render(request, "tournaments/sharing.html", {"link": link, "whom": "substitute"})


def _optional(request: PageRequest, name: str) -> int | None:
    return posted_number(request, name) if request.POST.get(name) else None


def _announce(request: PageRequest, tournament_id: str) -> None:
    text, table = request.POST.get("text", ""), _optional(request, "table")
    messages.announce(tournament_id, current_player_id(request), text, table)


def _add_time(request: PageRequest, tournament_id: str) -> None:
    minutes, table = posted_number(request, "minutes"), _optional(request, "table")
    interventions.add_time(tournament_id, current_player_id(request), minutes, table)


def _answer(request: PageRequest, tournament_id: str) -> None:
    table, round_number = posted_number(request, "table"), _optional(request, "round")
    messages.answer(tournament_id, current_player_id(request), table, round_number)


def _watch(request: PageRequest, tournament_id: str) -> HttpResponse:
    table_id = interventions.watch(tournament_id, current_player_id(request), posted_number(request, "table"))
    page = reverse("tables:table", args=[table_id])
    return HttpResponseClientRedirect(page) if request.htmx else redirect(page)


COMMANDS: Commands = {
    "join": _join,
    "withdraw": lambda request, id: entering.withdraw(id, current_player_id(request)),
    "start": lambda request, id: organising.start(id, current_player_id(request)),
    "pause": lambda request, id: organising.pause(id, current_player_id(request), on=True),
    "resume": lambda request, id: organising.pause(id, current_player_id(request), on=False),
    "cancel": lambda request, id: organising.cancel(id, current_player_id(request)),
    "remove": lambda request, id: organising.remove(
        id, current_player_id(request), posted_number(request, "member")
    ),
    "substitute": _substitute,
    "announce": _announce,
    "add-time": _add_time,
    "answer": _answer,
    "watch": _watch,
    "call": lambda request, id: messages.call(id, current_player_id(request), request.POST.get("reason", "")),
    "never-mind": lambda request, id: messages.call(id, current_player_id(request), None),
}
