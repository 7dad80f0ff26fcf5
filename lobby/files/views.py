"""The pages of imports."""

from django.core.paginator import Paginator
from django.db.models import Subquery
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe
from django_htmx.http import HttpResponseClientRefresh

from games import registry
from games.exchange import files
from lobby.accounts.identity import current_player, current_player_id, ensure_player
from lobby.challenges import making
from lobby.challenges.models import TITLE_LIMIT
from lobby.core.decorators import form_page, personal
from lobby.core.game_templates import game_template
from lobby.core.refusals import Conflict, Invalid, Refusal
from lobby.core.requests import PageRequest
from lobby.files import importing, lookups, owned, reading, set_boards, team_matches
from lobby.files.forms import LessonForm, RangeForm
from lobby.files.models import Import, Stage
from lobby.review import pages
from lobby.rooms.models import Room
from lobby.tables.seats import practice
from lobby.tournaments import actions, plans

PAGE_SIZE = 30
USUAL_BOARDS = 8


@form_page
@personal
def new(request: PageRequest) -> HttpResponse:
    """The form, and the visitor's own imports."""
    player = current_player(request)
    text = (
        request.POST["text"]
        if "text" in request.POST
        else owned.pasted_text(player, request.GET.get("edit", ""))
    )
    # Escaped, it can be six times as long. The browser's Back button still has it.
    shown = text if len(text) <= importing.AT_ONCE_BYTES else ""
    context: dict[str, object] = {"text": shown, "most_bytes": files.MAX_BYTES}
    status = 200
    if request.method == "POST":
        try:
            return _take_in(request)
        except Refusal as refusal:
            rows = refusal.rows if isinstance(refusal, importing.Unreadable) else ()
            context |= {
                "reason": str(refusal),
                "faults": [(row, reading.unpacked(row.notes)) for row in rows],
            }
            status = refusal.status
    mine = Paginator(owned.imports_of(player), PAGE_SIZE)
    context["page"] = mine.get_page(request.GET.get("page"))
    return render(request, "files/new.html", context, status=status)


def _take_in(request: PageRequest) -> HttpResponse:
    upload, text = request.FILES.get("file"), request.POST.get("text", "")
    if upload and text and not text.isspace():
        raise Invalid(_("Import a file or pasted text, one at a time."))
    data = upload.read(files.MAX_BYTES + 1) if upload else text.encode(errors="replace")
    offer = importing.examine(data, (upload and upload.name) or "", request.META.get("REMOTE_ADDR", ""))
    source = importing.accept(ensure_player(request), offer)
    return redirect(source.boards.get() if source.stage == Stage.READ and source.done == 1 else source)


@require_safe
@personal
def imported(request: PageRequest, import_id: str) -> HttpResponse:
    source = lookups.source(import_id)
    if request.GET.get("part") != "progress":
        return _page(request, source)
    if source.stage != Stage.READING:
        return HttpResponseClientRefresh()
    return render(request, "files/import.html#progress", {"source": source})


def _page(request: PageRequest, source: Import, refusal: Refusal | None = None) -> HttpResponse:
    problems = request.GET.get("show") == "problems"
    rows = source.boards.exclude(notes="") if problems else source.boards.all()
    page = Paginator(rows, PAGE_SIZE).get_page(request.GET.get("page"))
    outcomes = {game.key: game_template(game, "outcome.html") for game in source.rules}
    context = {
        "source": source,
        "mine": source.owner_id == current_player_id(request),
        "original": lookups.shows_original(source, current_player_id(request)),
        "problems": problems,
        "page": page,
        "rows": [(row, outcomes.get(row.game) or "files/outcome.html") for row in page],
        "reason": refusal and str(refusal),
    }
    if source.stage != Stage.READING and (room := set_boards.room_for(source)):
        usual, playable = set_boards.distinct(source, USUAL_BOARDS), source.boards.filter(game=room.game)
        fewest = Subquery(playable.order_by("seats").values("seats")[:1])
        largest = playable.annotate(fewest=fewest).latest("seats", "-ordinal")
        assert largest.deal
        context |= {
            "several": len(usual) > 1 and "duplicate" in plans.formats(room.rules),
            "mixed_sizes": largest.fewest < largest.seats,
            "positions": room.rules.positions(largest.deal.setup.options),
            "chosen": {"first": usual[0], "last": usual[-1], "seat": str(room.rules.own_seat)}
            | request.POST.dict(),
            "teachable": "duplicate" in plans.formats(room.rules),
            "title_limit": TITLE_LIMIT,
        }
    return render(request, "files/import.html", context, status=refusal.status if refusal else 200)


@form_page
@personal
def board(request: PageRequest, import_id: str, ordinal: int) -> HttpResponse:
    source, row, deal = lookups.good_board(import_id, ordinal)
    context = {
        "source": source,
        "board": row,
        "neighbours": lookups.neighbours(row),
        "original": source.has_original,
        "teams": team_matches.sides(deal.about),
        "match": team_matches.number_of(source, row),
        "list_page": (ordinal - 1) // PAGE_SIZE + 1,
    }
    return pages.respond(request, deal, "files/board.html", context)


@require_safe
@personal
def team_match(request: PageRequest, import_id: str, number: int) -> HttpResponse:
    source = lookups.source(import_id)
    card = team_matches.scorecard(source, number)
    listed = source.matches[number - 1]
    context = {"source": source, "card": card, "match": listed, "game": registry.get(listed["game"])}
    return render(request, "files/match.html", context)


@require_POST
def play(request: PageRequest, import_id: str) -> HttpResponse:
    source, form = lookups.source(import_id), RangeForm(request.POST)
    room = _room(source)
    try:
        if not form.is_valid():
            raise Invalid(_("Give the first and the last board as numbers from the list."))
        chosen = form.cleaned_data
        cards = set_boards.for_a_table(source, chosen["first"], chosen["last"])
        alone, seat = chosen["do"] == "computer", chosen["seat"] or 0
        return redirect(practice.open_table(room, ensure_player(request), cards, alone=alone, seat=seat))
    except Refusal as refusal:
        return _page(request, source, refusal)


@require_POST
def lesson(request: PageRequest, import_id: str) -> HttpResponse:
    source, form = lookups.source(import_id), LessonForm(request.POST)
    room = _room(source)
    try:
        if "duplicate" not in plans.formats(room.rules):
            raise Invalid(_("In this game the deals cannot be compared one by one."))
        if not form.is_valid():
            raise Invalid(_("Give the first and the last board as numbers from the list."))
        chosen = form.cleaned_data
        cards, commentary = set_boards.for_a_lesson(source, chosen["first"], chosen["last"])
        seat, title = chosen["seat"] or 0, chosen["title"] or ""
        return redirect(making.lesson(room, ensure_player(request), cards, commentary, seat, title))
    except Refusal as refusal:
        return _page(request, source, refusal)


@form_page
@personal
def tournament(request: PageRequest, import_id: str) -> HttpResponse:
    source = lookups.source(import_id)
    room = _room(source)
    return actions.create_in(request, room, set_boards.for_a_duplicate(source))


def _room(source: Import) -> Room:
    if source.stage == Stage.READING:
        raise Conflict(_("This file is still being read."))
    if room := set_boards.room_for(source):
        return room
    raise Invalid(_("This site has no room for that game.") if source.good else _("No board could be read."))


@require_POST
def delete(request: PageRequest, import_id: str) -> HttpResponse:
    importing.delete(lookups.source(import_id), current_player_id(request))
    return redirect("files:new")
