"""A match: how one deal leads to the next, when it ends, and who comes where."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from enum import Enum
from typing import Any

from games.comparisons import MATCHPOINTS, Comparison, FairScore
from games.protocol.rules import Options, Setup
from games.text import Text


class Secrecy(Enum):
    """When a deal's hands, record and shuffle open to everyone: at the end of the deal, or of the match."""

    DEAL = "deal"
    MATCH = "match"


@dataclass(frozen=True)
class ScoredDeal:
    setup: Setup
    scores: Sequence[int]
    facts: Mapping[str, Any] = field(default_factory=dict)


Sheet = Sequence[ScoredDeal]
"""The deals of a match that have been played out, in order."""


@dataclass(frozen=True)
class Opening:
    """What earlier deals decide of the next."""

    dealer: int | None = None
    """None leaves it to the shuffle."""
    carried: Mapping[str, Any] = field(default_factory=dict)
    """JSON values, which the game finds in `Setup.extras["carried"]` unless there are none."""


@dataclass(frozen=True)
class Course:
    """Subclass it for a match that ends early, carries something between deals, or knocks players out."""

    lowest_wins: bool = False
    secrecy: Secrecy = Secrecy.DEAL
    sets_opening: bool = False
    """Whether `opening` is asked. Hands are then in the order dealt, and go round with the dealer."""
    tournament_formats: tuple[str, ...] = ("swiss", "knockout", "duplicate")
    reading_time: float = 5.0
    """Seconds to read a deal's result: added to the next deal's first clock, and waited by a computer."""
    redeals: bool = False
    """Whether a deal in which nobody scores was thrown in: it does not count, and its dealer deals again."""

    def thrown_in(self, scores: Iterable[float]) -> bool:
        return self.redeals and not any(scores)

    def counted(self, rows: Iterable[Iterable[float]]) -> int:
        """How many of the deals with these scores count towards the match's length."""
        return sum(not self.thrown_in(scores) for scores in rows)

    def over(self, sheet: Sheet, options: Options) -> bool:
        return bool(self.counted(deal.scores for deal in sheet) >= options["deals"])

    def opening(self, sheet: Sheet, options: Options) -> Opening:
        """For the deal after these. It passes to the next seat."""
        return Opening((sheet[-1].setup.dealer + 1) % len(sheet[-1].scores) if sheet else None)

    def merit(self, seat: int, totals: Sequence[int], sheet: Sheet) -> tuple[int, ...]:
        """The seat with more comes first. The sheet may be empty where only totals are known."""
        return (-totals[seat] if self.lowest_wins else totals[seat],)


class WithResults:
    """Scores as tournaments, profiles and `cardsite arena` compare them."""

    course: Course = Course()
    units_per_point: int = 1
    minutes_per_deal: float = 5
    """At people's usual pace, for estimating the length of a tournament."""
    comparisons: tuple[Comparison, ...] = (MATCHPOINTS,)
    """The ways of scoring a duplicate, the default first."""
    duplicate_options: Options = {}
    """Defaults that differ in a duplicate."""
    undertaking: Text | None = None
    """A profile's heading for the count of `undertakings`."""
    arena_measure = "Points a deal"
    """What `over_rotations` gives."""
    fair_score: FairScore | None = None
    """With this, the next deal also waits for someone who plays alone. The game's view must have `dealt`."""
    headline: Callable[[Mapping[str, Any]], Text] | None = None
    """A scored deal in a few characters, from its `facts`, for score sheets."""

    def winners(self, totals: Sequence[int], options: Options) -> tuple[int, ...]:
        """The seats with the best total. All of them, or none, is a draw."""
        best = min(totals) if self.course.lowest_wins else max(totals)
        return tuple(seat for seat, total in enumerate(totals) if total == best)

    def result(self, scores: Sequence[int], seat: int) -> int:
        """How well a deal went for this seat, as one number to compare with other tables. More is better."""
        return -scores[seat] if self.course.lowest_wins else scores[seat]

    def undertakings(self, scores: Sequence[int], facts: Mapping[str, Any]) -> Mapping[int, bool]:
        """Each seat that undertook something in a scored deal, such as a contract, and whether it made it."""
        return {}

    def over_rotations(self, results: Sequence[int]) -> float:
        """One figure for a player who had these `result`s on one deal, moving a seat each time."""
        return sum(results) / len(results) / self.units_per_point

    def points(self, units: int) -> int | float:
        return units if self.units_per_point == 1 else units / self.units_per_point
