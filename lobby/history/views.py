from django.core.exceptions import PermissionDenied
from django.core.paginator import Paginator
from django.db.models import QuerySet
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_safe

from lobby.accounts.identity import current_player_id
from lobby.history import matches
from lobby.pages.game_templates import game_template
from lobby.refusals import Forbidden
from lobby.tables.models import Deal

PAGE_SIZE = 20


@require_safe
@cache_control(private=True, no_cache=True)
def match_list(request: HttpRequest) -> HttpResponse:
    viewer = current_player_id(request)
    page = Paginator(matches.played_by(viewer), PAGE_SIZE).get_page(request.GET.get("page"))
    context = {"page": page, "matches": [matches.match_of(table, viewer) for table in page]}
    return render(request, "history/list.html", context)


@require_safe
@cache_control(private=True, no_cache=True)
def match(request: HttpRequest, table_id: str) -> HttpResponse:
    match, deals = _match(request, table_id)
    context = {**_about(match), "deals": deals}
    return render(request, "history/match.html", context)


@require_safe
@cache_control(private=True, no_cache=True)
def deal(request: HttpRequest, table_id: str, number: int) -> HttpResponse:
    match, visible = _match(request, table_id)
    deals = {deal.number: deal for deal in visible}
    if number not in deals:
        raise Http404
    review, game = matches.review(match, deals[number]), match.table.rules
    context = {
        **_about(match),
        "number": number,
        "numbers": list(deals),
        "scores": deals[number].scores,
        "seats": review.seats,
        "view": review.view,
        "actions": review.actions,
        "alerts": review.alerts,
        "review": game_template(game, "review.html") or "history/plain_review.html",
    }
    return render(request, "history/deal.html", context)


def _match(request: HttpRequest, table_id: str) -> tuple[matches.Match, QuerySet[Deal]]:
    table = get_object_or_404(matches.started_tables(), pk=table_id)
    viewer = current_player_id(request)
    try:
        return matches.match_of(table, viewer), matches.visible_deals(table, viewer)
    except Forbidden:
        raise PermissionDenied from None


def _about(match: matches.Match) -> dict[str, object]:
    game = match.table.rules
    deal_name = game_template(game, "deal_name.html") or "history/deal_name.html"
    return {"match": match, "game": game, "deal_name": deal_name}
