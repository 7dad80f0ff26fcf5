"""The published pages. Each prints on A4 as it stands."""

from typing import Any

from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from lobby.accounts.identity import current_player_id
from lobby.core.decorators import personal
from lobby.core.game_templates import game_template
from lobby.core.refusals import NotFound
from lobby.results import matches, scorecards, solving, travellers
from lobby.tournaments import digests, locking, reports
from lobby.tournaments.models import Tournament


@require_safe
@personal
def ranking(request: HttpRequest, tournament_id: str) -> HttpResponse:
    tournament = locking.read(tournament_id)
    context = {
        "standings": reports.standings(tournament) if tournament.round else (),
        "adjustments": reports.adjustments(tournament),
        "rulings": reports.rulings(tournament),
    }
    return _page(request, "ranking", tournament, context)


@require_safe
@personal
def traveller(request: HttpRequest, tournament_id: str, board: int) -> HttpResponse:
    tournament, viewer = locking.read(tournament_id), current_player_id(request)
    if not (found := travellers.travellers(tournament, [board])):
        raise _still_sealed()
    page = Paginator(found[0].lines, digests.ROWS_A_PAGE).get_page(request.GET.get("page"))
    own = (
        line
        for line in found[0].lines
        if viewer and viewer in [person.player for team in line.teams for person in team.people]
    )
    context = {
        "board": found[0],
        "page": page,
        "lines": [*page, *(line for line in own if line not in page.object_list)],
    }
    return _page(request, "traveller", tournament, context)


@require_safe
@personal
def all_travellers(request: HttpRequest, tournament_id: str) -> HttpResponse:
    tournament = _with_open_boards(tournament_id)
    page = travellers.page_of_boards(tournament, request.GET.get("page"))
    context = {"page": page, "shown": travellers.travellers(tournament, list(page))}
    return _page(request, "travellers", tournament, context)


@require_safe
@personal
def hands(request: HttpRequest, tournament_id: str) -> HttpResponse:
    tournament = _with_open_boards(tournament_id)
    shown = travellers.hand_records(tournament, reports.open_boards(tournament))
    return _page(request, "hands", tournament, {"shown": shown})


@require_safe
@personal
def scorecard(request: HttpRequest, tournament_id: str, entrant_id: int) -> HttpResponse:
    tournament = locking.read(tournament_id)
    context: dict[str, Any] = {
        "standing": scorecards.standing_of(tournament, entrant_id),
        "adjustments": [each for each in reports.adjustments(tournament) if each.team.id == entrant_id],
    }
    if not tournament.comparison:
        context["rounds"] = scorecards.by_round(tournament, entrant_id)
        return _page(request, "scorecard", tournament, context)
    page = context["page"] = scorecards.page_of_boards(tournament, request.GET.get("page"))
    if tournament.by_teams:
        context["matches"] = matches.of_team(tournament, entrant_id, list(page))
    else:
        scores = context["scores"] = scorecards.by_board(tournament, entrant_id, list(page))
        context["won"], context["most"] = scorecards.totals(scores)
    return _page(request, "scorecard", tournament, context)


@require_safe
@personal
def match(request: HttpRequest, tournament_id: str, round_number: int, number: int) -> HttpResponse:
    tournament = locking.read(tournament_id)
    return _page(request, "match", tournament, {"each": matches.one(tournament, round_number, number)})


def _with_open_boards(tournament_id: str) -> Tournament:
    if not reports.open_boards(tournament := locking.read(tournament_id)):
        raise _still_sealed()
    return tournament


def _still_sealed() -> NotFound:
    return NotFound(_("A board’s results are shown once every table has finished its round."))


def _page(request: HttpRequest, name: str, tournament: Tournament, context: dict[str, Any]) -> HttpResponse:
    game = tournament.rules
    shared = {
        "sheet": name,
        "tournament": tournament,
        "game": game,
        "viewer": current_player_id(request),
        "boards": reports.open_boards(tournament),
        "positions": [position.name for position in game.positions(tournament.options)],
        "layout": solving.layout(game),
        "summary": game_template(game, "traveller.html"),
        "by_side": game_template(game, "traveller_side.html"),
        "pending": any(
            each.solution.pending for each in context.get("shown") or [context.get("board")] if each
        ),
    }
    return render(request, f"results/{name}.html", shared | context)
