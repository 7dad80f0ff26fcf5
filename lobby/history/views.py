from django.core.exceptions import PermissionDenied
from django.http import Http404, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.utils.functional import SimpleLazyObject
from django.views.decorators.http import require_safe

from lobby.accounts.identity import current_player_id
from lobby.core.decorators import form_page, personal
from lobby.core.game_templates import game_template
from lobby.core.refusals import Forbidden
from lobby.core.requests import PageRequest
from lobby.history import charts, matches
from lobby.history.deals import recorded
from lobby.review import pages
from lobby.tables.display.recorded import Setting


@require_safe
@personal
def match(request: PageRequest, table_id: str) -> HttpResponse:
    match, deals = _match(request, table_id)
    return render(request, "history/match.html", _about(match, deals))


@form_page
@personal
def deal(request: PageRequest, table_id: str, number: int) -> HttpResponse:
    match, deals = _match(request, table_id)
    if number not in (line.number for line in deals):
        raise Http404
    table, viewer = match.table, current_player_id(request)
    context = {**_about(match, deals), "number": number, "board": deals[number - 1].board}
    context["counts_as"] = deals[number - 1].counts_as
    setting = Setting(table.options, [line.scores for line in deals[: number - 1] if line.scores])
    if reason := matches.why_secret(table):
        if request.method == "POST":
            raise Forbidden(reason)
        record, seat = matches.secret_deal(table, viewer, number)
        return pages.respond_as_seen(
            request, record, "history/deal.html", context, setting=setting, seat=seat
        )
    [record] = recorded([table], [matches.visible_deals(table, viewer).get(number=number)]).values()
    context["my_seat"] = next((member.number for member in match.members if member.mine), None)
    return pages.respond(request, record, "history/deal.html", context, setting=setting, sealed=table.sealed)


def _match(request: PageRequest, table_id: str) -> tuple[matches.Match, list[matches.SheetLine]]:
    table = get_object_or_404(matches.started_tables(), pk=table_id)
    viewer = current_player_id(request)
    try:
        return matches.match_of(table, viewer), matches.score_sheet(table, viewer)
    except Forbidden:
        raise PermissionDenied from None


def _about(match: matches.Match, deals: list[matches.SheetLine]) -> dict[str, object]:
    game = match.table.rules
    deal_name = game_template(game, "deal_name.html") or "history/deal_name.html"
    if match.table.boards_id:
        deal_name = "history/board_name.html"
    return {
        "match": match,
        "game": game,
        "deal_name": deal_name,
        "deals": deals,
        "why_secret": matches.why_secret(match.table),
        # A step of a review draws no chart.
        "chart": SimpleLazyObject(lambda: charts.running_totals(match, deals)),
    }
