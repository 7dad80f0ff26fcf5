"""Who sits where in a duplicate. Every table plays the same new boards in each round."""

from collections import Counter
from collections.abc import Sequence
from enum import StrEnum
from functools import cache
from itertools import permutations
from random import Random

from lobby.tournaments.formats import mixing
from lobby.tournaments.formats.table_results import Lineup

LEAST_MITCHELL = 4
"""Tables. With fewer, each direction is too small to be ranked alone."""


class Movement(StrEnum):
    ONE_TABLE = "one table"
    MITCHELL = "mitchell"
    HOWELL = "howell"
    MIXED = "mixed"
    # Of teams.
    HEAD_TO_HEAD = "head to head"
    ROUND_ROBIN = "round robin"
    SWISS = "swiss"


def suited_to(tables: int, sides: int, rounds: int, *, pairs: bool = True) -> Movement:
    """Only partnerships have directions to keep: players on their own expect one ranking."""
    if tables == 1:
        return Movement.ONE_TABLE
    if sides != 2 or not pairs:
        return Movement.MIXED
    return Movement.MITCHELL if tables >= max(rounds, LEAST_MITCHELL) else Movement.HOWELL


def seat(
    movement: Movement, drawn: Sequence[int], sides: int, number: int, earlier: Sequence[Lineup], rng: Random
) -> list[Lineup]:
    """Round `number`, from 1, for a field in its drawn order that fills its tables."""
    match movement:
        case Movement.ONE_TABLE:
            return [tuple(drawn), (None,) * sides]
        case Movement.MITCHELL:
            return _mitchell(drawn, number - 1)
        case Movement.HOWELL:
            return _howell(drawn, number - 1)
    tables = mixing.divide(rng.sample(drawn, len(drawn)), sides, mixing.meetings(earlier))
    return [tuple(rng.sample(table, sides)) for table in tables]


def mitchell_side(slot: int) -> int:
    """The direction in which the entrant with this place in the draw sits throughout."""
    return slot % 2


def _mitchell(drawn: Sequence[int], step: int) -> list[Lineup]:
    staying, moving = drawn[::2], drawn[1::2]
    return [(pair, moving[(table - step) % len(moving)]) for table, pair in enumerate(staying)]


def _howell(drawn: Sequence[int], step: int) -> list[Lineup]:
    """One pair stays, and the rest go round a circle, so that all meet before any meet again."""
    staying, *circle = drawn
    return [
        (staying, circle[step % len(circle)]),
        *(
            (circle[(step + offset) % len(circle)], circle[(step - offset) % len(circle)])
            for offset in _directions(len(circle))
        ),
    ]


@cache
def _directions(circle: int) -> tuple[int, ...]:
    """For each table, which of its two pairs sits first, so that all pairs are compared about as often."""

    def unevenness(offsets: tuple[int, ...]) -> int:
        together = Counter((one - other) % circle for one, other in permutations(offsets, 2))
        together.update((one - other) % circle for one, other in permutations((0, *offsets), 2))
        return sum(count**2 for count in together.values())

    rng, tables = Random(0), range(1, circle // 2 + 1)
    return min((tuple(rng.choice((1, -1)) * each for each in tables) for _ in range(200)), key=unevenness)
