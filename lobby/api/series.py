"""Running a tournament again, and series of them."""

import json

from django.http import HttpRequest, HttpResponse
from ninja import Router
from ninja.responses import NinjaJSONEncoder

from lobby.api import series_shapes as shapes
from lobby.api import tournament_bodies, tournament_serialising, tournament_shapes
from lobby.api.auth import ANYONE, TOKEN_OPTIONAL, caller, viewer_id
from lobby.api.bodies import room_for
from lobby.api.tables import Limit, Offset
from lobby.api.tokens import missing
from lobby.core.links import link_to
from lobby.series import ladders, listings, locking, organising, posts
from lobby.series.models import Series
from lobby.series.organising import Settings
from lobby.tables.models import Status
from lobby.tournaments import locking as tournament_locking

router = Router(tags=["Series"])


@router.post("/tournaments/{id}/again", response=tournament_shapes.Tournament)
def run_again(
    request: HttpRequest, id: str, body: tournament_bodies.Changes | None = None
) -> tournament_shapes.Tournament:
    """A copy with any changes in the body. It joins the original's series, if you organise that."""
    like, player = tournament_locking.read(id), caller(request)
    plan = organising.copy_of(like, organising.series_to_join(like, player.pk), None)
    made = organising.run_again(like, player, body.applied_to(plan) if body else plan)
    return tournament_serialising.shown(request, made)


@router.get("/series", auth=ANYONE, openapi_extra=TOKEN_OPTIONAL, response=shapes.SeriesSummaries)
def list_series(
    request: HttpRequest, game: str = "", mine: bool = False, limit: Limit = 50, offset: Offset = 0
) -> shapes.SeriesSummaries:
    """Those that you organise or have played in and then, unless `mine`, the listed ones."""
    if mine and not viewer_id(request):
        raise missing()
    rows = listings.visible(viewer_id(request), only_own=mine)
    if game:
        rows = rows.filter(room__game=room_for(game).game)
    page = rows[offset : offset + limit]
    return shapes.SeriesSummaries(items=[_summary(request, each) for each in page], count=rows.count())


@router.post("/series", response=shapes.Series)
def make_series(request: HttpRequest, body: shapes.NewSeries) -> HttpResponse:
    """The caller is its owner."""
    chosen = body.applied_to(Settings.suiting(tournament_locking.read(body.tournament)))
    return _shown(request, organising.create(body.tournament, caller(request), chosen))


@router.get("/series/{id}", auth=ANYONE, openapi_extra=TOKEN_OPTIONAL, response=shapes.Series)
def get_series(request: HttpRequest, id: str, season: int | None = None) -> HttpResponse:
    """With the tournaments and the ladder of one season: the present one, unless another is named."""
    return _shown(request, locking.read(id), season)


@router.post("/series/{id}/edit", response=shapes.Series)
def edit_series(request: HttpRequest, id: str, body: shapes.SeriesChanges) -> HttpResponse:
    """Organisers only."""
    chosen = body.applied_to(Settings.of(locking.read(id)))
    return _shown(request, organising.edit(id, caller(request).id, chosen))


@router.post("/series/{id}/add", response=shapes.Series)
def add_to_series(request: HttpRequest, id: str, body: shapes.OneTournament) -> HttpResponse:
    """Organisers only. Takes in a tournament that the caller organises, played or not."""
    return _shown(request, organising.add(id, caller(request).id, body.tournament))


@router.post("/series/{id}/count", response=shapes.Series)
def count_in_series(request: HttpRequest, id: str, body: shapes.Counting) -> HttpResponse:
    """Organisers only. Leaves a tournament off the ladder, or puts it back."""
    return _shown(request, organising.count(id, caller(request).id, body.tournament, on=body.on))


@router.post("/series/{id}/season", response=shapes.Series)
def new_season(request: HttpRequest, id: str) -> HttpResponse:
    """Organisers only. The ladder starts again, and the old one is kept."""
    return _shown(request, organising.new_season(id, caller(request).id))


@router.post("/series/{id}/invite", response=tournament_shapes.Code)
def invite_to_series(request: HttpRequest, id: str) -> tournament_shapes.Code:
    """Owner only. The first to accept the code becomes an organiser."""
    return tournament_shapes.Code(code=posts.invite(id, caller(request).id))


@router.post("/series/{id}/uninvite", response=shapes.Series)
def withdraw_series_invitation(request: HttpRequest, id: str) -> HttpResponse:
    """Owner only. The code that is out stops working."""
    return _shown(request, posts.withdraw_invitation(id, caller(request).id))


@router.post("/series/{id}/accept", response=shapes.Series)
def accept_series_invitation(request: HttpRequest, id: str, body: shapes.SeriesInvitation) -> HttpResponse:
    """Become an organiser of the series, and of this season's tournaments."""
    return _shown(request, posts.accept(id, caller(request), body.code))


@router.post("/series/{id}/dismiss", response=shapes.Series)
def dismiss_from_series(request: HttpRequest, id: str, body: shapes.OneOrganiser) -> HttpResponse:
    """The owner removes any organiser, and the others remove themselves."""
    return _shown(request, posts.dismiss(id, caller(request).id, body.organiser))


@router.post("/series/{id}/delete", response=shapes.SeriesSummary)
def delete_series(request: HttpRequest, id: str) -> shapes.SeriesSummary:
    """Owner only. Its tournaments stay."""
    last = _summary(request, locking.read(id))
    organising.delete(id, caller(request).id)
    return last


def _summary(request: HttpRequest, series: Series) -> shapes.SeriesSummary:
    weekly = series.weekly
    return shapes.SeriesSummary(
        id=series.id,
        url=link_to(request, series.get_absolute_url()).url,
        game=series.room.game,
        name=series.name,
        public=series.public,
        weekly=shapes.EveryWeek(weekday=weekly.weekday, time=f"{weekly.time:%H:%M}", zone=weekly.zone)
        if weekly
        else None,
        stopped=str(series.stopped) or None,
    )


def _shown(request: HttpRequest, series: Series, number: int | None = None) -> HttpResponse:
    viewer, seasons = viewer_id(request), list(series.seasons.all())
    season = listings.season_of(seasons, number)
    fixtures = ladders.fixtures_of(season)
    organisers = [
        shapes.SeriesOrganiser(
            id=post.pk, name=post.player.name, owner=not place, me=post.player_id == viewer
        )
        for place, post in enumerate(series.organisers.select_related("player"))
    ]
    shown = shapes.Series(
        **dict(_summary(request, series)),
        organising=any(each.me for each in organisers),
        organisers=organisers,
        next=next((each.id for each in listings.programme(series) if each.status == Status.WAITING), None),
        seasons=len(seasons),
        season=season.number,
        best=season.best,
        measure=season.measure,
        tournaments=[
            shapes.SeriesFixture(
                id=each.pk,
                number=each.number,
                name=each.tournament.name,
                status=each.tournament.status,
                starts_at=each.tournament.starts_at,
                counts=each.counts and ladders.can_count(each.tournament, season),
            )
            for each in fixtures
        ],
        ladder=[],
    )
    # A rung at a time: a long ladder in one call would hold the interpreter, and so every table, throughout.
    rest = json.dumps(shown.model_dump(exclude={"ladder"}), cls=NinjaJSONEncoder).removesuffix("}")
    rungs = ", ".join(
        shapes.Rung.model_validate(each, from_attributes=True).model_dump_json()
        for each in ladders.ladder(season, fixtures)
    )
    return HttpResponse(f'{rest}, "ladder": [{rungs}]}}', content_type="application/json; charset=utf-8")
