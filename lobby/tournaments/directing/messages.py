"""Announcements to the tables, and their calls for the director."""

from dataclasses import dataclass
from datetime import datetime, timedelta
from functools import partial

from django.db import transaction
from django.db.models import Q
from django.utils import timezone
from django.utils.translation import gettext as _

from lobby.core import hub
from lobby.core.plaintext import clean_text
from lobby.core.refusals import Forbidden, Invalid, TooMany
from lobby.tables.models import Seat
from lobby.tournaments import locking, organising
from lobby.tournaments.models import Announcement, Meeting, Tournament, Trouble

TEXT_LIMIT = 200
MOST_ANNOUNCEMENTS = 1000
LISTED = 10
FRESH = timedelta(minutes=15)
"""For so long, an announcement is shown to whoever opens a table."""


@dataclass(frozen=True)
class Announced:
    id: int
    text: str
    at: datetime
    table_id: str | None
    """Set if it is for one table's players only."""


@dataclass(frozen=True)
class Noticeboard:
    """What all of a tournament's tables are told, read once for them all."""

    announcements: tuple[Announced, ...]
    calls: dict[str, int]
    """The number of each table that is waiting for the director, by its id."""
    organisers: frozenset[str]


def topic(tournament_id: str) -> str:
    return f"directing.{tournament_id}"


def announce(tournament_id: str, player_id: str | None, typed: str, table: int | None = None) -> Tournament:
    """To everyone, or to the players at one table of the latest round."""
    with organising.as_organiser(tournament_id, player_id) as tournament:
        if not (text := clean_text(typed, TEXT_LIMIT)):
            raise Invalid(_("Write the announcement first."))
        if tournament.announcements.count() >= MOST_ANNOUNCEMENTS:
            raise TooMany(
                _("A tournament has at most %(most)s announcements.") % {"most": MOST_ANNOUNCEMENTS}
            )
        meeting = None if table is None else organising.meeting_numbered(tournament, table)
        tournament.announcements.create(meeting=meeting, text=text)
        _tell_tables(tournament)
    return tournament


def call(tournament_id: str, player_id: str | None, trouble: str | None) -> Tournament:
    """From the player's table in the latest round. None takes the call back. A repeat keeps its turn."""
    with locking.changing(tournament_id) as tournament:
        if (seat := seat_in_round(tournament, player_id)) is None:
            raise Forbidden(_("You have no seat in this round."))
        meeting = seat.table.meeting
        if trouble is None:
            meeting.called_at, meeting.called_for, meeting.called_by = None, "", None
        elif trouble in Trouble.values:
            meeting.called_at = meeting.called_at or timezone.now()
            meeting.called_for, meeting.called_by = trouble, seat.number
        else:
            raise Invalid(_("The reason must be one of: %(all)s.") % {"all": ", ".join(Trouble.values)})
        meeting.save(update_fields=["called_at", "called_for", "called_by"])
        _tell_tables(tournament)
    return tournament


def answer(
    tournament_id: str, player_id: str | None, table: int, round_number: int | None = None
) -> Tournament:
    """Mark a table's call as dealt with."""
    with organising.as_organiser(tournament_id, player_id) as tournament:
        meeting = organising.meeting_numbered(tournament, table, round_number)
        Meeting.objects.filter(pk=meeting.pk).update(called_at=None, called_for="", called_by=None)
        _tell_tables(tournament)
    return tournament


def seat_in_round(tournament: Tournament, player_id: str | None) -> Seat | None:
    seats = Seat.objects.filter(table__meeting__tournament=tournament, table__meeting__round=tournament.round)
    return seats.filter(player=player_id).select_related("table__meeting").first() if player_id else None


def _tell_tables(tournament: Tournament) -> None:
    transaction.on_commit(partial(hub.publish, topic(tournament.id)))


def announcements(tournament: Tournament, table_id: str | None = None) -> tuple[Announced, ...]:
    """The latest first: those to everyone, and any to this table."""
    rows = tournament.announcements.filter(Q(meeting=None) | Q(meeting__table__in=[table_id])).order_by("-pk")
    return tuple(Announced(*row) for row in rows.values_list(*_COLUMNS)[:LISTED])


def noticeboard(tournament_id: str) -> Noticeboard:
    fresh = Announcement.objects.filter(tournament=tournament_id, created_at__gt=timezone.now() - FRESH)
    calling = Meeting.objects.filter(tournament=tournament_id, called_at__isnull=False).order_by("called_at")
    calls = dict(calling.values_list("table", "number"))
    return Noticeboard(
        tuple(Announced(*row) for row in fresh.values_list(*_COLUMNS)),
        calls,
        locking.read(tournament_id).organiser_ids if calls else frozenset(),
    )


_COLUMNS = ("pk", "text", "created_at", "meeting__table")
