from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods

from lobby.accounts.identity import current_player, ensure_player
from lobby.accounts.names import NAME_LIMIT, clean_name
from lobby.refusals import Invalid


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def me(request: HttpRequest) -> HttpResponse:
    """The visitor's name. Posted to by its own form, and through htmx from a waiting table."""
    if request.method != "POST":
        player = current_player(request)
        return _page(request, player.name if player else "")
    typed, from_table = request.POST.get("name", ""), "HX-Request" in request.headers
    try:
        name = clean_name(typed)
    except Invalid as refusal:
        if from_table:
            return HttpResponse(str(refusal), status=refusal.status, content_type="text/plain; charset=utf-8")
        return _page(request, typed, refusal)
    ensure_player(request, name)
    if from_table:
        return HttpResponse(status=204)
    return redirect(f"{reverse('accounts:me')}?saved")


def _page(request: HttpRequest, name: str, refusal: Invalid | None = None) -> HttpResponse:
    context = {"name": name, "limit": NAME_LIMIT, "error": refusal, "saved": "saved" in request.GET}
    return render(request, "accounts/me.html", context, status=refusal.status if refusal else 200)
