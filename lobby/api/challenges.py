"""Daily deals, scores to beat and lessons."""

from datetime import date
from typing import Annotated

from django.http import HttpRequest
from django.utils.translation import gettext as _
from ninja import Router
from pydantic import BaseModel, Field

from games import registry
from lobby import ids
from lobby.api import bodies, shapes
from lobby.api.auth import ANYONE, TOKEN_OPTIONAL, caller, viewer_id
from lobby.api.serialising import shown
from lobby.api.tables import Offset
from lobby.challenges import attempts, making, models, standings
from lobby.challenges.ranking import LEADERS, Ranking
from lobby.core.links import link_to
from lobby.core.refusals import NotFound
from lobby.rooms.listings import open_rooms
from lobby.tables.play import locking

router = Router(tags=["Challenges"])

LEADERS_IN_A_LIST = 10


class Entrant(BaseModel):
    name: str
    rank: int = Field(description="From 1. Equals share one, and whoever gave up comes last.")
    score: float | None = Field(description="Null for an attempt that was given up.")
    late: bool = Field(description="A daily that was begun after its day.")
    mine: bool


class Challenge(BaseModel):
    id: str
    url: str
    game: str
    day: date | None = Field(description="A daily's, in UTC.")
    use: str = Field(description="daily, score or lesson.")
    name: str
    deals: int
    seat: int
    my_table: str | None = Field(description="The id of the caller's table, once they have begun.")
    entrants: int = Field(description="How many have finished or given up.")
    percent: bool = Field(description="Whether a score is a percentage, or points above the average.")
    computer: float | None = Field(description="The hard computer's score, once it has played.")
    standings: list[Entrant] = Field(description="The first 100, or 10 in a list, and the caller.")


class Challenges(BaseModel):
    items: list[Challenge]
    count: int = Field(description="How many there are on all pages.")


def _found(challenge_id: str) -> models.Challenge:
    known = models.Challenge.objects.filter(game__in=list(registry.GAMES))
    if ids.is_id(challenge_id) and (challenge := known.filter(pk=challenge_id).first()):
        return challenge
    raise NotFound(_("There is no such challenge."))


def _shown(request: HttpRequest, challenge: models.Challenge, leaders: int) -> Challenge:
    mine, ranking = attempts.own(challenge, viewer_id(request)), Ranking.of(challenge)
    return Challenge(
        id=challenge.id,
        url=link_to(request, challenge.get_absolute_url()).url,
        game=challenge.game,
        day=challenge.day,
        use=challenge.use,
        name=challenge.name,
        deals=challenge.deals,
        seat=challenge.seat,
        my_table=mine.table_id if mine and not mine.original else None,
        entrants=ranking.entrants,
        percent=challenge.rules.comparisons[0].top is not None,
        computer=ranking.computer,
        standings=[
            Entrant(name=line.attempt.name, late=line.late, mine=line.attempt == mine, **line.place._asdict())
            for line in standings.leaders(challenge, leaders, mine)
            if line.place
        ],
    )


@router.get("/challenges", auth=ANYONE, openapi_extra=TOKEN_OPTIONAL, response=Challenges)
def list_challenges(
    request: HttpRequest,
    daily: bool = True,
    game: str = "",
    limit: Annotated[int, Field(ge=1, le=30)] = 15,
    offset: Offset = 0,
) -> Challenges:
    """The dailies, the latest first. With `daily` false, the others that the caller has made or begun."""
    games = [bodies.room_for(game).game] if game else list(registry.GAMES)
    if daily:
        for room in making.daily_rooms(list(open_rooms().filter(game__in=games))):
            making.daily(room.game)
        found = models.Challenge.objects.filter(day__isnull=False).order_by("-day", "room__position", "room")
    else:
        found = standings.challenges_of(viewer_id(request))
    found = found.filter(game__in=games).select_related("room", "maker")
    items = [_shown(request, each, LEADERS_IN_A_LIST) for each in found[offset : offset + limit]]
    return Challenges(items=items, count=found.count())


@router.get("/challenges/{id}", auth=ANYONE, openapi_extra=TOKEN_OPTIONAL, response=Challenge)
def get_challenge(request: HttpRequest, id: str) -> Challenge:
    """It holds no card, and nothing of anyone's play."""
    return _shown(request, _found(id), LEADERS)


@router.post("/challenges/{id}/play", response=shapes.Table)
def play(request: HttpRequest, id: str) -> shapes.Table:
    """The caller's one table for it, already started. Leaving that table gives the attempt up."""
    return shown(request, locking.read(attempts.begin(_found(id), caller(request), scripted=True)))


@router.post("/tables/{id}/challenge", response=Challenge)
def from_match(request: HttpRequest, id: str) -> Challenge:
    """A score to beat, from a match that the caller finished alone, on fresh deals and unaided."""
    return _shown(request, _found(making.from_match(id, caller(request).id).id), LEADERS)
