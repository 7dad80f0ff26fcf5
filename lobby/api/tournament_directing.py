"""Directing a tournament, and calling its director."""

from django.http import HttpRequest
from django.utils.translation import gettext as _
from ninja import Router

from lobby.api import tournament_bodies as bodies
from lobby.api import tournament_shapes as shapes
from lobby.api.auth import caller
from lobby.api.tournament_serialising import live, shown
from lobby.core.refusals import Invalid
from lobby.tournaments.directing import arranging, floor, interventions, messages, rulings

router = Router(tags=["Directing"])


@router.post("/tournaments/{id}/team", response=shapes.Tournament)
def line_up(request: HttpRequest, id: str, body: bodies.LineUp) -> shapes.Tournament:
    """Name your own team, or choose its seats, before the draw. Computers then fill any gaps in it."""
    sides = {each.member: each.side for each in body.sides}
    return shown(request, arranging.line_up(id, caller(request).id, body.name, sides))


@router.post("/tournaments/{id}/call", response=shapes.Tournament)
def call_the_director(request: HttpRequest, id: str, body: bodies.NewCall | None = None) -> shapes.Tournament:
    """From your table in the latest round. It does not stop the clock."""
    body = body or bodies.NewCall.model_validate({})
    return shown(request, messages.call(id, caller(request).id, body.reason if body.on else None))


@router.post("/tournaments/{id}/arrange", response=shapes.Tournament)
def arrange(request: HttpRequest, id: str, body: bodies.Arrangement) -> shapes.Tournament:
    """Organiser only. Makes pairs or teams of those who are not yet in the draw."""
    places = {each.member: arranging.Place(each.number, each.side) for each in body.places}
    return shown(request, arranging.arrange(id, caller(request).id, places))


@router.get("/tournaments/{id}/live", response=shapes.Floor)
def get_floor(request: HttpRequest, id: str) -> shapes.Floor:
    """Organiser only. Every table of the latest round, and the calls that are unanswered."""
    return live(floor.read(id, caller(request).id))


@router.post("/tournaments/{id}/announce", response=shapes.Tournament)
def announce(request: HttpRequest, id: str, body: bodies.NewAnnouncement) -> shapes.Tournament:
    """Organiser only. To everyone, or to one table's players."""
    return shown(request, messages.announce(id, caller(request).id, body.text, body.table))


@router.post("/tournaments/{id}/answer", response=shapes.Tournament)
def answer_a_call(request: HttpRequest, id: str, body: bodies.AnswerTo) -> shapes.Tournament:
    """Organiser only. Marks a table's call as dealt with."""
    return shown(request, messages.answer(id, caller(request).id, body.table, body.round))


@router.post("/tournaments/{id}/add-time", response=shapes.Tournament)
def add_time(request: HttpRequest, id: str, body: bodies.MoreTime) -> shapes.Tournament:
    """Organiser only. To the round under a gentle clock, and to the move in hand under a strict one."""
    return shown(request, interventions.add_time(id, caller(request).id, body.minutes, body.table))


@router.post("/tournaments/{id}/watch", response=shapes.Watched)
def watch(request: HttpRequest, id: str, body: bodies.OneTable) -> shapes.Watched:
    """For an organiser who is not playing, with `organisers_watch`. They can then take no seat this round."""
    return shapes.Watched(table=interventions.watch(id, caller(request).id, body.table))


@router.post("/tournaments/{id}/adjust-board", response=shapes.Tournament)
def adjust_board(request: HttpRequest, id: str, body: bodies.NewRuling) -> shapes.Tournament:
    """Organiser only. Replaces one table's score on one board, and all that depends on it."""
    if body.as_played == bool(body.averages or body.points or body.result):
        raise Invalid(_("Give one of: %(all)s.") % {"all": "averages, result, points, as_played"})
    score = rulings.Score(body.averages, body.points, body.result)
    return shown(request, rulings.rule(id, caller(request).id, body.board, body.table, score, body.reason))
