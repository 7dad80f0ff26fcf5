"""What a person does during a match."""

from django.utils.translation import gettext as _

from games.protocol import MoveError
from lobby.accounts.admission import require_welcome
from lobby.accounts.models import Player
from lobby.core import metrics
from lobby.core.refusals import Conflict, Invalid
from lobby.guards import limits
from lobby.tables.models import Author, Cover, Seat, Status, Table
from lobby.tables.play import alerts, match, notices, schedule, shuffling
from lobby.tables.play.control import acting_seat
from lobby.tables.play.locked_table import LockedTable
from lobby.tables.play.locking import changing, read_row
from lobby.tables.play.notices import Kind
from lobby.tables.play.snapshot import Snapshot

MAX_TOKEN = 64


def is_current(table: Table, seat: int, version: int) -> bool:
    """Whether a move chosen at `version` answers the question that `seat` has now."""
    return bool(table.asked.get(str(seat), table.version) <= version <= table.version)


@metrics.MOVE_SECONDS.time()
def move(
    table_id: str, player_id: str | None, version: object, token: object, alert: object = None
) -> Snapshot:
    """Returns once the move is committed. The last three may be anything that a client sent."""
    if player_id:
        limits.spend(limits.MOVES, player_id)
    if type(version) is not int or not isinstance(token, str):
        raise Invalid(_("A move needs a version, which is a whole number, and an action, which is text."))
    if len(token) > MAX_TOKEN or not token.isprintable():
        raise Invalid(_("An action is at most %(limit)s printable characters.") % {"limit": MAX_TOKEN})
    with changing(table_id) as locked:
        seat = seat_in_play(locked, player_id)
        acting = acting_seat(locked.game, locked.state, locked.seats, seat.number)
        if not is_current(locked.table, acting, version):
            raise Conflict(_("The game has moved on since then."))
        if locked.table.paused:
            raise Conflict(_("The match is paused."))
        retake_seat(locked, seat)
        locked.table.between_deals = False
        seat.warned, seat.attended = False, seat.attended or bool(locked.table.event)
        try:
            match.play(locked, acting, token, Author.PERSON, alert)
        except MoveError as error:
            raise Invalid(error.reason.naming(locked.snapshot.names_for(seat.number)).render(_)) from None
    return locked.snapshot


def alert(table_id: str, player_id: str | None, deal_number: int, position: int, text: str) -> Snapshot:
    """Alert a call already made, or reword its explanation."""
    with changing(table_id) as locked:
        seat = seat_in_play(locked, player_id)
        if deal_number != len(locked.deals):
            raise Conflict(_("The game has moved on since then."))
        alerts.attach(locked, seat.number, position, text)
    return locked.snapshot


def add_randomness(table_id: str, player_id: str | None, hash: object, randomness: object) -> Snapshot:
    """Mix a player's own randomness into the deal that has this hash."""
    with changing(table_id) as locked:
        locked.quiet = True
        shuffling.add(locked, player_id, hash, randomness)
    return locked.snapshot


def add_randomness_once(table_id: str, player_id: str | None, hash: object, randomness: object) -> None:
    """A browser that reconnects sends the same again, and that needs no lock."""
    if not shuffling.holds(read_row(table_id), player_id, hash, randomness):
        add_randomness(table_id, player_id, hash, randomness)


def come_back(table_id: str, player_id: str | None) -> Snapshot:
    """Take a seat back from the computer, which also resumes a game that was set aside."""
    with changing(table_id) as locked:
        retake_seat(locked, seat_in_play(locked, player_id))
    return locked.snapshot


def go_on(table_id: str, player_id: str | None) -> Snapshot:
    """Begin the deal that has been waiting for someone who plays alone."""
    with changing(table_id) as locked:
        seat_in_play(locked, player_id)
        if locked.table.between_deals:
            locked.table.between_deals, locked.table.active_at = False, locked.now
            schedule.restart_clock(locked)
    return locked.snapshot


def stand_in(table_id: str, player_id: str | None, *, on: bool) -> Snapshot:
    """Choose whether to play a computer partner's cards, here and at later tables."""
    with changing(table_id) as locked:
        locked.seat_of(player_id).stands_in = on
        Player.objects.filter(pk=str(player_id)).update(stands_in=on)
    return locked.snapshot


def seat_in_play(locked: LockedTable, player_id: str | None) -> Seat:
    seat = locked.seat_of(player_id)
    require_welcome(seat.player)
    if locked.table.status == Status.WAITING:
        raise Conflict(_("The match has not started yet."))
    if locked.table.status != Status.PLAYING:
        raise Conflict(_("The match is over."))
    locked.require_still_in(seat)
    return seat


def retake_seat(locked: LockedTable, seat: Seat) -> None:
    if seat.cover == Cover.SEAT:
        notices.add(locked, Kind.RETURNED, seat.player_id)
    seat.cover, seat.missed = Cover.NONE, 0
    locked.table.active_at = locked.now
