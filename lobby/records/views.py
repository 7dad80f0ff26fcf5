from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_safe

from lobby.accounts.identity import current_player_id
from lobby.history import matches

PAGE_SIZE = 20


@require_safe
@cache_control(private=True, no_cache=True)
def match_list(request: HttpRequest) -> HttpResponse:
    viewer = current_player_id(request)
    page = Paginator(matches.played_by(viewer), PAGE_SIZE).get_page(request.GET.get("page"))
    context = {"page": page, "matches": [matches.match_of(table, viewer) for table in page]}
    return render(request, "history/list.html", context)
