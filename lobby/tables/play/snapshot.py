"""A table at one revision, as it travels between processes. It holds every hand: see `screen` for viewers."""

import json
from dataclasses import dataclass
from functools import cached_property
from operator import attrgetter
from typing import Any, NamedTuple

from games import registry
from games.protocol import AnyGame, Options, Setup
from lobby.accounts.names import shown_names, with_computers
from lobby.tables.models import Status
from lobby.tables.play.next_match import NextMatch
from lobby.tables.play.replays import Played, state_of


class Sitter(NamedTuple):
    number: int
    player: str | None
    name: str
    computer: str
    computer_number: int | None
    ready: bool
    stands_in: bool
    cover: str
    away: bool
    wants_pause: bool
    kept_for: str
    """The name of the one for whom this free seat waits."""
    first_deal: int
    missed: int
    exit: str
    warned: bool
    scripted: bool
    face: str


@dataclass(frozen=True)
class Snapshot:
    id: str
    game_key: str
    room: str
    room_name: str
    public: bool
    options: Options
    host: str | None
    status: str
    version: int
    revision: int
    spectators: bool
    open_seats: bool
    rematch: str | None
    next_match: NextMatch | None
    notices: str
    """As stored. See `notices.parse`."""
    unseated: dict[str, str]
    """Before the start, the names of those whom the notices speak of, and of a host who has yet to sit."""
    event: str
    sealed: bool
    onlookers: list[str]
    set_boards: bool
    pausable: bool
    paused: bool
    set_aside: bool
    deadline: float | None
    ends_at: float | None
    """Set for a gentle clock."""
    out_of_time: bool
    extended: bool
    totals: list[int]
    winners: list[int]
    places: list[int]
    """Per seat, once the match is finished."""
    ending: str
    ended_by: int | None
    scores: list[list[int]]
    """Of each finished deal, by seat."""
    hash: str
    """Of the current deal's secret; empty for a set board."""
    next_hash: str
    seats: tuple[Sitter, ...]
    deals: tuple[Played, ...]
    """The deal before, if any, and the current one. After deals with no move, the one before them too."""
    challenge: str
    between_deals: bool
    taking_back: list[int]
    """The seat that asks for a take-back, then those that agree."""
    take_backs: int
    """In the current deal."""
    aided: bool
    stands_as_a_score: bool
    facts: list[dict[str, Any]]
    """Of each finished deal, if the game has a `headline`."""

    @property
    def game(self) -> AnyGame:
        return registry.get(self.game_key)

    @cached_property
    def state(self) -> Any:
        return state_of(self.game, self.deals[-1]) if self.deals else None

    @cached_property
    def previous_state(self) -> Any:
        return state_of(self.game, self.deals[-2]) if len(self.deals) > 1 else None

    @cached_property
    def turn(self) -> tuple[int, ...]:
        return tuple(sorted(self.game.legal(self.state))) if self.status == Status.PLAYING else ()

    @property
    def setting(self) -> object:
        """All that an ordinary move leaves as it was."""
        return _SETTING(self), self.deals and self.deals[-1].number

    @property
    def names(self) -> tuple[str, ...]:
        """Per seat, as a browser shows them."""
        return shown_names(self._called, None if self.event else self.challenge or self.id)

    def names_for(self, seat: int) -> tuple[str, ...]:
        """A program knows the computers by their numbers."""
        return with_computers(self._called) if self.seats[seat].scripted else self.names

    @property
    def _called(self) -> list[str | int | None]:
        return [seat.computer_number if seat.computer else seat.name for seat in self.seats]

    def alone_at(self, seat: int) -> bool:
        """Someone whose seat the computer is covering still counts as a person: they may come back."""
        return all(other.computer for other in self.seats if other.number != seat)

    def seat_of(self, player_id: str | None) -> int | None:
        for seat in self.seats if player_id else ():
            if seat.player == player_id:
                return seat.number
        return None

    def __str__(self) -> str:
        """As it goes to other processes, for `parse`."""
        return json.dumps(self, default=_fields, separators=(",", ":"))

    @classmethod
    def parse(cls, text: str) -> "Snapshot":
        data = json.loads(text)
        data["seats"] = tuple(Sitter(*seat) for seat in data["seats"])
        data["deals"] = tuple(_played(**deal) for deal in data["deals"])
        data["next_match"] = data["next_match"] and NextMatch(*data["next_match"])
        return cls(**data)


_IN_PLAY = ("version", "revision", "deadline", "deals")
_SETTING = attrgetter(*(name for name in Snapshot.__dataclass_fields__ if name not in _IN_PLAY))


def _fields(value: Any) -> dict[str, Any]:
    return {name: getattr(value, name) for name in value.__dataclass_fields__}


def _played(number: int, setup: dict[str, Any], actions: list[Any], **rest: Any) -> Played:
    setup["hands"] = tuple(map(tuple, setup["hands"]))
    return Played(number, Setup(**setup), tuple(map(tuple, actions)), **rest)
