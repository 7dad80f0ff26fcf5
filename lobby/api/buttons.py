"""The other buttons on a table's page."""

from asgiref.sync import async_to_sync
from django.http import HttpRequest
from django.utils.translation import gettext as _
from ninja import Router

from lobby.api import bodies, shapes
from lobby.api.auth import caller
from lobby.api.serialising import shown
from lobby.tables.play import hints, locking, moves, pauses, take_backs
from lobby.tables.seats import rematches, seating

router = Router(tags=["At a table"])


@router.post("/tables/{id}/return", response=shapes.Table)
def come_back(request: HttpRequest, id: str) -> shapes.Table:
    """Take your seat back from the computer."""
    return shown(request, moves.come_back(id, caller(request).id))


@router.post("/tables/{id}/hint", response=shapes.Hint)
def hint(request: HttpRequest, id: str) -> shapes.Hint:
    """A move and its reason, on your turn at a table where all the others are computers. Plays nothing."""
    question = hints.ask(id, caller(request).id)
    advice = async_to_sync(hints.answer)(question)
    return shapes.Hint(version=question.version, action=advice.token, reason=advice.reason.render(_))


@router.post("/tables/{id}/pause", response=shapes.Table)
def pause(request: HttpRequest, id: str) -> shapes.Table:
    """Propose a pause at an unlisted table, or agree to one."""
    return shown(request, pauses.ask(id, caller(request).id))


@router.post("/tables/{id}/play-on", response=shapes.Table)
def play_on(request: HttpRequest, id: str) -> shapes.Table:
    """End a pause, or turn down the proposal of one."""
    return shown(request, pauses.play_on(id, caller(request).id))


@router.post("/tables/{id}/take-back", response=shapes.Table)
def take_back(request: HttpRequest, id: str, body: bodies.AtVersion) -> shapes.Table:
    """Undo your last choice in this deal: at once against computers, or else when the opponents agree."""
    return shown(request, take_backs.ask(id, caller(request).id, body.version))


@router.post("/tables/{id}/answer-take-back", response=shapes.Table)
def answer_take_back(request: HttpRequest, id: str, body: bodies.Agreement) -> shapes.Table:
    """Agree to an opponent's request or refuse it, or withdraw your own."""
    return shown(request, take_backs.answer(id, caller(request).id, agree=body.agree))


@router.post("/tables/{id}/again", response=shapes.Table)
def play_again(request: HttpRequest, id: str) -> shapes.Table:
    """Gives the new table, which starts when everyone has asked."""
    return shown(request, locking.read(rematches.play_again(id, caller(request).id).id))


@router.post("/tables/{id}/alert", response=shapes.Table)
def alert(request: HttpRequest, id: str, body: bodies.Explanation) -> shapes.Table:
    """Alert a call that you have made in this deal, or reword its explanation."""
    return shown(request, moves.alert(id, caller(request).id, body.deal, body.position, body.text))


@router.post("/tables/{id}/randomness", response=shapes.Table)
def add_randomness(request: HttpRequest, id: str, body: bodies.Randomness) -> shapes.Table:
    """Mix randomness of your own into the next shuffle. 409 if that deal has been made."""
    return shown(request, moves.add_randomness(id, caller(request).id, body.hash, body.randomness))


@router.post("/tables/{id}/ready", response=shapes.Table)
def ready(request: HttpRequest, id: str, body: bodies.Switch | None = None) -> shapes.Table:
    """Switch this off to hold up the start of a full table."""
    return shown(request, seating.set_ready(id, caller(request).id, ready=_on(body)))


@router.post("/tables/{id}/stand-in", response=shapes.Table)
def stand_in(request: HttpRequest, id: str, body: bodies.Switch | None = None) -> shapes.Table:
    """Play a computer partner's cards while your own seat has nothing to do. Off until you ask."""
    return shown(request, moves.stand_in(id, caller(request).id, on=_on(body)))


@router.post("/tables/{id}/free", response=shapes.Table)
def free_a_seat(request: HttpRequest, id: str, body: bodies.OneSeat) -> shapes.Table:
    """Host only, before the start."""
    return shown(request, seating.free_seat(id, caller(request).id, body.seat))


@router.post("/tables/{id}/spectators", response=shapes.Table)
def allow_spectators(request: HttpRequest, id: str, body: bodies.Switch | None = None) -> shapes.Table:
    """Host only."""
    return shown(request, seating.allow_spectators(id, caller(request).id, on=_on(body)))


@router.post("/tables/{id}/latecomers", response=shapes.Table)
def allow_latecomers(request: HttpRequest, id: str, body: bodies.Switch | None = None) -> shapes.Table:
    """Host only. Lets people take over computers' seats in mid-match, where the game allows it."""
    return shown(request, seating.allow_latecomers(id, caller(request).id, on=_on(body)))


def _on(switch: bodies.Switch | None) -> bool:
    return switch is None or switch.on
