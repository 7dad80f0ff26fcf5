"""One deal of a game. Nothing here assumes four seats, one pack, tricks or a single mover."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Hashable, Mapping, Sequence
from dataclasses import dataclass, field
from enum import Enum
from random import Random
from typing import Any, Final, Generic, Literal, Protocol, TypeVar

from games.protocol.choices import Choice, choices_in
from games.text import Text

Options = Mapping[str, Any]
Action = tuple[int, str]
"""The seat that chose, and its token."""

ALL_SEEING: Final = "all"
Viewer = int | Literal["all"] | None
"""A seat, None for a spectator, or ALL_SEEING for someone reviewing a deal that has been opened."""

RESERVED_NAMES = frozenset(
    [
        "seats",
        "options",
        "public",
        "spectators",
        "latecomers",
        "stands_in",
        "pausable",
        "paused",
        "set_aside",
        "deal",
        "tournament",
        "board",
        "hash",
        "next_hash",
        "alerts",
        "score_sheet",
        "places",
        "ending",
        "ended_by",
        "rematch",
        "previous",
    ]
)
"""The API puts these beside a view's own fields, so no view may have one."""
DAY = 86_400


class MoveError(ValueError):
    """A refused move, with a reason that a player can read."""

    def __init__(self, reason: Text) -> None:
        super().__init__(reason)
        self.reason = reason


class MalformedMove(MoveError):
    """The token means nothing in this game."""


class IllegalMove(MoveError):
    """The token is well formed, but this seat may not play it now."""


class BadSetup(ValueError):
    """The cards, dealer or options cannot start a deal of this game. The text says why."""


@dataclass(frozen=True)
class Setup:
    """A deal before its first action: the deal record less `game` and `actions`. Holds only JSON values."""

    dealer: int
    hands: tuple[tuple[str, ...], ...]
    options: Options = field(default_factory=dict)
    extras: Mapping[str, Any] = field(default_factory=dict)
    """The record's further keys, such as `vulnerable`, `stock`, `seed` or `carried`."""


@dataclass(frozen=True)
class Option:
    """Something the host chooses. Every game has `deals`, the length of a match, and some have `seats`."""

    key: str
    label: Text
    choices: tuple[tuple[int | str | None, Text], ...]
    default: int | str | None
    house_rule: bool = False
    """Whether any choice but the default leaves a match unrated. Tables mention it only then."""
    needs_shuffles: bool = False
    """Whether set boards, such as a duplicate's, are always played with its default."""


@dataclass(frozen=True)
class Position:
    """A place at the table. Places with the same `side` win and lose together."""

    name: Text
    side: int


@dataclass(frozen=True)
class Window:
    """A short time in which the seats to move must answer. Silence is an answer, and never a timeout."""

    seconds: int
    silence: str
    """The token played for a seat that has not answered in time."""
    resumes_clock: bool = True
    """Whether it interrupts a turn, whose clock then goes on. If not, the next mover gets a whole clock."""
    follows_clock: bool = False
    """Whether it lasts a day at a table with the one-day clock, and has no limit at one with none."""
    head_start: float = 0.0
    """Seconds that computers leave to the people who are asked too."""

    def length(self, clock: int | None) -> int | None:
        """In seconds, at a table with this clock."""
        return clock if self.follows_clock and (clock is None or clock >= DAY) else self.seconds


class Absence(Enum):
    """What it means to leave a match or run out of time."""

    FORFEIT = "forfeit"
    COVER = "cover"


class SeatView(Protocol):
    """All that one seat, or a spectator, may know. A frozen, hashable dataclass with no hidden card in it."""

    @property
    def seat(self) -> int | None: ...

    @property
    def hand(self) -> tuple[str, ...]: ...

    @property
    def legal(self) -> tuple[str, ...]: ...


State = TypeVar("State")
View = TypeVar("View", bound=SeatView)


class Rules(ABC, Generic[State, View]):
    """States are frozen, and scores are whole numbers."""

    @abstractmethod
    def positions(self, options: Options) -> tuple[Position, ...]:
        """The seats, clockwise."""

    @abstractmethod
    def deal(self, number: int, options: Options, previous: Setup | None, rng: Random) -> Setup:
        """Shuffle for deal `number` (from 1) of a match, taking all chance from `rng`.

        What is drawn from `rng` must not depend on `previous`, so that one deal can be checked alone.
        """

    @abstractmethod
    def start(self, setup: Setup) -> State:
        """The state before any action. Raises BadSetup."""

    @abstractmethod
    def parse(self, token: str) -> str:
        """The standard spelling of a token as people type it. Raises MalformedMove."""

    @abstractmethod
    def legal(self, state: State) -> Mapping[int, tuple[str, ...]]:
        """The tokens of each seat that may act now. Empty exactly when the deal is over.

        Each can be played as it stands. Of a verb whose Choice is not `complete`, some will do.
        """

    @abstractmethod
    def apply(self, state: State, seat: int, token: str) -> State:
        """The state after a parsed token. Raises IllegalMove."""

    @abstractmethod
    def view(self, state: State, seat: int | None) -> View:
        """What `seat` may know; None is a spectator."""

    @abstractmethod
    def scores(self, state: State) -> tuple[int, ...] | None:
        """Each seat's score once the deal is over."""

    def computer_view(self, state: State, seat: int) -> View:
        """What a computer moves from. It may add what the seat once saw and a person is left to remember.

        No page or client is ever sent it. It must hold no card that the seat has not been shown.
        """
        return self.view(state, seat)

    def as_recorded(self, state: State, token: str) -> str:
        """A legal, parsed token as a table stores it, where its standard spelling depends on the options."""
        return token

    def choices(self, view: View) -> tuple[Choice, ...]:
        """Each verb that this seat may use now, in the order of their buttons."""
        return choices_in(view.legal)

    def describe(self, state: State, action: Action, viewer: Viewer) -> Text | None:
        """The action that has just led to `state`, and what came of it, as far as the viewer may know."""
        return None

    def made_for_you(self, token: str) -> Text | None:
        """What a player is told of a move or an answer that the clock has made for them."""
        return None

    def events_so_far(self, state: State) -> int:
        """The number of the next item in the shared table's news, which marks those that a player missed."""
        return 0

    def announcement(self, action: Action, *, silent: bool) -> Text | None:
        """What everyone is told of an answer in a window, if the table would not show it otherwise."""
        return None

    def hands(self, state: State, seats: int) -> tuple[tuple[str, ...], ...]:
        """Everyone's cards, for the review of a deal that has been opened."""
        return tuple(self.view(state, seat).hand for seat in range(seats))

    def options_fault(self, options: Options) -> Text | None:
        """Why options that are each allowed cannot go together."""
        return None

    def window(self, state: State) -> Window | None:
        """The answer window that is open now, if any."""
        return None

    def question(self, state: State) -> Hashable:
        """Changes when a question put to several seats closes, so that a late answer to it is refused."""
        return self.window(state)

    def out_of_play(self, state: State) -> Collection[int]:
        """Seats with no more part in this deal. Computers hurry when that is every person."""
        return ()

    def knocked_out(self, state: State) -> Collection[int]:
        """Seats that began this deal out of the match. They watch, and lose nothing by going."""
        return ()

    def stand_ins(self, state: State) -> Mapping[int, int]:
        """For each idle seat, the partner whose place it may take if that partner is a computer."""
        return {}

    def explain(self, tokens: Sequence[str]) -> Text | None:
        """What the last of a deal's opening actions tells everyone, as the computers read it.

        The tokens may be anything that a client sent. Raises MoveError.
        """
        return None

    def can_alert(self, token: str) -> bool:
        """Whether the player of this token may explain it to the opponents."""
        return False

    def breather(self, state: State) -> float:
        """Seconds that people need to take in what has just happened, such as a full trick."""
        return 0.0

    def turning_time(self, state: State) -> float:
        """Seconds that the table takes to show how this state came about, at a deal's start and end too.

        The next clock and the computers wait for it, as well as for any `breather` or `reading_time`.
        """
        return 0.0

    def milestone(self, state: State) -> bool:
        """Whether a review's longer step stops here, as at the end of a trick."""
        return False

    def facts(self, state: State) -> dict[str, Any]:
        """Public JSON facts about the deal, for `cardsite replay` and for lists: tricks, the contract."""
        return {}

    def allows(self, view: View, token: str) -> bool:
        """Whether a computer's token is legal, as far as the view can tell."""
        return token in view.legal or any(
            choice.admits(token) for choice in self.choices(view) if not choice.complete
        )
