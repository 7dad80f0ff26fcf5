"""Play again: one new table for everyone, with the same seats and options."""

from django.dispatch import Signal
from django.utils.translation import gettext as _

from lobby.core.refusals import Conflict
from lobby.tables.models import OPEN, Cover, Seat, Status, Table
from lobby.tables.play import match, notices, shuffling
from lobby.tables.play.locked_table import LockedTable
from lobby.tables.play.locking import changing
from lobby.tables.play.notices import Kind
from lobby.tables.seats import seating

made = Signal()
"""Sent with the ids of the `old` table and the `new`, inside the transaction that makes it."""


def play_again(table_id: str, player_id: str | None) -> Table:
    """The first to ask makes the table, where the others' seats are kept. It starts when all have asked.

    One that has started is returned as it is, whether or not this player has a seat there.
    """
    with changing(table_id) as old:
        mine = old.seat_of(player_id)
        assert mine.player
        if old.table.status in OPEN:
            raise Conflict(_("This match is not over yet."))
        if old.table.event:
            raise Conflict(_("A tournament seats its own tables."))
        if old.table.challenge:
            raise Conflict(_("A challenge is played only once."))
        again = old.table.rematch
        if again is None or again.status == Status.ABANDONED:
            again = old.table.rematch = _like(old, mine)
        with changing(again.id) as new:
            if new.table.status == Status.WAITING:
                seat = new.find_seat(player_id) or _old_seat(new, mine) or seating.first_free(new)
                newcomer = seat.player_id is None
                seating.occupy(new, seat, mine.player, mine.scripted)
                if newcomer and len(new.people) > 1:
                    notices.add(new, Kind.SAT, player_id)
                seat.ready = True
                if _everyone_is_back(old, new):
                    match.begin(new)
    return new.table


def _like(old: LockedTable, asker: Seat) -> Table:
    assert asker.player
    table = old.table
    # Set boards are played again as they are.
    same = {"spectators": table.spectators, "open_seats": table.open_seats, "boards": table.boards}
    same |= {"sealed": table.sealed, **shuffling.hand_on(table)}
    # A program that asks first expects to be able to start the table.
    hosts = [seat.player for seat in _stayers(old) if seat.player_id == table.host_id and not asker.scripted]
    host = hosts[0] if hosts else asker.player
    again = seating.empty_table(
        table.room, host, public=table.public, options=table.options, follows=table.id, **same
    )
    for seat in _stayers(old):
        again.seats.filter(number=seat.number).update(kept_for=seat.player)
    made.send(None, old=table.id, new=again.id)
    return again


def _stayers(old: LockedTable) -> list[Seat]:
    return [seat for seat in old.people if seat.cover != Cover.SEAT]


def _old_seat(new: LockedTable, mine: Seat) -> Seat | None:
    return None if new.seats[mine.number].player_id else new.seats[mine.number]


def _everyone_is_back(old: LockedTable, new: LockedTable) -> bool:
    back = len(new.people) == len(new.seats) or all(new.find_seat(seat.player_id) for seat in _stayers(old))
    return back and all(seat.ready for seat in new.people)
