"""A match: the chips and blinds that each deal starts with, and the order of those who are knocked out."""

from collections.abc import Sequence
from dataclasses import dataclass

from games.kit.chips import STARTING_CHIPS
from games.poker.betting import clockwise
from games.protocol import BadSetup, Course, Opening, Options, Setup, Sheet

BLINDS = ((10, 20), (15, 30), (25, 50), (50, 100))
"""For each quarter of a match."""
MOST_CHIPS = 10**8
"""So that any raise fits a token."""


@dataclass(frozen=True)
class PokerCourse(Course):
    def over(self, sheet: Sheet, options: Options) -> bool:
        return super().over(sheet, options) or (bool(sheet) and sum(map(bool, _chips_left(sheet))) < 2)

    def opening(self, sheet: Sheet, options: Options) -> Opening:
        # A knockout's extra deal stays at the last level.
        blinds = list(BLINDS[min(len(BLINDS) * len(sheet) // options["deals"], len(BLINDS) - 1)])
        if not sheet:
            return Opening(None, {"chips": [STARTING_CHIPS] * options["seats"], "blinds": blinds})
        chips = _chips_left(sheet)
        button = next(seat for seat in clockwise(sheet[-1].setup.dealer, len(chips)) if chips[seat])
        return Opening(button, {"chips": chips, "blinds": blinds})

    def merit(self, seat: int, totals: Sequence[int], sheet: Sheet) -> tuple[int, ...]:
        """Of two who are out, the later out is higher, and then the one who began that deal with more."""
        stacks = [chips for deal in sheet if (chips := carried(deal.setup)[0][seat])]
        knocked_out = stacks and totals[seat] == -STARTING_CHIPS and not _chips_left(sheet)[seat]
        return (totals[seat], len(stacks), stacks[-1]) if knocked_out else (totals[seat],)


def carried(setup: Setup) -> tuple[tuple[int, ...], tuple[int, int]]:
    """Each seat's chips before the blinds, and the blinds. Raises BadSetup."""
    given, seats = setup.extras.get("carried", {}), len(setup.hands)
    if not isinstance(given, dict):
        raise BadSetup('"carried" must be an object, such as {"chips": [1000, 1000], "blinds": [10, 20]}')
    chips = _amounts(given.get("chips", [STARTING_CHIPS] * seats))
    blinds = _amounts(given.get("blinds", BLINDS[0]))
    if len(chips) != seats:
        raise BadSetup(f'"chips" must be {seats} whole numbers from 0 to {MOST_CHIPS:,}')
    if len(blinds) != 2 or not 0 < blinds[0] <= blinds[1]:
        raise BadSetup('"blinds" must be two whole numbers above 0, the small blind first')
    if sum(map(bool, chips)) < 2:
        raise BadSetup("at least two seats must have chips")
    if not chips[setup.dealer]:
        raise BadSetup("the dealer must be a seat that has chips")
    return chips, (blinds[0], blinds[1])


def _amounts(given: object) -> tuple[int, ...]:
    """Empty unless it is a list of whole numbers in range. Data tools often write 20 as 20.0."""
    if not isinstance(given, list | tuple):
        return ()
    whole = all(type(each) in (int, float) and 0 <= each <= MOST_CHIPS and each % 1 == 0 for each in given)
    return tuple(map(int, given)) if whole else ()


def _chips_left(sheet: Sheet) -> list[int]:
    before, _blinds = carried(sheet[-1].setup)
    return [chips + score for chips, score in zip(before, sheet[-1].scores, strict=True)]
