"""Making a guest's games those of the account that they have signed in to."""

from functools import partial
from typing import Any

from django.db import transaction
from django.db.models import F, ForeignObjectRel, Q
from django.utils import timezone
from django.utils.translation import gettext as _

from lobby.accounts.admission import dismiss, require_welcome
from lobby.accounts.models import Account, Player
from lobby.challenges import attempts
from lobby.chat import messages
from lobby.chat.models import Message
from lobby.core import hub
from lobby.core.database import all_or_nothing
from lobby.core.refusals import Conflict
from lobby.profile import player_locks
from lobby.records import merging as records
from lobby.series import posts
from lobby.tables.models import OPEN, Cover, Seat, Status, Table
from lobby.tables.play import locking
from lobby.tables.seats import seating
from lobby.tournaments import entering
from lobby.tournaments import locking as tournament_locking
from lobby.tournaments.listings import involving
from lobby.tournaments.models import Exit, Member

BY_RECORDS = {"records.Result.player", "records.Encounter.player", "records.Encounter.other"}
LEFT_BEHIND = {
    # The account has its own.
    "accounts.Account.player",
    "records.Name.player",
    # It was made without the password.
    "accounts.Arrival.player",
    # Added to the account's by `records.merge`.
    "records.Summary.player",
    # These stand for open sockets, which close.
    "tables.Connection.player",
    "chat.Visit.player",
}


def relations() -> dict[str, Any]:
    """Every column that points at a player, by `app.Model.field`."""
    found = Player._meta.get_fields(include_hidden=True)
    fields = [each.field for each in found if isinstance(each, ForeignObjectRel)]
    return {f"{field.model._meta.label}.{field.name}": field for field in fields}


def merge(guest: Player, into: Player) -> None:
    """All or nothing. An account is never merged. Raises Forbidden for a ban, and Conflict for a clash."""
    with all_or_nothing():
        held = player_locks.hold(guest)
        if held is None or held == into or Account.objects.filter(player=held).exists():
            return
        require_welcome(held)
        require_welcome(Player.objects.select_for_update(no_key=True).get(pk=into.pk))
        _require_apart(held, into)
        tournaments = player_locks.ids_of(involving(held.pk))
        for member in held.memberships.filter(tournament__members__player=into):
            _keep_one_entry(member, into.memberships.get(tournament=member.tournament_id))
        attempts.merge(held, into)
        for table_id in player_locks.ids_of(player_locks.tables_of(held).filter(status__in=OPEN)):
            _hand_over_open_table(table_id, held, into)
        _prepare_closed_tables(held, into)
        for table_id in Message.objects.filter(author=held).values_list("table", flat=True).distinct():
            transaction.on_commit(partial(hub.publish, messages.topic(table_id)))
        # Whoever used this browser before may have made a link, which must not open the account.
        held.handovers.update(expires_at=timezone.now())
        posts.merge(held.pk, into.pk)
        for label, field in relations().items():
            if label not in LEFT_BEHIND | BY_RECORDS:
                field.model._base_manager.filter(**{field.name: held}).update(**{field.name: into})
        records.merge(held, into)
        tournament_locking.outdate(tournaments)
        dismiss(held.pk)
        held.delete()


def _require_apart(guest: Player, into: Player) -> None:
    """One player must not come by two hands of a live deal, or by a board that they have still to play."""
    playing = guest.seats.filter(table__status=Status.PLAYING).exclude(cover=Cover.SEAT)
    if playing.filter(table__seats__player=into).exists():
        raise Conflict(_("This guest and that account are playing at one table. Finish or leave it first."))
    (mine, entered), (theirs, also_entered) = _events(guest), _events(into)
    if mine & (theirs | also_entered) or theirs & entered:
        raise _both_in_a_tournament()


def _events(player: Player) -> tuple[set[str], set[str]]:
    """The tournaments whose current round the player has sat in or seen, and those that they are still in."""
    seats = player.seats.filter(Q(table__sealed=True) | Q(table__status=Status.PLAYING))
    entries = player.memberships.filter(exit=Exit.NONE, tournament__status=Status.PLAYING)
    seated = set(seats.exclude(table__event="").values_list("table__event", flat=True))
    watched = player.sightings.filter(round=F("tournament__round"), tournament__round_ended_at=None)
    return seated | set(watched.values_list("tournament", flat=True)), set(
        entries.values_list("tournament", flat=True)
    )


def _both_in_a_tournament() -> Conflict:
    return Conflict(
        _("This guest and that account are in one tournament. Withdraw one, and wait for the round to end.")
    )


def _keep_one_entry(guests: Member, own: Member) -> None:
    """The account's, unless it has dropped out and the guest plays on. An organiser's removal stands."""
    is_open = own.tournament.status in OPEN
    spare = own if is_open and own.exit in (Exit.WITHDREW, Exit.NO_SHOW) and not guests.exit else guests
    if is_open and not spare.exit:
        if spare.entrant.slot is not None:
            raise _both_in_a_tournament()
        entering.take_out(spare, Exit.WITHDREW)
    else:
        spare.player = None
        spare.save(update_fields=["player"])


def _hand_over_open_table(table_id: str, guest: Player, into: Player) -> None:
    with locking.changing(table_id) as locked:
        table, seat, own = locked.table, locked.find_seat(guest.pk), locked.find_seat(into.pk)
        locked.relist = True
        if table.host_id == guest.pk:
            table.host_id = into.pk
        table.next_randomness = _credited(table, guest, into)
        if seat and not own:
            seat.player, seat.away_since = into, seat.away_since or locked.now
        elif seat and table.status == Status.PLAYING:
            seat.player = None
        kept = [each for each in locked.seats if each.kept_for_id in (guest.pk, into.pk)]
        for each in kept:
            each.kept_for = into if each is kept[0] and not (seat or own) else None
    if seat and own and table.status == Status.WAITING:
        seating.leave(table_id, guest.pk)


def _prepare_closed_tables(guest: Player, into: Player) -> None:
    """Where both sat, the guest's seat becomes a former player's. Play again inherits the randomness."""
    player_locks.outdate_closed_tables(guest)
    tables = list(player_locks.tables_of(guest).exclude(next_randomness=[]).only("next_randomness"))
    for table in tables:
        table.next_randomness = _credited(table, guest, into)
    Table.objects.bulk_update(tables, ["next_randomness"], batch_size=200)
    guest.seats.filter(table__in=Seat.objects.filter(player=into).values("table")).update(player=None)


def _credited(table: Table, guest: Player, into: Player) -> list[list[str]]:
    return [[into.pk if player == guest.pk else player, value] for player, value in table.next_randomness]
