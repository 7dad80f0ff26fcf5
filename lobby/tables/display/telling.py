"""A table's notices in words, for one viewer."""

from typing import NamedTuple

from django.utils.translation import gettext as _

from games.text import Text, joined, phrase
from lobby.tables.models import Cover, Status
from lobby.tables.play import notices
from lobby.tables.play.notices import Kind, Notice
from lobby.tables.play.snapshot import Snapshot


class Told(NamedTuple):
    number: int
    at: int
    text: Text
    stays: bool
    """It still matters to this viewer, so it is shown until they move or dismiss it, even after a reload."""


def told_to(table: Snapshot, player_id: str | None) -> tuple[Told, ...]:
    """Oldest first."""
    told = []
    for notice in notices.parse(table.notices):
        mine = player_id is not None and notice.player == player_id
        if text := _to_its_player(table, notice) if mine else _to_others(table, notice):
            told.append(Told(notice.number, notice.at, text, _stays(table, notice, player_id)))
    return tuple(told)


def unattended_from(table: Snapshot, seat: int | None) -> int | None:
    """The event of this deal since which the computer has made the seat's moves, if it made the last."""
    if seat is None or not table.deals or not (table.seats[seat].missed or table.seats[seat].cover):
        return None
    sitter = table.seats[seat]
    missed = Kind.TIMED_OUT if table.ends_at is None else Kind.STOOD_IN
    began = (missed if sitter.missed else Kind.LEFT, sitter.player, table.deals[-1].number)
    marks = (
        each.events for each in notices.parse(table.notices) if (each.kind, each.player, each.deal) == began
    )
    # A first timeout has no notice until the computer has thought of its move.
    return next(marks, 0) if sitter.cover != Cover.MOVE else None


def _stays(table: Snapshot, notice: Notice, player_id: str | None) -> bool:
    seat = table.seat_of(player_id)
    if notice.kind in (Kind.ANSWERED, Kind.UNANSWERED):
        return seat is not None and notice.deal == table.deals[-1].number
    if notice.player != player_id:
        return False
    if seat is None:
        return notice.kind in (Kind.REMOVED, Kind.SEAT_RELEASED)
    if notice.kind == Kind.TIMED_OUT:
        return table.seats[seat].missed > 0 and not table.seats[seat].cover
    if notice.kind == Kind.WARNED:
        return table.seats[seat].warned
    if notice.kind == Kind.HOST:
        return table.status == Status.WAITING and table.host == player_id
    return notice.kind == Kind.SWAPPED and table.status == Status.WAITING and notice.seat == seat


def _to_its_player(table: Snapshot, notice: Notice) -> Text | None:
    """Nobody is told what they have just done themselves."""
    match notice.kind:
        case Kind.SWAPPED if table.status == Status.WAITING and notice.seat is not None:
            return phrase(
                "%(name)s swapped seats with you. Your seat is now %(position)s.",
                name=_name(table, notice.detail),
                position=table.game.positions(table.options)[notice.seat].name,
            )
        case Kind.REMOVED:
            return phrase("The host removed you from your seat.")
        case Kind.SEAT_RELEASED:
            return phrase("A seat is no longer being kept for you.")
        case Kind.HOST:
            return phrase("You are now the host.")
        case Kind.TIMED_OUT:
            made = table.game.made_for_you(notice.detail) or phrase("The computer moved for you.")
            warning = phrase("Miss the next move too, and it takes over your seat.")
            return joined(
                (phrase("Your time ran out."), made, *[warning] * _stays(table, notice, notice.player))
            )
        case Kind.COVERED:
            return (
                None if _covered(table, notice) else phrase("The computer took over after two missed moves.")
            )
        case Kind.WARNED if _stays(table, notice, notice.player):
            return phrase(
                "The table is waiting for you. Move soon, or the computer plays until you are back."
            )
        case Kind.TOOK_BACK:
            return phrase("Your move was taken back.")
        case Kind.RETURNED:
            return phrase("You have your seat back.")
        case Kind.TOOK_OVER:
            return phrase("You have taken over the computer’s cards and score.")
        case Kind.SUBSTITUTE:
            return phrase("You have taken over this seat, with its cards and score.")
        case Kind.SILENT:
            made = table.game.made_for_you(notice.detail) or phrase("The computer moved for you.")
            return joined((phrase("You did not answer in time."), made))
        case Kind.UNANSWERED:
            return _to_others(table, notice)
    return None


def _covered(table: Snapshot, notice: Notice) -> bool:
    """For as long as that lasts, the table itself says so."""
    return any(seat.player == notice.player and seat.cover == Cover.SEAT for seat in table.seats)


def _to_others(table: Snapshot, notice: Notice) -> Text | None:
    if notice.kind in (Kind.ANSWERED, Kind.UNANSWERED) and notice.seat is not None:
        said = table.game.announcement((notice.seat, notice.detail), silent=notice.kind == Kind.UNANSWERED)
        return said and said.naming(table.names)
    if notice.kind == Kind.TIME_ADDED:
        return phrase("The director has added %(minutes)s min.", minutes=notice.detail)
    if notice.kind == Kind.WATCHED:
        return phrase("The director is watching this table.")
    if notice.kind in _BY_DETAIL:
        return _BY_DETAIL[notice.kind][notice.detail]
    words = _ABOUT_SOMEONE.get(notice.kind)
    # Once play has begun, only those who still have a seat are spoken of.
    if words is None or (table.status != Status.WAITING and table.seat_of(notice.player) is None):
        return None
    return Text(words.template, (("name", _name(table, notice.player)),))


def _name(table: Snapshot, player_id: str | None) -> str:
    seat = table.seat_of(player_id)
    if seat is not None:
        return table.seats[seat].name
    return table.unseated.get(player_id or "") or _("Former player")


_ABOUT_SOMEONE: dict[str, Text] = {
    Kind.SAT: phrase("%(name)s sat down."),
    Kind.MOVED: phrase("%(name)s moved to another seat."),
    Kind.SWAPPED: phrase("%(name)s moved to another seat."),
    Kind.STOOD_UP: phrase("%(name)s left the table."),
    Kind.REMOVED: phrase("The host removed %(name)s from the table."),
    Kind.SEAT_RELEASED: phrase("A seat is no longer being kept for %(name)s."),
    Kind.HOST: phrase("%(name)s is now the host."),
    Kind.TOOK_OVER: phrase("%(name)s took over a computer’s seat."),
    Kind.AWAY: phrase("%(name)s is away from the table."),
    Kind.BACK: phrase("%(name)s is back."),
    Kind.LEFT: phrase("%(name)s left. The computer plays their cards."),
    Kind.TIMED_OUT: phrase("%(name)s ran out of time, so the computer made that move."),
    Kind.COVERED: phrase("%(name)s ran out of time twice. The computer plays their cards."),
    Kind.WARNED: phrase("%(name)s has been warned that the table is waiting."),
    Kind.STOOD_IN: phrase("The computer plays for %(name)s until they are back."),
    Kind.RETURNED: phrase("%(name)s took their seat back from the computer."),
    Kind.TAKEN_OUT: phrase("%(name)s is out of the tournament. The computer plays their cards."),
    Kind.SUBSTITUTE: phrase("%(name)s has taken over a seat as a substitute."),
    Kind.PAUSE_REFUSED: phrase("%(name)s wants to play on, so there is no pause."),
    Kind.TOOK_BACK: phrase("%(name)s took back a move."),
    Kind.TAKE_BACK_REFUSED: phrase("%(name)s said no to the take-back."),
    Kind.RESUMED: phrase("%(name)s resumed the match."),
}
_BY_DETAIL: dict[str, dict[str, Text]] = {
    Kind.SPECTATORS: {
        "on": phrase("The host now lets others watch."),
        "off": phrase("The host has switched spectators off at this table."),
    },
    Kind.LATECOMERS: {
        "on": phrase("Latecomers may now take a computer’s seat."),
        "off": phrase("Latecomers may no longer take a computer’s seat."),
    },
    Kind.STARTED: {
        "full": phrase("The match has started."),
        "computers": phrase("The match has started, with computers in the free seats."),
        "fewer": phrase("The match has started with those who are here."),
    },
}
