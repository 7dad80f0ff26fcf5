"""Removing a person from the site. Their seats and entries stay, as a former player's."""

from contextlib import suppress

from django.contrib.admin.models import LogEntry
from django.utils import timezone

from lobby.accounts.admission import dismiss, require_welcome
from lobby.accounts.models import Player
from lobby.core.database import all_or_nothing
from lobby.core.refusals import Conflict, NotFound
from lobby.profile import player_locks
from lobby.series import posts
from lobby.tables.models import OPEN, Status
from lobby.tables.play import locking
from lobby.tables.seats import seating
from lobby.tournaments import entering, organisers, organising
from lobby.tournaments import locking as tournament_locking
from lobby.tournaments.listings import involving


def delete(player: Player) -> None:
    """All or nothing. Open matches and tournaments are left first, at the usual cost."""
    with all_or_nothing():
        held = player_locks.hold(player)
        if held is None:
            return
        require_welcome(held)
        tournaments = player_locks.ids_of(involving(held.pk))
        posts.leave_all(held.pk)
        for tournament_id in player_locks.ids_of(involving(held.pk).filter(status__in=OPEN)):
            with suppress(NotFound, Conflict):
                _leave_tournament(tournament_id, held)
        tables = player_locks.ids_of(player_locks.tables_of(held).filter(status__in=OPEN))
        for table_id in list(held.seats.filter(table__status__in=OPEN).values_list("table", flat=True)):
            seating.leave(table_id, held.pk)
        player_locks.outdate_closed_tables(held)
        LogEntry.objects.filter(object_id=held.pk).update(object_repr="Former player")
        dismiss(held.pk)
        held.delete()
        for table_id in tables:
            with locking.changing(table_id) as locked:
                locked.relist = True
        tournament_locking.outdate(tournaments)


def _leave_tournament(tournament_id: str, player: Player) -> None:
    """One that they alone organise goes on by itself, unless it is waiting for them to start it."""
    if player.memberships.filter(tournament=tournament_id).exists():
        entering.withdraw(tournament_id, player.pk)
    if tournament_locking.read(tournament_id).organiser_ids - {player.pk}:
        organisers.dismiss(tournament_id, player.pk)
        return
    with tournament_locking.changing(tournament_id) as tournament:
        if not tournament.is_organised_by(player.pk):
            return
        if tournament.status == Status.WAITING and not tournament.starts_at:
            organising.call_off(tournament)
        elif tournament.paused:
            tournament.paused, tournament.due_at = False, timezone.now()
