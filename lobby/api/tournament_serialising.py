"""A tournament's reports in the API's shapes. Results come only from `reports`, which keeps the secrets."""

from typing import Any

from django.http import HttpRequest

from lobby.api import tournament_shapes as shapes
from lobby.api.auth import viewer_id
from lobby.core.links import link_to
from lobby.tables.models import Seat, Status
from lobby.tournaments import director, entering, reports
from lobby.tournaments.directing import messages
from lobby.tournaments.directing.floor import Floor
from lobby.tournaments.models import PUT_OUT, Tournament

SAME_NAME = (
    "id",
    "game",
    "name",
    "format",
    "status",
    "rounds",
    "round",
    "options",
    "public",
    "starts_at",
    "timing",
    "organisers_watch",
    "round_robin",
)


def summary(request: HttpRequest, tournament: Tournament) -> shapes.Summary:
    viewer = viewer_id(request)
    return shapes.Summary(
        **{name: getattr(tournament, name) for name in SAME_NAME},
        url=link_to(request, tournament.get_absolute_url()).url,
        scored_by=tournament.scored_by or None,
        set_boards=tournament.set_boards_id is not None,
        organising=tournament.is_organised_by(viewer),
        round_minutes=tournament.minutes_a_round if tournament.gentle else None,
    )


def shown(request: HttpRequest, tournament: Tournament) -> shapes.Tournament:
    viewer = viewer_id(request)
    seat = messages.seat_in_round(tournament, viewer) if tournament.round else None
    return shapes.Tournament(
        **dict(summary(request, tournament)),
        tables=reports.table_ids(tournament),
        my_table=reports.my_table(tournament, viewer),
        standings=[_standing(each) for each in reports.standings(tournament)],
        players=tournament.members.exclude(exit__in=PUT_OUT).count(),
        my_entry=_entry(tournament, viewer),
        movement=str(tournament.movement) or None,
        paused=tournament.paused,
        next_round_at=director.next_round_at(tournament) if tournament.status == Status.PLAYING else None,
        open_boards=len(reports.open_boards(tournament)),
        adjustments=[
            shapes.Adjustment(entrant=each.team.id, round=each.round, amount=each.amount, reason=each.reason)
            for each in reports.adjustments(tournament)
        ],
        rulings=[shapes.Ruling.model_validate(vars(each)) for each in reports.rulings(tournament)],
        announcements=[
            shapes.Announcement(id=each.id, text=each.text, at=each.at, table=each.table_id)
            for each in messages.announcements(tournament, seat.table_id if seat else None)
        ],
        my_seat=_sitting(seat) if seat else None,
    )


def pairing(table: reports.Pairing) -> shapes.Pairing:
    own = {"table": table.table_id, "sides": list(map(_entrant, table.teams))}
    return shapes.Pairing.model_validate(vars(table) | own)


def team_match(match: reports.TeamMatch) -> shapes.TeamMatch:
    own = {"teams": list(map(_entrant, match.teams)), "tables": [table.number for table in match.tables]}
    return shapes.TeamMatch.model_validate(vars(match) | own)


def live(seen: Floor) -> shapes.Floor:
    tables = [
        vars(each) | {"table": each.table_id, "seats": list(map(vars, each.seats))} for each in seen.tables
    ]
    calls = [vars(each) | {"reason": each.trouble} for each in seen.calls]
    own = {"round": seen.tournament.round, "tables": tables, "calls": calls}
    return shapes.Floor.model_validate(vars(seen) | own)


def _sitting(seat: Seat) -> shapes.Sitting:
    meeting = seat.table.meeting
    return shapes.Sitting(
        table=seat.table_id,
        number=meeting.number,
        ends_at=seat.table.ends_at,
        warned=seat.warned,
        called=meeting.called_at is not None,
    )


def line(table: reports.Line) -> shapes.Line:
    own = {"table": table.table_id, "deal": table.deal_number, "sides": list(map(_entrant, table.teams))}
    return shapes.Line.model_validate(vars(table) | own)


def _standing(standing: reports.StandingsRow) -> shapes.Standing:
    return shapes.Standing.model_validate(
        vars(standing) | _entrant(standing.team) | {"place": standing.place}
    )


def _entrant(team: reports.Team) -> dict[str, Any]:
    return {
        "entrant": team.id,
        "name": team.name,
        "computer": team.computer,
        "withdrawn": team.withdrawn,
        "members": [
            {"id": each.member, "name": each.name, "exit": each.exit or None, "side": each.side}
            for each in team.people
        ],
        "number": team.number,
    }


def _entry(tournament: Tournament, player_id: str | None) -> shapes.Entry | None:
    mine = (
        tournament.members.select_related("entrant").filter(player=player_id).first() if player_id else None
    )
    if mine is None:
        return None
    undrawn = mine.entrant.slot is None and not mine.exit and entering.takes_entries(tournament)
    has_room = undrawn and mine.entrant.members.count() < tournament.entrant_size
    return shapes.Entry(
        member=mine.pk,
        entrant=mine.entrant_id,
        exit=mine.exit or None,
        partner_code=mine.entrant.code if has_room else None,
    )
