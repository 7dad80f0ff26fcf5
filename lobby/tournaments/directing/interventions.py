"""What a director does at a table in play: adding time, and watching."""

from django.utils.translation import gettext as _

from lobby.core.refusals import Conflict, Forbidden, Invalid
from lobby.tables.models import Status
from lobby.tables.seats import events
from lobby.tournaments import entering, field, locking, organising
from lobby.tournaments.models import ON_SET_BOARDS, Tournament

MOST_MINUTES = 60


def add_time(tournament_id: str, player_id: str | None, minutes: int, table: int | None = None) -> Tournament:
    """At one table, or at all that are playing. Under a strict clock it goes to the move in hand.

    Each table is a transaction of its own, since no move can be made on SQLite while one is open.
    """
    tournament = locking.read(tournament_id)
    organising.require_organiser(tournament, player_id)
    if not 1 <= minutes <= MOST_MINUTES:
        raise Invalid(_("Add from 1 to %(most)s minutes.") % {"most": MOST_MINUTES})
    playing = tournament.meetings.filter(round=tournament.round, table__status=Status.PLAYING)
    if table is not None:
        playing = playing.filter(pk=organising.meeting_numbered(tournament, table).pk)
    if not sum(events.add_time(table_id, minutes) for table_id in playing.values_list("table", flat=True)):
        raise Conflict(_("No clock is running there, so no time was added."))
    with locking.changing(tournament_id) as changed:
        return changed


def watch(tournament_id: str, player_id: str | None, table: int) -> str:
    """The id of the table, which this organiser may now open as a spectator."""
    with organising.as_organiser(tournament_id, player_id) as tournament:
        meeting = organising.meeting_numbered(tournament, table)
        if meeting.table is None:
            raise Conflict(_("That table is still being seated."))
        if meeting.table.sealed:
            assert player_id
            if not tournament.organisers_watch:
                raise Forbidden(
                    _("This tournament did not say before the start that its organisers may watch.")
                )
            if is_playing(tournament, player_id):
                raise Forbidden(_("You are playing, so you cannot watch another table."))
            if not entering.has_seen_boards(tournament, player_id):
                tournament.sightings.create(round=tournament.round, player_id=player_id)
            events.let_watch(meeting.table.pk, player_id)
    return meeting.table.pk


def is_playing(tournament: Tournament, player_id: str | None) -> bool:
    """In a sealed round: still in the draw, or with a seat in the round all the same."""
    if tournament.format not in ON_SET_BOARDS:
        return False
    drawn = field.present(tournament).filter(player=player_id).exclude(entrant__slot=None)
    seated = tournament.meetings.filter(round=tournament.round, table__seats__player=player_id)
    return drawn.exists() or seated.exists()
