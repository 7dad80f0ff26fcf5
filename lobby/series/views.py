"""The pages for following a series."""

from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from lobby.accounts.identity import current_player_id
from lobby.core.decorators import personal
from lobby.core.links import link_to
from lobby.series import ladders, listings, locking, weekly
from lobby.series.models import Series
from lobby.tables.models import OPEN

SERIES_A_PAGE = 24
RUNGS_A_PAGE = 200


@require_safe
@personal
def index(request: HttpRequest) -> HttpResponse:
    rows = listings.visible(current_player_id(request))
    page = Paginator(rows, SERIES_A_PAGE).get_page(request.GET.get("page"))
    return render(request, "series/index.html", {"page": page})


@require_safe
@personal
def series(request: HttpRequest, series_id: str, number: int | None = None) -> HttpResponse:
    shown, viewer = locking.read(series_id), current_player_id(request)
    seasons, posts = list(shown.seasons.all()), list(shown.organisers.select_related("player"))
    season = listings.season_of(seasons, number)
    fixtures = ladders.fixtures_of(season)
    ladder = ladders.ladder(season, fixtures)
    page = Paginator(ladder, RUNGS_A_PAGE).get_page(request.GET.get("page"))
    context = {
        **_programme(shown),
        "season": season,
        "seasons": seasons,
        "page": page,
        "rungs": [
            *page,
            *(each for each in ladder if each.player == viewer and each not in page.object_list),
        ],
        "played": [
            (each, ladders.can_count(each.tournament, season))
            for each in reversed(fixtures)
            if each.tournament.status not in OPEN
        ],
        "posts": posts,
        "viewer": viewer,
        "organiser": any(post.player_id == viewer for post in posts),
        "owner": bool(posts) and posts[0].player_id == viewer,
    }
    return render(request, "series/page.html", context)


@require_safe
@personal
def programme(request: HttpRequest, series_id: str) -> HttpResponse:
    return render(request, "series/programme.html", _programme(locking.read(series_id)))


def _programme(shown: Series) -> dict[str, object]:
    return {"series": shown, "programme": listings.programme(shown), "empty_weeks": weekly.EMPTY_WEEKS}


@require_safe
@personal
def share(request: HttpRequest, series_id: str) -> HttpResponse:
    link = link_to(request, locking.read(series_id).get_absolute_url())
    return render(request, "pages/sharing.html", {"link": link})
