from django.conf import settings
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST

from lobby import ids
from lobby.accounts import handovers
from lobby.accounts.admission import dismiss
from lobby.accounts.credentials import account_of
from lobby.accounts.identity import become, current_player, ensure_player, was_signed_out
from lobby.accounts.names import NAME_LIMIT, clean_name
from lobby.accounts.renaming import set_face
from lobby.core.decorators import form_page
from lobby.core.links import link_to
from lobby.core.refusals import Forbidden, Invalid
from lobby.core.requests import PageRequest
from lobby.profile import belongings


@form_page
@never_cache
def me(request: PageRequest) -> HttpResponse:
    """The visitor's name. Posted to by its own form, and through htmx from a waiting table."""
    if request.method != "POST":
        player = current_player(request)
        return _page(request, player.name if player else "")
    typed, from_table = request.POST.get("name", ""), request.htmx
    try:
        name = clean_name(typed)
    except Invalid as refusal:
        if from_table:
            raise
        return _page(request, typed, refusal)
    ensure_player(request, name)
    if from_table:
        return HttpResponse(status=204)
    return redirect(f"{reverse('accounts:me')}?saved")


@require_POST
def face(request: PageRequest) -> HttpResponse:
    set_face(ensure_player(request), request.POST.get("face", ""))
    return HttpResponse(status=204) if request.htmx else redirect("accounts:me")


@require_POST
@never_cache
def offer(request: PageRequest) -> HttpResponse:
    """The dialog with a new link that carries the visitor to another device."""
    player, table_id = current_player(request), request.POST.get("table", "")
    if player is None:
        raise Forbidden(_("This browser has no seats or matches to carry over yet."))
    destination = reverse("tables:table", args=[table_id]) if ids.is_id(table_id) else reverse("rooms:home")
    link = link_to(request, reverse("accounts:arrive", args=[handovers.offer(player, destination)]))
    return render(request, "accounts/handover_link.html", {"link": link, "minutes": handovers.MINUTES})


@form_page
@never_cache
def arrive(request: PageRequest, secret: str) -> HttpResponse:
    """Only a POST spends the link, since chat apps fetch whatever is pasted into them."""
    visitor = current_player(request)
    try:
        handover = handovers.find(secret)
        same = visitor == handover.player
        if same and (handover.used or request.method == "POST"):
            return redirect(handover.destination)
        handovers.require_usable(handover)
        at_stake = [] if same else belongings.at_stake(visitor)
        if request.method != "POST" or (at_stake and "replace" not in request.POST):
            context = {"handover": handover, "same": same, "replacing": bool(at_stake)}
            context |= {"belongings": at_stake, "account": account_of(visitor)}
            return render(request, "accounts/handover.html", context)
        handovers.spend(handover)
    except handovers.Gone as refusal:
        return render(request, "accounts/handover.html", {"refusal": refusal}, status=refusal.status)
    if visitor and not same:
        dismiss(visitor.pk)
    become(request, handover.player)
    return redirect(handover.destination)


def _page(request: PageRequest, name: str, refusal: Invalid | None = None) -> HttpResponse:
    context = {"name": name, "limit": NAME_LIMIT, "error": refusal, "saved": "saved" in request.GET}
    player = current_player(request)
    context |= {
        "account": account_of(player),
        "done": request.GET.get("done"),
        "ended": was_signed_out(request),
        "sends_mail": settings.SENDS_MAIL,
    }
    return render(request, "accounts/me.html", context, status=refusal.status if refusal else 200)
