"""Finding, making, entering and organising tournaments."""

from django.http import HttpRequest
from django.utils.translation import gettext as _
from ninja import Router

from lobby.api import tournament_bodies as bodies
from lobby.api import tournament_directing
from lobby.api import tournament_shapes as shapes
from lobby.api.auth import ANYONE, TOKEN_OPTIONAL, caller, viewer_id
from lobby.api.bodies import Switch, room_for
from lobby.api.tables import Limit, Offset
from lobby.api.tokens import missing
from lobby.api.tournament_serialising import line, pairing, shown, summary, team_match
from lobby.core.refusals import Forbidden, NotFound
from lobby.rooms.listings import open_rooms
from lobby.tables.models import Status
from lobby.tournaments import entering, listings, locking, organising, plans, reports
from lobby.tournaments.models import Tournament

router = Router(tags=["Tournaments"])
router.add_router("", tournament_directing.router)


@router.get("/tournaments", auth=ANYONE, openapi_extra=TOKEN_OPTIONAL, response=shapes.Summaries)
def list_tournaments(
    request: HttpRequest, game: str = "", mine: bool = False, limit: Limit = 50, offset: Offset = 0
) -> shapes.Summaries:
    """The listed ones: upcoming, running, then finished. With `mine`, all that you organise or are in."""
    if not mine:
        rows = Tournament.objects.filter(public=True).exclude(status=Status.ABANDONED)
    elif viewer := viewer_id(request):
        rows = listings.involving(viewer)
    else:
        raise missing()
    rows = rows.filter(room__in=open_rooms()).order_by("-status", "-created_at", "pk")
    if game:
        rows = rows.filter(game=room_for(game).game)
    page = rows.prefetch_related("co_organisers")[offset : offset + limit]
    return shapes.Summaries(items=[summary(request, each) for each in page], count=rows.count())


@router.post("/tournaments", response=shapes.Tournament)
def make_tournament(request: HttpRequest, body: bodies.NewTournament) -> shapes.Tournament:
    """The caller is its organiser, and is not entered until they join."""
    room = room_for(body.game)
    plan = body.applied_to(plans.Plan(body.name, plans.usual_format(room.rules)))
    return shown(request, organising.create(room, caller(request), plan))


@router.get("/tournaments/{id}", auth=ANYONE, openapi_extra=TOKEN_OPTIONAL, response=shapes.Tournament)
def get_tournament(request: HttpRequest, id: str) -> shapes.Tournament:
    """Ask again until `my_table` names a table, and play there."""
    return shown(request, locking.read(id))


@router.get(
    "/tournaments/{id}/rounds/{number}",
    auth=ANYONE,
    openapi_extra=TOKEN_OPTIONAL,
    response=shapes.Round,
)
def get_round(request: HttpRequest, id: str, number: int) -> shapes.Round:
    """A round's tables, and its matches of teams. Set boards have no totals until the round is over."""
    tournament = locking.read(id)
    if not 1 <= number <= tournament.round:
        raise NotFound(_("That round has not been paired."))
    tables, matches = reports.pairings(tournament, number), reports.matches(tournament, [number])[number]
    return shapes.Round(items=list(map(pairing, tables)), matches=list(map(team_match, matches)))


@router.get(
    "/tournaments/{id}/boards/{number}",
    auth=ANYONE,
    openapi_extra=TOKEN_OPTIONAL,
    response=shapes.Traveller,
)
def get_traveller(request: HttpRequest, id: str, number: int) -> shapes.Traveller:
    """Every table's result on a set board, once its round is over."""
    tournament = locking.read(id)
    if number not in reports.open_boards(tournament):
        if tournament.comparison and tournament.round and number in tournament.boards_of(tournament.round):
            raise Forbidden(_("That board is still in play."))
        raise NotFound(_("There is no such board."))
    return shapes.Traveller(items=list(map(line, reports.traveller(tournament, number))))


@router.post("/tournaments/{id}/join", response=shapes.Tournament)
def enter(request: HttpRequest, id: str) -> shapes.Tournament:
    """Enter alone, or come back after withdrawing. A repeat changes nothing."""
    return shown(request, entering.join(id, caller(request), scripted=True))


@router.post("/tournaments/{id}/accept", response=shapes.Tournament)
def accept(request: HttpRequest, id: str, body: bodies.Invitation) -> shapes.Tournament:
    """Enter as someone's partner or team-mate, or take a member's place as their substitute."""
    return shown(
        request,
        entering.accept(id, caller(request), body.code, scripted=True, leave_partner=body.leave_partner),
    )


@router.post("/tournaments/{id}/withdraw", response=shapes.Tournament)
def withdraw(request: HttpRequest, id: str) -> shapes.Tournament:
    """A match in play is left, at the usual cost."""
    return shown(request, entering.withdraw(id, caller(request).id))


@router.post("/tournaments/{id}/start", response=shapes.Tournament)
def start_tournament(request: HttpRequest, id: str) -> shapes.Tournament:
    """Organiser only. The answer holds the first tables; the worker seats the rest of a large field."""
    return shown(request, organising.start(id, caller(request).id))


@router.post("/tournaments/{id}/edit", response=shapes.Tournament)
def edit(request: HttpRequest, id: str, body: bodies.Changes) -> shapes.Tournament:
    """Organiser only, before the start."""
    plan = plans.plan_of(locking.read(id))
    return shown(request, organising.edit(id, caller(request).id, body.applied_to(plan)))


@router.post("/tournaments/{id}/pause", response=shapes.Tournament)
def pause_tournament(request: HttpRequest, id: str, body: Switch | None = None) -> shapes.Tournament:
    """Organiser only. Holds the next round back, or lets it start."""
    return shown(request, organising.pause(id, caller(request).id, on=body is None or body.on))


@router.post("/tournaments/{id}/cancel", response=shapes.Tournament)
def cancel(request: HttpRequest, id: str) -> shapes.Tournament:
    """Organiser only. Closes the tables in play."""
    return shown(request, organising.cancel(id, caller(request).id))


@router.post("/tournaments/{id}/remove", response=shapes.Tournament)
def remove(request: HttpRequest, id: str, body: bodies.OneMember) -> shapes.Tournament:
    """Organiser only. The player cannot enter again."""
    return shown(request, organising.remove(id, caller(request).id, body.member))


@router.post("/tournaments/{id}/substitute", response=shapes.Code)
def substitute(request: HttpRequest, id: str, body: bodies.OneMember) -> shapes.Code:
    """Organiser only. Whoever accepts the code takes the member's place and score."""
    return shapes.Code(code=organising.offer_place(id, caller(request).id, body.member))


@router.post("/tournaments/{id}/adjust", response=shapes.Tournament)
def adjust(request: HttpRequest, id: str, body: bodies.NewAdjustment) -> shapes.Tournament:
    """Organiser only. Everyone sees the amount and the reason."""
    return shown(request, organising.adjust(id, caller(request).id, body.entrant, body.amount, body.reason))
