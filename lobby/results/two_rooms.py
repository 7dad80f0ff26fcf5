"""A match between two teams, as `results/two_rooms.html` shows it. Files and tournaments both fill it in."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any


@dataclass(frozen=True)
class RoomResult:
    """One board at one table."""

    facts: Mapping[str, Any] = field(default_factory=dict)
    """The game's own: in Bridge `contract`, `declarer` and `tricks` by seat."""
    score: int | float | None = None
    """North–South's, so negative when East–West score. None if there is no result."""
    lead: str = ""
    url: str = ""
    """Of its review."""
    note: str = ""
    """Such as why it has no result."""

    @property
    def scored(self) -> bool:
        return self.score is not None


@dataclass(frozen=True)
class Swing:
    """One board in both rooms."""

    board: int
    open: RoomResult = RoomResult()
    closed: RoomResult = RoomResult()
    imps: tuple[int | float, int | float] | None = None
    """The home team's and the away team's. None if the rooms cannot be compared."""
    url: str = ""
    """Of the board's own page."""


@dataclass(frozen=True)
class TwoRooms:
    """The home team sits North–South in the open room, and East–West in the closed one."""

    home: str
    away: str
    swings: tuple[Swing, ...]
    open_pairs: tuple[str, ...] = ()
    """The names of North–South and of East–West, if they are known."""
    closed_pairs: tuple[str, ...] = ()
    victory_points: tuple[float, ...] = ()

    @property
    def totals(self) -> tuple[int | float, ...]:
        """The IMPs that each team won."""
        compared = [each.imps for each in self.swings if each.imps]
        return tuple(round(sum(max(0, imps[team]) for imps in compared), 2) for team in (0, 1))


def gained(net: float) -> tuple[float, float]:
    """The home team's net IMPs on a board, as each team's gain."""
    return max(net, 0), max(-net, 0)
