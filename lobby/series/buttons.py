"""The buttons on a series' page."""

from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.http import require_POST
from django_htmx.http import HttpResponseClientRedirect, HttpResponseClientRefresh

from lobby.accounts.identity import current_player_id
from lobby.core.commands import Commands, obey, posted_number
from lobby.core.links import link_to
from lobby.core.requests import PageRequest
from lobby.series import organising, posts


@require_POST
def command(request: PageRequest, series_id: str, verb: str) -> HttpResponse:
    outcome = obey(COMMANDS, verb, request, series_id)
    if isinstance(outcome, HttpResponse):
        return outcome
    page = reverse("series:index") if verb == "delete" else reverse("series:series", args=[series_id])
    if not request.htmx:
        return redirect(page)
    return HttpResponseClientRedirect(page) if verb in ("delete", "season") else HttpResponseClientRefresh()


def _invite(request: PageRequest, series_id: str) -> HttpResponse:
    code = posts.invite(series_id, current_player_id(request))
    link = link_to(request, reverse("series:invitation", args=[series_id, code]))
    return render(request, "series/inviting.html", {"link": link})


def _count(request: PageRequest, series_id: str, *, on: bool) -> None:
    organising.count(series_id, current_player_id(request), request.POST.get("tournament", ""), on=on)


COMMANDS: Commands = {
    "invite": _invite,
    "uninvite": lambda request, id: posts.withdraw_invitation(id, current_player_id(request)),
    "dismiss": lambda request, id: posts.dismiss(
        id, current_player_id(request), posted_number(request, "organiser")
    ),
    "count": lambda request, id: _count(request, id, on=True),
    "discount": lambda request, id: _count(request, id, on=False),
    "season": lambda request, id: organising.new_season(id, current_player_id(request)),
    "delete": lambda request, id: organising.delete(id, current_player_id(request)),
}
