"""The pages with a form that changes a tournament."""

from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _

from lobby.accounts.identity import current_player_id, ensure_player
from lobby.accounts.names import NAME_LIMIT
from lobby.core.database import all_or_nothing
from lobby.core.decorators import form_page, personal
from lobby.core.refusals import NotFound, Refusal
from lobby.rooms.listings import open_rooms
from lobby.rooms.models import Room
from lobby.tables.models import OPEN
from lobby.tables.play.boards import Board
from lobby.tournaments import entering, locking, organising, plans, reports
from lobby.tournaments.forms import AdjustmentForm, PlanForm
from lobby.tournaments.models import ON_SET_BOARDS, Member, Tournament


@form_page
@personal
def create(request: HttpRequest, slug: str) -> HttpResponse:
    return create_in(request, get_object_or_404(open_rooms(), slug=slug))


def create_in(
    request: HttpRequest,
    room: Room,
    cards: Sequence[Board] = (),
    *,
    like: Tournament | None = None,
    made: Callable[[Tournament], object] | None = None,
    within: Callable[[], AbstractContextManager[object]] = all_or_nothing,
) -> HttpResponse:
    """The form, for GET and POST alike. With `cards` it plays those set boards.

    It starts from the settings of `like`. `made` is called in the transaction that `within` opens.
    """

    def save(form: PlanForm) -> Tournament:
        player = ensure_player(request, form.cleaned_data["player"])
        with within():
            tournament = organising.create(room, player, form.plan, cards)
            if made:
                made(tournament)
            return entering.join(tournament.id, player) if form.cleaned_data["playing"] else tournament

    return _plan(request, room, None, save, cards, like)


@form_page
@personal
def edit(request: HttpRequest, tournament_id: str) -> HttpResponse:
    tournament = organised(request, tournament_id)
    if request.method != "POST":
        organising.require_waiting(tournament)
    player_id = current_player_id(request)
    return _plan(
        request,
        tournament.room,
        tournament,
        lambda form: organising.edit(tournament_id, player_id, form.plan),
    )


def _plan(
    request: HttpRequest,
    room: Room,
    editing: Tournament | None,
    save: Callable[[PlanForm], Tournament],
    cards: Sequence[Board] = (),
    like: Tournament | None = None,
) -> HttpResponse:
    typed = request.POST if request.method == "POST" else None
    form = PlanForm(room.rules, typed, editing=editing or like, cards=cards)
    set_boards = editing.boards_available if editing else len(cards)
    status = 422 if form.is_bound else 200
    if form.is_valid():
        try:
            return redirect(save(form))
        except Refusal as refusal:
            form.refuse(refusal)
            status = refusal.status
    context = {
        "room": room,
        "tournament": editing,
        "form": form,
        "formats": [each for each in form.offered if each in ON_SET_BOARDS or not set_boards],
        "set_boards": set_boards,
        "limit": NAME_LIMIT,
        "most_rounds": plans.MOST_ROUNDS,
        "longest_round": plans.LONGEST_ROUND,
    }
    return render(request, "tournaments/form.html", context, status=status)


@form_page
@personal
def invitation(request: HttpRequest, tournament_id: str, code: str) -> HttpResponse:
    """A partner's or a substitute's. Looking takes no place, so a chat app's preview does no harm."""
    tournament, viewer = locking.read(tournament_id), current_player_id(request)
    context: dict[str, object] = {"tournament": tournament, "typed": request.POST.get("name", "")}
    status = 200
    try:
        place = entering.invitation(tournament, code)
        members = [place] if isinstance(place, Member) else list(place.members.select_related("player"))
        if viewer and viewer in [member.player_id for member in members]:
            return redirect(tournament)
        if not isinstance(place, Member):
            entering.require_room(tournament, place)
        context |= {"substitute": isinstance(place, Member), "host": members[0].player, "open": True}
        context["team"] = not isinstance(place, Member) and tournament.by_teams and place
        context["partner"] = entering.partner_of(tournament, viewer)
        if request.method == "POST":
            player = ensure_player(request, request.POST.get("name", ""))
            entering.accept(tournament_id, player, code, leave_partner="leave_partner" in request.POST)
            return redirect(tournament)
    except Refusal as refusal:
        context["reason"], status = str(refusal), refusal.status
    return render(request, "tournaments/invitation.html", context, status=status)


@form_page
@personal
def entrant(request: HttpRequest, tournament_id: str, entrant_id: int) -> HttpResponse:
    """Where the organiser removes or replaces one entrant's players, or adjusts its score."""
    tournament = organised(request, tournament_id)
    if (team := reports.teams(tournament).get(entrant_id)) is None:
        raise NotFound(_("That player is not in this tournament."))
    form = AdjustmentForm(request.POST if request.method == "POST" else None)
    status = 422 if form.is_bound else 200
    if form.is_valid():
        amount, reason = form.cleaned_data["amount"], form.cleaned_data["reason"]
        try:
            organising.adjust(tournament_id, current_player_id(request), entrant_id, amount, reason)
            return redirect(f"{tournament.get_absolute_url()}#adjustments")
        except Refusal as refusal:
            form.add_error(None, str(refusal))
            status = refusal.status
    context = {"tournament": tournament, "team": team, "form": form, "open": tournament.status in OPEN}
    return render(request, "tournaments/entrant.html", context, status=status)


def organised(request: HttpRequest, tournament_id: str) -> Tournament:
    tournament = locking.read(tournament_id)
    organising.require_organiser(tournament, current_player_id(request))
    return tournament
