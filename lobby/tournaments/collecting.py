"""Taking the results from tables that have finished. Needs the tournament locked."""

from django.db.models import Prefetch

from lobby.core import prepared
from lobby.tables.models import Deal, Seat, Status, Table
from lobby.tables.play import absences, round_clock
from lobby.tournaments import field
from lobby.tournaments.models import ON_SET_BOARDS, Exit, Format, Meeting, Tournament


def collect(tournament: Tournament, meetings: list[Meeting]) -> None:
    """Store each outcome, and withdraw those who missed their match."""
    game, sides = tournament.rules, tournament.sides
    tables = Table.objects.prefetch_related(
        Prefetch("deals", Deal.objects.filter(scores__isnull=False).only("table", "scores")), "seats"
    ).in_bulk([meeting.table_id for meeting in meetings])
    nobodys = {None, *field.computers(tournament)}
    # A knockout that goes on needs somebody from a table that was closed, and takes the totals as they stood.
    needs_all = tournament.format == Format.KNOCKOUT and tournament.status == Status.PLAYING
    board_by_board = tournament.gentle and tournament.format in ON_SET_BOARDS
    covered = absences.mostly_covered(list(tables.values())) if board_by_board else {}
    for meeting in meetings:
        table = tables[meeting.table_id]
        meeting.void = table.status == Status.ABANDONED and not needs_all
        meeting.totals = [table.totals[seats[0]] for seats in sides]
        places = table.seat_places
        meeting.places = [places[seats[0]] for seats in sides]
        meeting.results = [
            [game.result(deal.scores or (), seats[0]) for seats in sides] for deal in table.deals.all()
        ]
        meeting.offender = next((side for side, seats in enumerate(sides) if table.ended_by in seats), None)
        stayed = {seat.number for seat in table.seats.all() if not seat.computer and not seat.exit}
        people = {seat.number for seat in table.seats.all() if not seat.computer}
        unmanned = [
            side for side, seats in enumerate(sides) if tournament.by_teams and people.isdisjoint(seats)
        ]
        meeting.absent = [
            side
            for side, one in enumerate(meeting.lineup)
            if one not in nobodys and side not in unmanned and stayed.isdisjoint(sides[side])
        ]
        meeting.unmanned, meeting.covered = unmanned or None, covered.get(table.pk)
        meeting.slow = round_clock.slow_sides(table) if table.out_of_time else None
    columns = "totals", "results", "places", "offender", "absent", "void", "covered", "slow", "unmanned"
    prepared.update(meetings, *columns)
    _withdraw_absentees(tournament, list(tables))


def _withdraw_absentees(tournament: Tournament, tables: list[str]) -> None:
    # With a round still to play, leaving a match costs only that match.
    last_chance = tournament.format == Format.KNOCKOUT or tournament.round == tournament.rounds
    for exit in (Exit.NO_SHOW, Exit.LEFT) if last_chance else (Exit.NO_SHOW,):
        missed = Seat.objects.filter(table__in=tables, exit=exit).values("player")
        going = field.present(tournament).filter(player__in=missed)
        if exit == Exit.NO_SHOW and tournament.forgives_a_round:
            before = Seat.objects.filter(
                table__event=tournament.id, table__meeting__round=tournament.round - 1
            )
            going = going.filter(player__in=before.filter(exit=exit).values("player"))
        going.update(exit=exit)
