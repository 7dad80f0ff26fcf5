"""The pages for following a tournament."""

from django.core.paginator import Paginator
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.urls import reverse
from django.utils.http import content_disposition_header
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from lobby.accounts.identity import current_player_id
from lobby.core.decorators import personal
from lobby.core.links import link_to
from lobby.core.refusals import Forbidden
from lobby.rooms.listings import open_rooms
from lobby.tournaments import digests, listings, locking, parts, spreadsheets


@require_safe
@personal
def tournament(request: HttpRequest, tournament_id: str) -> HttpResponse:
    digest, choice = digests.read(tournament_id), parts.Choice.of(request.GET)
    drawn = parts.whole_page(digest, choice, current_player_id(request))
    context = {"tournament": digest.tournament, "choice": choice, "parts": drawn}
    return render(request, "tournaments/page.html", context)


@require_safe
@personal
def shelf(request: HttpRequest, slug: str, key: str) -> HttpResponse:
    room = get_object_or_404(open_rooms(), slug=slug)
    rows = listings.on_shelf(room.pk, key, current_player_id(request))
    page = Paginator(rows, listings.PAGE_SIZE).get_page(request.GET.get("page"))
    shown = listings.listed(rows[max(0, page.start_index() - 1) : page.end_index()])
    context = {"room": room, "key": key, "page": page, "tournaments": shown}
    return render(request, "tournaments/shelf.html", context)


@require_safe
@personal
def results(request: HttpRequest, tournament_id: str) -> HttpResponse:
    tournament = locking.read(tournament_id)
    response = HttpResponse(spreadsheets.results(tournament), content_type="text/csv; charset=utf-8")
    response["Content-Disposition"] = (
        content_disposition_header(True, spreadsheets.file_name(tournament)) or ""
    )
    return response


@require_safe
@personal
def share(request: HttpRequest, tournament_id: str, whom: str) -> HttpResponse:
    """The dialog with a link and its QR code: the tournament's own, or the viewer's for a partner."""
    tournament = locking.read(tournament_id)
    path = tournament.get_absolute_url()
    if whom == "partner":
        mine = tournament.entrants.filter(slot=None, members__player__in=[current_player_id(request)]).first()
        if mine is None or tournament.entrant_size == 1:
            raise Forbidden(_("You have no place to offer a partner."))
        path = reverse("tournaments:invitation", args=[tournament.id, mine.code])
    elif whom != "everyone":
        raise Http404
    context = {
        "link": link_to(request, path),
        "game": tournament.rules,
        "whom": whom,
        "by_teams": tournament.by_teams,
    }
    return render(request, "tournaments/sharing.html", context)
