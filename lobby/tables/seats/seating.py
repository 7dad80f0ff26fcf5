"""Making a table, taking and leaving seats, and starting."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from django.conf import settings
from django.utils.translation import gettext as _

from games.protocol import Absence, Options
from lobby.accounts.models import Player
from lobby.core.database import all_or_nothing
from lobby.core.refusals import Conflict, Forbidden, Invalid, TooMany
from lobby.rooms.models import Room
from lobby.tables.models import OPEN, Cover, Ending, Seat, Status, Table
from lobby.tables.play import match, notices, shuffling
from lobby.tables.play.locked_table import LockedTable
from lobby.tables.play.locking import changing
from lobby.tables.play.notices import Kind
from lobby.tables.play.snapshot import Snapshot
from lobby.tables.seats import options as table_options

OPEN_TABLES = 50


@all_or_nothing()
def create_table(
    room: Room,
    player: Player,
    *,
    public: bool,
    options: Options | None = None,
    scripted: bool = False,
    **columns: Any,
) -> Table:
    """A waiting table with its maker as host in seat 0. Options that are left out take their defaults."""
    table = empty_table(
        room, player, public=public, options=table_options.complete(room.rules, options or {}), **columns
    )
    with changing(table.id) as locked:
        occupy(locked, locked.seats[0], player, scripted)
    return locked.table


def last_options(room: Room, host_id: str | None) -> Options:
    """Of the latest table that this player has hosted here, with cards from its own shuffles."""
    if host_id is None:
        return {}
    hosted = Table.objects.filter(host=host_id, room=room, boards=None, event="").order_by("-created_at")
    return hosted.values_list("options", flat=True).first() or {}


def empty_table(room: Room, host: Player | None, *, public: bool, options: Options, **columns: Any) -> Table:
    """Rows only. The caller seats someone in the same transaction."""
    count = len(room.rules.positions(options))
    table = Table(room=room, game=room.game, public=public, options=options, host=host, **columns)
    table.totals = [0] * count
    if not table.boards and not table.next_secret:
        shuffling.renew(table)
    table.save(force_insert=True)
    Seat.objects.bulk_create(Seat(table=table, number=number) for number in range(count))
    return table


@all_or_nothing()
def play_computer(
    room: Room, player: Player, options: Options | None = None, offer: str = "", randomness: str = ""
) -> Table:
    """An unlisted table, already dealt, with computers in the other seats. See `shuffling.offer`."""
    chosen = table_options.complete(room.rules, options or {}, alone=True)
    offered = shuffling.accepted(offer, player.id, randomness)
    table = empty_table(room, player, public=False, options=chosen, **offered)
    with changing(table.id) as locked:
        occupy(locked, locked.seats[room.rules.own_seat], player, scripted=False)
        match.begin(locked)
    return locked.table


def sit(table_id: str, player: Player, number: int | None = None, *, scripted: bool = False) -> Snapshot:
    """Take seat `number`, or any. Someone already seated moves there, swapping with whoever has it."""
    with changing(table_id) as locked:
        mine = locked.find_seat(player.id)
        locked.table.active_at = locked.now
        if mine and number in (None, mine.number) and locked.table.status in OPEN:
            locked.require_still_in(mine)
            if mine.cover == Cover.SEAT:
                notices.add(locked, Kind.RETURNED, player.id)
            mine.cover, mine.missed = Cover.NONE, 0
        elif not mine and locked.table.status == Status.PLAYING and locked.table.open_seats:
            _take_over(locked, player, number, scripted)
        else:
            _require_waiting(locked)
            seat = first_free(locked, player.id) if number is None else numbered(locked, number)
            if seat.player_id and (scripted or not mine):
                raise Conflict(_("Someone has just taken that seat."))
            if seat.kept_for_id not in (None, player.id):
                raise Conflict(_("That seat is being kept for someone from the last match."))
            if mine:
                _swap(locked, mine, seat)
            else:
                occupy(locked, seat, player, scripted)
                notices.add(locked, Kind.SAT, player.id)
            _start_if_ready(locked)
    return locked.snapshot


def set_ready(table_id: str, player_id: str | None, *, ready: bool) -> Snapshot:
    with _arranging(table_id) as locked:
        locked.seat_of(player_id).ready = ready
        _start_if_ready(locked)
    return locked.snapshot


def free_seat(table_id: str, player_id: str | None, number: int) -> Snapshot:
    with _arranging(table_id) as locked:
        require_host(locked, player_id)
        seat = numbered(locked, number)
        stop_keeping(locked, seat)
        _vacate(locked, seat, Kind.STOOD_UP if seat.player_id == player_id else Kind.REMOVED)
    return locked.snapshot


def start(table_id: str, player_id: str | None, *, computers: bool = True) -> Snapshot:
    """Computers take the free seats, or else the table shrinks to those who are seated."""
    with changing(table_id) as locked:
        require_host(locked, player_id)
        _require_waiting(locked)
        locked.table.active_at = locked.now
        if shrunk := not computers and len(locked.people) < len(locked.seats):
            _shrink(locked)
        match.begin(locked, shrunk=shrunk)
    return locked.snapshot


def _shrink(locked: LockedTable) -> None:
    table, people = locked.table, locked.people
    if table.boards_id or not table_options.fits(locked.game, table.options, len(people)):
        raise Conflict(_("This table cannot start with so few. Wait for others, or start with computers."))
    Seat.objects.filter(table=table, player=None).delete()
    # In rising order, so that no two seats ever share a number.
    for number, seat in enumerate(people):
        seat.number = number
        seat.save(update_fields=["number"])
    locked.seats, table.totals = people, [0] * len(people)
    table.options = {**table.options, "seats": len(people)}


def leave(table_id: str, player_id: str | None) -> Snapshot:
    """Before the start this frees the seat. In play it forfeits, or the computer covers, as the game says."""
    with changing(table_id) as locked:
        seat = locked.seat_of(player_id)
        locked.table.active_at, seat.attended = locked.now, True
        if locked.table.status == Status.WAITING:
            _vacate(locked, seat, Kind.STOOD_UP)
        elif locked.table.status == Status.PLAYING and locked.table.forfeits:
            match.forfeit(locked, seat, Ending.LEFT)
        elif locked.table.status == Status.PLAYING:
            # One who has been knocked out leaves the computer nothing to finish.
            if seat.number not in locked.game.knocked_out(locked.state):
                seat.cover, seat.missed, seat.warned = Cover.SEAT, 0, False
                notices.add(locked, Kind.LEFT, player_id)
            if locked.table.host_id == player_id:
                pass_host_on(locked)
    return locked.snapshot


def allow_spectators(table_id: str, player_id: str | None, *, on: bool) -> Snapshot:
    with changing(table_id) as locked:
        require_host(locked, player_id)
        _require_unsealed(locked)
        if locked.table.spectators != on:
            notices.add(locked, Kind.SPECTATORS, player_id, "on" if on else "off")
        locked.table.spectators = on
    return locked.snapshot


def allow_latecomers(table_id: str, player_id: str | None, *, on: bool) -> Snapshot:
    """Let people take over computers' seats in mid-match."""
    with changing(table_id) as locked:
        require_host(locked, player_id)
        _require_unsealed(locked)
        if locked.game.absence is not Absence.COVER:
            raise Invalid(_("In this game a seat cannot change hands during a match."))
        if locked.table.open_seats != on:
            notices.add(locked, Kind.LATECOMERS, player_id, "on" if on else "off")
        locked.table.open_seats = on
    return locked.snapshot


def _require_unsealed(locked: LockedTable) -> None:
    if locked.table.sealed:
        raise Forbidden(_("A challenge’s cards are played alone and unwatched."))


def renamed(player: Player, **_signal: Any) -> None:
    """Show a saved new name at the player's open tables."""
    for table_id in player.seats.filter(table__status__in=OPEN).values_list("table_id", flat=True):
        with changing(table_id) as locked:
            locked.relist = True


def pass_host_on(locked: LockedTable) -> None:
    """To another player, one who is present if possible."""
    others = [seat for seat in locked.people if seat.player_id != locked.table.host_id and not seat.cover]
    if others:
        locked.table.host_id = min(others, key=lambda seat: seat.away_since is not None).player_id
        notices.add(locked, Kind.HOST, locked.table.host_id)


def stop_keeping(locked: LockedTable, seat: Seat) -> None:
    if seat.kept_for_id:
        notices.add(locked, Kind.SEAT_RELEASED, seat.kept_for_id)
        seat.kept_for = None


def require_host(locked: LockedTable, player_id: str | None) -> None:
    if player_id is None or locked.table.host_id != player_id:
        raise Forbidden(_("Only the host can do that."))


@contextmanager
def _arranging(table_id: str) -> Iterator[LockedTable]:
    with changing(table_id) as locked:
        _require_waiting(locked)
        locked.table.active_at = locked.now
        yield locked


def _require_waiting(locked: LockedTable) -> None:
    if locked.table.status == Status.PLAYING:
        raise Conflict(_("The match has already started."))
    if locked.table.status != Status.WAITING:
        raise Conflict(_("This table has closed."))


def numbered(locked: LockedTable, number: int) -> Seat:
    if not 0 <= number < len(locked.seats):
        raise Invalid(_("The seats here are numbered 0 to %(last)s.") % {"last": len(locked.seats) - 1})
    return locked.seats[number]


def first_free(locked: LockedTable, player_id: str | None = None) -> Seat:
    """The seat kept for this player, else one that is kept for nobody."""
    for kept_for in (player_id, None):
        for seat in locked.seats:
            if not seat.player_id and seat.kept_for_id == kept_for:
                return seat
    raise Conflict(_("This table is full."))


def occupy(locked: LockedTable, seat: Seat, player: Player, scripted: bool) -> None:
    if seat.player_id != player.id:
        _require_room_for_another(player)
    for kept in locked.seats:
        if kept.kept_for_id == player.id:
            kept.kept_for = None
    _seat(seat, player, scripted)


def _require_room_for_another(player: Player) -> None:
    if not settings.RATE_LIMITS:
        return
    # The lock makes the limit hold across tabs and processes.
    Player.objects.select_for_update(no_key=True).filter(pk=player.pk).first()
    if player.seats.filter(table__status__in=OPEN).exclude(cover=Cover.SEAT).count() >= OPEN_TABLES:
        reason = _("You have a seat at %(limit)s unfinished tables, which is the limit. Finish or leave one.")
        raise TooMany(reason % {"limit": OPEN_TABLES})


def _take_over(locked: LockedTable, player: Player, number: int | None, scripted: bool) -> None:
    seats = locked.seats if number is None else [numbered(locked, number)]
    seat = next((seat for seat in seats if seat.computer), None)
    if seat is None:
        raise Conflict(_("Someone has just taken that seat."))
    occupy(locked, seat, player, scripted)
    # Computers are numbered in the order of their seats, and those that stay must keep their names.
    for place, computer in enumerate([each for each in locked.seats if each.computer], 1):
        computer.computer_number = computer.computer_number or place
    seat.computer, seat.computer_number = "", None
    seat.joined_late, seat.first_deal = True, len(locked.deals)
    notices.add(locked, Kind.TOOK_OVER, player.id)


def _seat(seat: Seat, player: Player | None, scripted: bool = False) -> None:
    seat.player, seat.scripted, seat.ready, seat.away_since = player, scripted, scripted, None
    seat.kept_for = None
    seat.stands_in = bool(player and player.stands_in and not scripted)


def _swap(locked: LockedTable, mine: Seat, other: Seat) -> None:
    if other.ready and not other.scripted and locked.table.host_id != mine.player_id:
        raise Conflict(_("That player is ready in that seat. Ask them, or the host, to swap."))
    moved = [(to, seat.player, seat.scripted, seat.away_since) for seat, to in ((mine, other), (other, mine))]
    # A player has one seat at a table even in mid-swap, so both stand up first.
    Seat.objects.filter(pk__in=[mine.pk, other.pk]).update(player=None)
    for seat, player, scripted, away_since in moved:
        _seat(seat, player, scripted)
        seat.away_since = away_since
    notices.add(locked, Kind.MOVED, other.player_id)
    if mine.player_id:
        notices.add(locked, Kind.SWAPPED, mine.player_id, str(other.player_id))


def _vacate(locked: LockedTable, seat: Seat, why: Kind) -> None:
    if seat.player_id:
        notices.add(locked, why, seat.player_id)
    if seat.player_id == locked.table.host_id:
        pass_host_on(locked)
    _seat(seat, None)
    if not locked.people:
        match.abandon(locked, Ending.CLOSED)


def _start_if_ready(locked: LockedTable) -> None:
    if all(seat.ready for seat in locked.seats):
        match.begin(locked)
