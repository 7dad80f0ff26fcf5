"""One person's go at a challenge: a sealed table, and what is noted of it when it ends."""

from collections.abc import Iterable, Sequence
from typing import Any

from django.db.models import Exists, OuterRef
from django.utils import timezone
from django.utils.translation import gettext as _

from lobby.accounts.models import Player
from lobby.challenges import ranking
from lobby.challenges.models import Attempt, Challenge, Progress
from lobby.core.database import all_or_nothing
from lobby.core.refusals import Conflict
from lobby.review import computer_plays
from lobby.tables.models import Deal, Ending, Table
from lobby.tables.play import locking, match
from lobby.tables.play.locked_table import LockedTable
from lobby.tables.seats import seating


def own(challenge: Challenge, player_id: str | None) -> Attempt | None:
    return challenge.attempts.filter(player=player_id).select_related("player").first() if player_id else None


@all_or_nothing()
def begin(challenge: Challenge, player: Player, *, scripted: bool = False) -> str:
    """The id of this player's one table, which has been dealt."""
    # The lock keeps two tabs from making two tables.
    Player.objects.select_for_update(no_key=True).filter(pk=player.pk).first()
    if attempt := own(challenge, player.id):
        if attempt.original:
            raise Conflict(_("You set this score, so you have played these deals."))
        return attempt.table_id
    table = seating.empty_table(
        challenge.room,
        None,
        public=False,
        options=challenge.options,
        boards=challenge.boards,
        challenge=challenge.id,
        sealed=True,
        spectators=False,
    )
    on_time = challenge.day == timezone.localdate()
    Attempt.objects.create(
        challenge=challenge, player=player, table=table, day=challenge.day if on_time else None
    )
    with locking.changing(table.id) as locked:
        seating.occupy(locked, locked.seats[challenge.seat], player, scripted)
        match.begin(locked)
    computer_plays.find_or_queue(ranking.computers_deals(challenge), always=challenge.day is not None)
    return table.id


def match_ending(locked: LockedTable, **_signal: Any) -> None:
    table = locked.table
    if not table.challenge:
        return
    played_out = table.ending in (Ending.POINTS, Ending.DRAW)
    [seat] = [seat.number for seat in locked.seats if not seat.computer]
    results = results_of(table, [deal for deal in locked.deals if deal.scores is not None], seat)
    progress = Progress.FINISHED if played_out else Progress.GIVEN_UP
    if Attempt.objects.filter(table=table).update(progress=progress, results=results, unranked=True):
        ranking.changed(table.challenge)


def results_of(table: Table, deals: Iterable[Deal], seat: int) -> list[int]:
    return [table.rules.result(deal.scores or (), seat) for deal in deals]


def scored_deals(table: Table) -> Sequence[Deal]:
    """Those that count, in order."""
    deals = table.deals.filter(scores__isnull=False)
    return [deal for deal in deals if not table.rules.course.thrown_in(deal.scores or ())]


def merge(guest: Player, into: Player) -> None:
    """Where both have an attempt, the one begun first stands: the other knew the cards, or could have."""
    shared = guest.attempts.filter(Exists(into.attempts.filter(challenge=OuterRef("challenge"))))
    for guests in shared.order_by("challenge"):
        later = max(
            guests, into.attempts.get(challenge=guests.challenge_id), key=lambda each: each.started_at
        )
        if later.progress == Progress.PLAYING:
            seating.leave(later.table_id, later.player_id)
        later.delete()
        ranking.changed(guests.challenge_id)
