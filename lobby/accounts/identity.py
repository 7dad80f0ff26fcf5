"""Who is asking. A visitor is nobody until they do something; then the session remembers them for a year."""

from typing import Any

from django.contrib.sessions.backends.base import SessionBase
from django.contrib.sessions.models import Session
from django.http import HttpRequest
from django.utils import timezone

from lobby.accounts import arrivals
from lobby.accounts.admission import dismiss, require_welcome
from lobby.accounts.models import Arrival, Player
from lobby.accounts.names import clean_name, generate_name
from lobby.accounts.renaming import rename
from lobby.core import prepared
from lobby.guards import limits

SESSION_KEY = "player"
EPOCH_KEY = "epoch"
RENEWED_KEY = "renewed"
LIFETIME_SECONDS = 365 * 24 * 60 * 60

_players = prepared.Select(lambda key: Player.objects.filter(pk=key))
_sessions = prepared.Select(lambda key: Session.objects.filter(pk=key))


def player_by_id(player_id: str) -> Player | None:
    return next(iter(_players(player_id)), None)


def player_in(session: SessionBase | dict[str, Any]) -> Player | None:
    """Nobody, if the player has since been deleted or merged, or has changed their password."""
    player_id = session.get(SESSION_KEY)
    player = player_by_id(player_id) if player_id else None
    return player if player and player.epoch == session.get(EPOCH_KEY, 0) else None


def player_with_cookie(session_key: str) -> Player | None:
    """For a socket, which has no use for the rest of a session. A restart brings thousands at once."""
    unexpired = (row for row in _sessions(session_key) if row.expire_date > timezone.now())
    return next((player_in(row.get_decoded()) for row in unexpired), None)


def current_player(request: HttpRequest) -> Player | None:
    """The visitor's player, if they have one. Stores nothing, and queries at most once in a request."""
    if "player" not in vars(request):
        vars(request)["player"] = player_in(request.session)
    player: Player | None = vars(request)["player"]
    return player


def current_player_id(request: HttpRequest) -> str | None:
    player = current_player(request)
    return player.id if player else None


def was_signed_out(request: HttpRequest) -> bool:
    """Whether this browser's player was taken from it by something done on another device."""
    return current_player(request) is None and SESSION_KEY in request.session


def ensure_player(request: HttpRequest, name: str = "") -> Player:
    """The visitor's player, made now if need be, under `name` or a generated one. For POSTs only.

    A player who already exists takes `name`, if one is given. A bad name raises Invalid and stores nothing.
    Call it before changing anything, since it may raise CookieOnItsWay to have the request sent again.
    """
    player = current_player(request)
    if player is None:
        player = arrivals.one_guest(request, lambda: _new_guest(name, request.META.get("REMOTE_ADDR", "")))
        require_welcome(player)
        become(request, player)
    if name.strip():
        rename(player, name)
    return player


def create_guest(name: str, address: str) -> Player:
    """A new player, under a generated name if `name` is blank. Raises Invalid or TooMany."""
    guest = _new_guest(name, address)
    guest.save(force_insert=True)
    return guest


def _new_guest(name: str, address: str) -> Player:
    name = clean_name(name) if name.strip() else generate_name()
    limits.spend(limits.NEW_GUESTS, limits.network_of(address))
    return Player(name=name)


def become(request: HttpRequest, player: Player) -> None:
    """Make this browser `player`, in place of whoever it was."""
    # A session key that someone else chose beforehand must not become this player's identity.
    request.session.cycle_key()
    request.session.update({SESSION_KEY: player.pk, EPOCH_KEY: player.epoch})
    renew(request)
    vars(request)["player"] = player


def forget(request: HttpRequest) -> None:
    """Make this browser nobody. An operator's sign-in to the admin is a separate matter, and stays."""
    player_id = request.session.pop(SESSION_KEY, None)
    request.session.pop(EPOCH_KEY, None)
    request.session.cycle_key()
    vars(request)["player"] = None
    if player_id:
        # Or going back to the first page and pressing its button would undo this.
        Arrival.objects.filter(player=player_id).delete()
        dismiss(player_id)


def renew(request: HttpRequest) -> None:
    """Start the identity's year again. Writes the session at most once a day."""
    today = timezone.now().date().isoformat()
    if request.session.get(RENEWED_KEY) != today:
        request.session[RENEWED_KEY] = today
        request.session.set_expiry(LIFETIME_SECONDS)
