"""A table's rows, loaded together."""

from functools import cached_property, lru_cache
from typing import Any

from django.db.models import Model
from django.utils import timezone
from django.utils.translation import gettext as _

from games.shuffles import commitment
from lobby.accounts.models import Player
from lobby.core import prepared
from lobby.core.refusals import Forbidden
from lobby.tables.models import Seat, Status, Table
from lobby.tables.play import control, next_match, notices, replays
from lobby.tables.play.snapshot import Sitter, Snapshot

_seats_at = prepared.Select(lambda key: Seat.objects.filter(table=key).defer("player__created_at"), "player")


class LockedTable:
    """Change `table` and `seats` in place; `save` writes what differs.

    `locking.changing` holds its lock. Anyone else may build one only for its `snapshot`, or for a new table.
    """

    def __init__(self, table: Table, new_seats: list[Seat] | None = None) -> None:
        """With `new_seats`, the table is not in the database yet."""
        self.table = table
        self.game = table.rules
        self.now = timezone.now()
        self.seats = new_seats or _seats_at(table.id)
        self.deals, self.played = ([], []) if new_seats else replays.deals_of(table)
        self.relist = False
        """The room's list is stale for a reason that these rows do not show."""
        self.quiet = False
        """Nothing that anyone sees has changed, so there is no new revision and no news."""
        self._loaded = [] if new_seats else [(row, _columns(row)) for row in (table, *self.seats)]

    @cached_property
    def state(self) -> Any:
        return replays.state_of(self.game, self.played[-1])

    @property
    def people(self) -> list[Seat]:
        return [seat for seat in self.seats if seat.player_id]

    @property
    def taking_back(self) -> list[int]:
        """The seat that asks for a take-back, then those that agree. A move ends the request."""
        asked = self.table.take_back
        return asked[1:] if asked and asked[0] == self.table.version else []

    def find_seat(self, player_id: str | None) -> Seat | None:
        return next((seat for seat in self.people if seat.player_id == player_id), None)

    def seat_of(self, player_id: str | None) -> Seat:
        if seat := self.find_seat(player_id):
            return seat
        raise Forbidden(_("You have no seat at this table."))

    def require_still_in(self, seat: Seat) -> None:
        if seat.exit == "removed":
            raise Forbidden(_("The organiser has removed you from this tournament."))
        if seat.exit:
            raise Forbidden(_("You withdrew from the tournament, so the computer finishes this match."))

    def choosers(self) -> dict[int, Seat]:
        """For each seat to move, the seat of whoever chooses for it."""
        return {
            mover: control.chooser(self.game, self.state, self.seats, mover)
            for mover in self.game.legal(self.state)
        }

    def listing(self) -> tuple[object, ...]:
        """What a room's list shows of this table. The number of deals comes last."""
        table, players = self.table, [seat.player_id for seat in self.seats]
        return table.status, table.set_aside, table.spectators, table.open_seats, players, len(self.deals)

    def save(self) -> None:
        if self.deals and not self.deals[-1].pk:
            self.deals[-1].save()
        for row, before in self._loaded:
            now = vars(row)
            if changed := [name for name, value in before.items() if value != now[name]]:
                prepared.update([row], *changed)

    def _unseated(self) -> dict[str, str]:
        told = notices.parse(self.table.notices)
        named = {self.table.host_id, *(notice.player for notice in told)}
        absent = [pk for pk in named if pk and not self.find_seat(pk)]
        return dict(Player.objects.filter(pk__in=absent).values_list("pk", "name"))

    @cached_property
    def snapshot(self) -> Snapshot:
        """Read it only once every change has been made."""
        table = self.table
        return Snapshot(
            id=table.id,
            game_key=table.game,
            room=table.room.slug,
            room_name=table.room.name,
            public=table.public,
            options=table.options,
            host=table.host_id,
            status=table.status,
            version=table.version,
            revision=table.revision,
            spectators=table.spectators,
            open_seats=table.open_seats,
            rematch=table.rematch_id,
            next_match=next_match.after(table),
            notices=table.notices,
            unseated=self._unseated() if table.status == Status.WAITING else {},
            event=table.event,
            sealed=table.sealed,
            onlookers=table.onlookers or [],
            set_boards=table.boards_id is not None,
            pausable=table.pausable,
            paused=table.paused,
            set_aside=table.set_aside,
            deadline=table.deadline.timestamp() if table.deadline else None,
            ends_at=table.ends_at.timestamp() if table.ends_at else None,
            out_of_time=table.out_of_time,
            extended=table.extended,
            totals=table.totals,
            winners=table.winners,
            places=list(table.seat_places) if table.status == Status.FINISHED else [],
            ending=table.ending,
            ended_by=table.ended_by,
            scores=[deal.scores for deal in self.deals if deal.scores is not None],
            hash=_hash(self.deals[-1].secret if self.deals else ""),
            next_hash=_hash(table.next_secret),
            seats=tuple(map(_sitter, self.seats)),
            deals=_latest(self.played),
            challenge=table.challenge,
            between_deals=table.between_deals,
            taking_back=self.taking_back,
            take_backs=len(self.deals[-1].take_backs) if self.deals else 0,
            aided=table.aided,
            stands_as_a_score=table.stands_as_a_score,
            facts=[deal.facts for deal in self.deals if deal.scores is not None]
            if self.game.headline
            else [],
        )


def _latest(played: list[replays.Played]) -> tuple[replays.Played, ...]:
    first = max(0, len(played) - 2)
    while first and not played[first].actions:
        first -= 1
    return tuple(played[first:])


@lru_cache(maxsize=8192)
def _hash(secret: str) -> str:
    return secret and commitment(secret)


def _columns(row: Model) -> dict[str, object]:
    return {
        name: value.copy() if type(value) in (list, dict) else value
        for name, value in vars(row).items()
        if name != "_state"
    }


def _sitter(seat: Seat) -> Sitter:
    return Sitter(
        number=seat.number,
        player=seat.player_id,
        name=seat.player.name if seat.player else "",
        computer=seat.computer,
        computer_number=seat.computer_number,
        ready=seat.ready,
        stands_in=seat.stands_in,
        cover=seat.cover,
        away=seat.away_since is not None,
        wants_pause=seat.wants_pause,
        kept_for=seat.kept_for.name if seat.kept_for else "",
        first_deal=seat.first_deal,
        missed=seat.missed,
        exit=seat.exit,
        warned=seat.warned,
        scripted=seat.scripted,
        face=seat.player.face if seat.player else "",
    )
