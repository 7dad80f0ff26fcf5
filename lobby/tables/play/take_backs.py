"""Taking back one's last move in a deal, with all that followed it."""

from django.utils.translation import gettext as _

from games import records, registry
from games.protocol import Kind as GameKind
from lobby.core.refusals import Conflict, Forbidden
from lobby.tables.models import Author, Cover, Seat
from lobby.tables.play import match, notices
from lobby.tables.play.locked_table import LockedTable
from lobby.tables.play.locking import changing
from lobby.tables.play.moves import retake_seat, seat_in_play
from lobby.tables.play.notices import Kind
from lobby.tables.play.snapshot import Snapshot


def why_not_offered(table: Snapshot, seat: int | None) -> str | None:
    """A rated match is a listed one among people."""
    if seat is None:
        return _("You have no seat at this table.")
    if table.event or table.challenge:
        return _("There are no take-backs in a tournament or a challenge.")
    if registry.catalogue()[table.game_key].kind is not GameKind.TRICKS:
        return _("This game has no take-backs.")
    if table.alone_at(seat) or (table.game.take_backs_among_people and not table.public):
        return None
    return _("At this table a move cannot be taken back, since other people are playing.")


def ask(table_id: str, player_id: str | None, version: int) -> Snapshot:
    """It is done at once if no opponent is a person. `version` keeps a double tap from undoing two moves."""
    with changing(table_id) as locked:
        seat, table = seat_in_play(locked, player_id), locked.table
        if reason := why_not_offered(locked.snapshot, seat.number):
            raise Forbidden(reason)
        del locked.snapshot
        if table.paused:
            raise Conflict(_("The match is paused."))
        if version > table.version or any(version <= then for *_what, then in locked.deals[-1].take_backs):
            raise Conflict(_("The game has moved on since then."))
        _last_choice(locked, seat)
        retake_seat(locked, seat)
        if not locked.taking_back:
            table.take_back = [table.version, seat.number]
        elif locked.taking_back[0] != seat.number:
            raise Conflict(_("Someone else has asked for a take-back."))
        _grant_if_agreed(locked)
    return locked.snapshot


def answer(table_id: str, player_id: str | None, *, agree: bool) -> Snapshot:
    """An opponent agrees or refuses, or the one who asked withdraws. Any move also ends the request."""
    with changing(table_id) as locked:
        seat, table = seat_in_play(locked, player_id), locked.table
        if not locked.taking_back:
            raise Conflict(_("Nobody is asking for a take-back."))
        opposed = seat in _opponents(locked)
        if not opposed and (agree or seat.number != locked.taking_back[0]):
            raise Forbidden(_("Only the opponents can answer a request for a take-back."))
        if agree:
            table.take_back = [table.version, *dict.fromkeys((*locked.taking_back, seat.number))]
            _grant_if_agreed(locked)
        else:
            table.take_back = None
            if opposed:
                notices.add(locked, Kind.TAKE_BACK_REFUSED, player_id)
    return locked.snapshot


def _opponents(locked: LockedTable) -> list[Seat]:
    sides = [position.side for position in locked.game.positions(locked.table.options)]
    asker = locked.taking_back[0]
    return [seat for seat in locked.people if sides[seat.number] != sides[asker] and seat.cover != Cover.SEAT]


def _grant_if_agreed(locked: LockedTable) -> None:
    if any(seat.number not in locked.taking_back for seat in _opponents(locked)):
        return
    table, deal, asker = locked.table, locked.deals[-1], locked.seats[locked.taking_back[0]]
    kept = _last_choice(locked, asker)
    deal.take_backs = [*deal.take_backs, [kept, asker.number, table.version]]
    deal.save(update_fields=["take_backs"])
    table.take_back, table.aided = None, True
    match.rewrite(locked, locked.played[-1].actions[:kept])
    notices.add(locked, Kind.TOOK_BACK, asker.player_id)


def _last_choice(locked: LockedTable, seat: Seat) -> int:
    """The position of this person's last move, passing over any that was forced. Raises Conflict."""
    game, deal = locked.game, locked.played[-1]
    states = records.states(game, deal.setup, deal.actions)
    made = locked.deals[-1].actions.filter(author=Author.PERSON).values_list("position", "seat")
    for at, mover in reversed(made):
        stood_in = locked.seats[mover].computer and game.stand_ins(states[at]).get(seat.number) == mover
        if (mover == seat.number or stood_in) and len(game.legal(states[at])[mover]) > 1:
            return int(at)
    raise Conflict(_("You have no move to take back in this deal."))
