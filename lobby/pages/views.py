from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe
from django.views.decorators.vary import vary_on_headers

from games import registry
from games.protocol import MoveError
from lobby.pages.credits import CREDITS
from lobby.pages.game_templates import game_template
from lobby.pages.links import link_to
from lobby.refusals import Invalid
from lobby.tables.models import Table

# The longest auction that Bridge allows has 319 calls.
MOST_MOVES = 320


@require_safe
@vary_on_headers("HX-Request")
def rules(request: HttpRequest, key: str) -> HttpResponse:
    """A game's rules: a whole page, or for htmx the fragment alone, which site/sheets.css styles."""
    game = registry.GAMES.get(key)
    if game is None or (template := game_template(game, "rules.html")) is None:
        raise Http404
    page = template if "HX-Request" in request.headers else "pages/rules.html"
    return render(request, page, {"game": game, "rules": template})


@require_safe
def system(request: HttpRequest, key: str) -> HttpResponse:
    """The conventions that a game's computers play by."""
    game = registry.GAMES.get(key)
    if game is None or (template := game_template(game, "system.html")) is None:
        raise Http404
    return render(request, template, {"game": game})


@require_safe
def meaning(request: HttpRequest, key: str) -> HttpResponse:
    """It depends only on the moves in the address, so it can tell nothing of any table."""
    tokens, game = request.GET.get("moves", "").split(",", MOST_MOVES), registry.GAMES.get(key)
    if len(tokens) > MOST_MOVES:
        raise Invalid(_("At most %(limit)s moves can be explained.") % {"limit": MOST_MOVES})
    try:
        text = game and game.explain(tokens)
    except MoveError as error:
        raise Invalid(error.reason.render(_)) from None
    if not text:
        raise Http404
    return render(request, "pages/meaning.html", {"meaning": text})


@require_safe
def credits(request: HttpRequest) -> HttpResponse:
    return render(request, "pages/credits.html", {"credits": CREDITS})


@require_safe
def invitation(request: HttpRequest, table_id: str) -> HttpResponse:
    """The dialog with a table's link and QR code."""
    table = get_object_or_404(Table, pk=table_id)
    context = {"link": link_to(request, table.get_absolute_url()), "game": table.rules}
    return render(request, "pages/sharing.html", context)
