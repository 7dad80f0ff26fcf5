from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from games import registry
from lobby.pages.game_templates import game_template


@require_safe
def rules(request: HttpRequest, key: str) -> HttpResponse:
    game = registry.GAMES.get(key)
    if game is None or (template := game_template(game, "rules.html")) is None:
        raise Http404
    return render(request, "pages/rules.html", {"game": game, "rules": template})
