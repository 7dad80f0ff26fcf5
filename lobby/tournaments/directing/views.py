"""The director's pages, and the one on which a team chooses its name and seats."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any

from django.core.paginator import Page, Paginator
from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from lobby.accounts.identity import current_player_id
from lobby.core.decorators import form_page, personal
from lobby.core.game_templates import game_template
from lobby.core.refusals import Invalid, Refusal
from lobby.tournaments import entering, field, locking, reports, wording
from lobby.tournaments.actions import organised
from lobby.tournaments.directing import arranging, floor, messages, rulings
from lobby.tournaments.formats.table_results import Average
from lobby.tournaments.models import Member, Tournament

TABLES_A_PAGE = 48
PLAYERS_A_PAGE = 200
STATED = "stated-"
"""Begins the name of each field in a game's own `ruling.html`."""


def page_of_tables(seen: floor.Floor, asked: str | int | None) -> "Page[floor.LiveTable]":
    return Paginator(seen.tables, TABLES_A_PAGE).get_page(asked)


def floor_context(seen: floor.Floor, page: str | int | None) -> dict[str, Any]:
    return {
        "tournament": seen.tournament,
        "floor": seen,
        "page": page_of_tables(seen, page),
        "playing": sum(table.playing for table in seen.tables),
        "troubled": [table.number for table in seen.tables if table.troubled],
    }


@require_safe
@personal
def live(request: HttpRequest, tournament_id: str) -> HttpResponse:
    context = floor_context(floor.read(tournament_id, current_player_id(request)), request.GET.get("page"))
    return render(request, "tournaments/directing/live.html", context | {"limit": messages.TEXT_LIMIT})


def _form(request: HttpRequest, name: str, context: dict[str, Any], save: Callable[[], str]) -> HttpResponse:
    """`save` gives the address to go on to. After a refusal the form is shown again, as it was filled in."""
    status = 200
    if request.method == "POST":
        try:
            return redirect(save())
        except Refusal as refusal:
            context["refusal"], status = str(refusal), refusal.status
    return render(request, f"tournaments/directing/{name}.html", context, status=status)


def _whole(typed: str) -> int | None:
    try:
        return int(typed) if typed.strip() else None
    except ValueError:
        raise Invalid(_("“%(typed)s” is not a whole number.") % {"typed": typed[:20]}) from None


def _posted(request: HttpRequest, prefix: str) -> dict[int, int | None]:
    """By member, the fields whose names are this and then the member's id."""
    named = ((name.removeprefix(prefix), name) for name in request.POST if name.startswith(prefix))
    return {_whole(member) or 0: _whole(request.POST.get(name, "")) for member, name in named}


def _row(request: HttpRequest, member: Member, side: int | None) -> dict[str, Any]:
    return {
        "member": member,
        "number": request.POST.get(f"number-{member.pk}", str(member.entrant.number or "")),
        "side": request.POST.get(f"side-{member.pk}", "" if side is None else str(side)),
    }


@form_page
@personal
def arrange(request: HttpRequest, tournament_id: str) -> HttpResponse:
    tournament = organised(request, tournament_id)
    entering.require_entries(tournament)
    page = Paginator(arranging.undrawn(tournament), PLAYERS_A_PAGE).get_page(request.GET.get("page"))

    def save() -> str:
        sides = _posted(request, "side-")
        places = {
            key: arranging.Place(number, sides.get(key))
            for key, number in _posted(request, "number-").items()
        }
        return arranging.arrange(tournament_id, current_player_id(request), places).get_absolute_url()

    rows = [_row(request, member, member.side) for member in page]
    return _form(request, "arrange", {"tournament": tournament, "page": page, "rows": rows}, save)


@form_page
@personal
def team(request: HttpRequest, tournament_id: str) -> HttpResponse:
    tournament, viewer = locking.read(tournament_id), current_player_id(request)
    members = arranging.own_team(tournament, viewer)
    title = request.POST.get("title", members[0].entrant.title)
    rows = [_row(request, *each) for each in zip(members, field.sides_for(tournament, members), strict=True)]
    return _form(
        request,
        "team",
        {"tournament": tournament, "rows": rows, "title": title},
        lambda: arranging.line_up(tournament_id, viewer, title, _posted(request, "side-")).get_absolute_url(),
    )


@form_page
@personal
def ruling(request: HttpRequest, tournament_id: str) -> HttpResponse:
    tournament = organised(request, tournament_id)
    rulings.require_boards(tournament)
    typed = request.POST if request.method == "POST" else request.GET

    def place() -> tuple[int, int]:
        return _whole(typed.get("board", "")) or 0, _whole(typed.get("table", "")) or 0

    def save() -> str:
        score, (board, table) = _score(tournament, typed), place()
        ruled = rulings.rule(
            tournament_id, current_player_id(request), board, table, score, typed.get("reason", "")
        )
        if board in reports.open_boards(ruled):
            return f"{ruled.get_absolute_url()}#adjustments"
        return reverse("tournaments:live", args=[tournament_id])

    teams: tuple[reports.Team, ...] = ()
    with suppress(Refusal):
        meeting = rulings.meeting_for(tournament, *place())
        teams = reports.pairings(tournament, meeting.round)[meeting.number - 1].teams
    context = {
        "tournament": tournament,
        "typed": typed,
        "kind": typed.get("kind", "averages"),
        "sides": [
            {
                "number": side,
                "team": teams[side] if teams else None,
                "average": typed.get(f"average-{side}", Average.PLAIN),
                "points": typed.get(f"points-{side}", ""),
            }
            for side in range(len(tournament.sides))
        ],
        "averages": wording.AVERAGES,
        "stated": {name.removeprefix(STATED): typed[name] for name in typed if name.startswith(STATED)},
        "positions": [position.name for position in tournament.rules.positions(tournament.options)],
        "result_fields": game_template(tournament.rules, "ruling.html"),
    }
    return _form(request, "ruling", context, save)


def _score(tournament: Tournament, typed: QueryDict) -> rulings.Score:
    sides = range(len(tournament.sides))
    match typed.get("kind"):
        case "averages":
            return rulings.Score(averages=[typed.get(f"average-{side}", "") for side in sides])
        case "result":
            given = {
                name.removeprefix(STATED): typed.get(name, "") for name in typed if name.startswith(STATED)
            }
            stated = {key: _whole(text) if text.isdecimal() else text for key, text in given.items() if text}
            if stated:
                return rulings.Score(result=stated)
        case "points":
            with suppress(ValueError):
                return rulings.Score(
                    points=[float(typed.get(f"points-{side}", "").replace("−", "-")) for side in sides]
                )
        case "played":
            return rulings.Score()
    raise Invalid(_("That is not a whole result, so it cannot be scored."))
