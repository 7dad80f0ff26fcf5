"""Chips, which are for play only and last one match."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, replace
from typing import Any

from games.protocol import BadSetup, Course, Opening, Options, Setup, Sheet

STARTING_CHIPS = 1000
SMALLEST_BET = 10
STACK = 6


def chips_held(total: int, paid: int = 0) -> int:
    """In front of a player with this match total, who has paid so much into the pot. It may be below zero."""
    return STARTING_CHIPS + total - paid


def shares(pot: int, winners: Collection[int], dealer: int, seats: int) -> tuple[int, ...]:
    """Per seat, its part of a pot. The odd chips all go to the first winner after the dealer."""
    each, odd = divmod(pot, len(winners))
    first = min(winners, key=lambda seat: (seat - dealer - 1) % seats)
    return tuple(each * (seat in winners) + odd * (seat == first) for seat in range(seats))


def paying(amounts: tuple[int, ...], seat: int, chips: int) -> tuple[int, ...]:
    """Amounts per seat, with so many chips taken from one."""
    return (*amounts[:seat], amounts[seat] - chips, *amounts[seat + 1 :])


def bets_up_to(most: int) -> range:
    return range(SMALLEST_BET, most + 1, SMALLEST_BET)


def stacks(pot: int) -> tuple[int, ...]:
    """The heights of the stacks that picture a pot. Each chip stands for more as it grows."""
    chips = min(5 * STACK, round(1.4 * (pot / SMALLEST_BET) ** 0.65))
    return tuple(min(STACK, chips - below) for below in range(0, chips, STACK))


@dataclass(frozen=True)
class CarriedPot(Course):
    """A match in which whatever nobody has taken stays in the pot. One deal cannot stand alone as a board."""

    sets_opening: bool = True
    tournament_formats: tuple[str, ...] = ("swiss", "knockout")

    def opening(self, sheet: Sheet, options: Options) -> Opening:
        pot = -sum(sum(deal.scores) for deal in sheet)
        return replace(super().opening(sheet, options), carried={"pot": pot} if sheet else {})


def carried(setup: Setup) -> Mapping[str, Any]:
    """What a `CarriedPot` brings to this deal, with its "pot" checked. Raises BadSetup."""
    given = setup.extras.get("carried", {})
    if not isinstance(given, Mapping):
        raise BadSetup('"carried" must be a JSON object, such as {"pot": 40}')
    pot = given.get("pot", 0)
    if type(pot) not in (int, float) or not 0 <= pot < 10**9 or pot % SMALLEST_BET:
        raise BadSetup(f'the carried "pot" must be 0 or more, and a multiple of {SMALLEST_BET}')
    return {**given, "pot": int(pot)}
