from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe
from django.views.decorators.vary import vary_on_headers

from games import registry
from lobby.pages.game_templates import game_template


@require_safe
@vary_on_headers("HX-Request")
def rules(request: HttpRequest, key: str) -> HttpResponse:
    """A game's rules: a whole page, or for htmx the fragment alone, which site/sheets.css styles."""
    game = registry.GAMES.get(key)
    if game is None or (template := game_template(game, "rules.html")) is None:
        raise Http404
    page = template if "HX-Request" in request.headers else "pages/rules.html"
    return render(request, page, {"game": game, "rules": template})
