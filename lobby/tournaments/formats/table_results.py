"""What the formats are given, and what they give back."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from operator import itemgetter
from typing import Any

Lineup = tuple[int | None, ...]
"""A table's entrants, side by side. None is a computer that plays for nobody."""
COLUMNS = (
    *("round", "lineup", "results", "offender", "places", "number", "absent", "void"),
    *("covered", "slow", "unmanned"),
)


class Average(StrEnum):
    """An artificial score, for a board that has no result."""

    MINUS = "average-minus"
    PLAIN = "average"
    PLUS = "average-plus"


@dataclass(frozen=True)
class Assigned:
    """What a director has put in the place of a board's result: one of the two, by side."""

    averages: tuple[Average, ...] = ()
    results: tuple[int, ...] = ()


@dataclass(frozen=True)
class TableResult:
    """A table that has finished."""

    round: int
    entrants: Lineup
    results: tuple[tuple[int, ...], ...]
    """For each deal that was played out, each side's result in the game's units. More is better."""
    offender: int | None = None
    """The side that forfeited."""
    places: tuple[int, ...] = ()
    """By side, as the table ended. The first release stored none, and went by the results."""
    number: int = 1
    """Among the round's tables, from 1."""
    absent: frozenset[int] = frozenset()
    """The sides whose people all missed the match, or left the tournament during it."""
    void: bool = False
    """It was closed before its end, and counts for nothing."""
    covered: tuple[frozenset[int], ...] = ()
    """Under a gentle clock, for each deal, the sides for which the computer mostly played it."""
    slow: frozenset[int] | None = None
    """The sides at fault, if the round's time ran out before every deal had begun."""
    unmanned: frozenset[int] = frozenset()
    """The sides at which a team had only computers."""
    assigned: Mapping[int, Assigned] = field(default_factory=dict)
    """By the index of the deal."""

    @classmethod
    def stored(cls, row: Sequence[Any]) -> "TableResult":
        """From a meeting's `COLUMNS`."""
        round, lineup, results, offender, places, number, absent, void, covered, slow, unmanned = row
        if void:
            return cls(round, tuple(lineup), (), number=number, void=True)
        return cls(
            round,
            tuple(lineup),
            tuple(map(tuple, results or ())),
            offender,
            tuple(places or ()),
            number,
            frozenset(absent or ()),
            covered=tuple(map(frozenset, covered or ())),
            slow=None if slow is None else frozenset(slow),
            unmanned=frozenset(unmanned or ()),
        )

    def result_on(self, index: int) -> tuple[int, ...]:
        """The result that counts for a board, if it has one."""
        if ruling := self.assigned.get(index):
            return ruling.results
        return self.results[index] if index < len(self.results) else ()

    def averages_on(self, index: int) -> tuple[Average, ...]:
        """For a board that the director has averaged, or that was not begun in time."""
        if ruling := self.assigned.get(index):
            return ruling.averages
        if self.slow is None or index < len(self.results):
            return ()
        at_fault = self.slow | self.absent
        return tuple(Average.MINUS if side in at_fault else Average.PLAIN for side in self.sides)

    def covered_on(self, index: int) -> frozenset[int]:
        return (
            self.covered[index] if index < len(self.covered) and index not in self.assigned else frozenset()
        )

    def absent_on(self, index: int) -> frozenset[int]:
        """A forfeit stops the play, so the boards before one were the people's own."""
        own = self.offender is not None and index < len(self.results)
        return frozenset() if own or index in self.assigned else self.absent

    @property
    def sides(self) -> range:
        return range(len(self.entrants))

    def total(self, side: int) -> int:
        return sum(map(itemgetter(side), self.results))

    def merit(self, side: int) -> tuple[int, int]:
        """The greater has beaten the lesser. Forfeiting is worse than any score, and absence worse still."""
        conduct = -2 if side in self.absent else -(side == self.offender)
        return conduct, -self.places[side] if self.places else self.total(side)


@dataclass(frozen=True)
class Tally:
    score: float = 0
    tie_breaks: tuple[float, ...] = ()
    played: int = 0
    """Rounds."""


def ranks(
    tallies: Mapping[int, Tally], last: frozenset[int] = frozenset(), late: frozenset[int] = frozenset()
) -> dict[int, int]:
    """Each entrant's place from 1, best first. Equals share a place.

    Those in `late` follow the rest, and those in `last` follow them. If all are in `last`, nobody is first.
    """
    # Rounded, so that sums which differ only in the order of adding stay equal.
    keys = {
        entrant: (
            entrant in last,
            entrant in late,
            *(-round(value, 6) for value in (tally.score, *tally.tie_breaks)),
        )
        for entrant, tally in tallies.items()
    }
    places: dict[tuple[float, ...], int] = {}
    ordered = sorted(keys, key=keys.__getitem__)
    first = 2 if last.issuperset(tallies) else 1
    return {entrant: places.setdefault(keys[entrant], place) for place, entrant in enumerate(ordered, first)}
