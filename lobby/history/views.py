from dataclasses import replace

from django.core.exceptions import PermissionDenied
from django.http import Http404, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils.functional import SimpleLazyObject
from django.views.decorators.http import require_safe

from lobby.accounts.identity import current_player_id
from lobby.core.decorators import form_page, personal
from lobby.core.game_templates import game_template
from lobby.core.refusals import Forbidden
from lobby.core.requests import PageRequest
from lobby.history import charts, matches
from lobby.history.deals import names_at, recorded, stood_in
from lobby.review import accuracy, fair_scores, pages
from lobby.tables.display.recorded import Setting


@require_safe
@personal
def match(request: PageRequest, table_id: str) -> HttpResponse:
    match, deals = _match(request, table_id)
    table, part = match.table, request.GET.get("part")
    if table.challenge:
        return redirect("challenges:attempt", table.challenge, "me")
    if part == "accuracy":
        return _accuracy(request, match)
    seat = fair_scores.lone_seat(table)
    if part in ("sheet", "last", "total") and seat is not None:
        lines = fair_scores.compared(table, seat, ask=seat == match.my_seat)
        waiting = seat == match.my_seat and any(line.pending for line in lines)
        context = {"game": table.rules, "lines": lines, "waiting": waiting, "total": fair_scores.total(lines)}
        return render(request, f"review/fair_score.html#{part}", context | {"mine": seat == match.my_seat})
    return render(request, "history/match.html", _about(match, deals) | {"fair": seat is not None})


def _accuracy(request: PageRequest, match: matches.Match) -> HttpResponse:
    table = match.table
    rows = list(matches.visible_deals(table, current_player_id(request)))
    names, records = names_at(table), recorded([table], rows)
    deals = {deal.number: replace(record, names=names) for deal, record in records.items()}
    links = {number: reverse("history:deal", args=[table.id, number]) for number in deals}
    chosen = stood_in(table, rows)
    return accuracy.respond(request, deals, links, chosen, match.my_seat, ask=match.my_seat is not None)


@form_page
@personal
def deal(request: PageRequest, table_id: str, number: int) -> HttpResponse:
    match, deals = _match(request, table_id)
    if number not in (line.number for line in deals):
        raise Http404
    table, viewer = match.table, current_player_id(request)
    if table.challenge:
        # With 307, a form that was posted here is posted there.
        address = reverse("challenges:deal", args=[table.challenge, "me", number], query=request.GET)
        return redirect(address, preserve_request=True)
    context = {**_about(match, deals), "number": number, "board": deals[number - 1].board}
    context["counts_as"] = deals[number - 1].counts_as
    setting = Setting(
        table.options, [line.scores for line in deals[: number - 1] if line.scores], match.my_seat
    )
    if reason := matches.why_secret(table):
        if request.method == "POST":
            raise Forbidden(reason)
        record, seat = matches.secret_deal(table, viewer, number)
        return pages.respond_as_seen(
            request, record, "history/deal.html", context, setting=setting, seat=seat
        )
    [record] = recorded([table], [matches.visible_deals(table, viewer).get(number=number)]).values()
    record, sealed = replace(record, names=names_at(table)), table.sealed and bool(table.event)
    return pages.respond(
        request, record, "history/deal.html", context, setting=setting, sealed=sealed, alone=table.sealed
    )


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
