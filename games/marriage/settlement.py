"""Who pays whom when someone has finished."""

from collections.abc import Sequence
from dataclasses import dataclass

FEE_SEEN = 3
FEE_UNSEEN = 10
FEE_FOR_DUBLEES = 5


@dataclass(frozen=True, slots=True)
class Settlement:
    finisher: int
    maal: tuple[int, ...]
    """Per seat, as it counts: after any kidnap."""
    fees: tuple[int, ...]
    """Per seat, to the finisher."""

    def owed(self, payer: int, payee: int) -> int:
        """Less than 0 if it is the other way round."""
        fee = self.fees[payer] * (payee == self.finisher) - self.fees[payee] * (payer == self.finisher)
        return self.maal[payee] - self.maal[payer] + fee

    @property
    def all_maal(self) -> int:
        return sum(self.maal)

    @property
    def scores(self) -> tuple[int, ...]:
        seats = range(len(self.maal))
        return tuple(sum(self.owed(other, seat) for other in seats) for seat in seats)


def settle(
    held: Sequence[int], seen: Sequence[bool], finisher: int, *, dublees: bool, kidnap: bool
) -> Settlement:
    """`held` is each seat's maal as if it had seen."""
    maal = [points * counts for points, counts in zip(held, seen, strict=True)]
    if kidnap:
        maal[finisher] += sum(held) - sum(maal)
    fees = [(FEE_SEEN if counts else FEE_UNSEEN) + FEE_FOR_DUBLEES * dublees for counts in seen]
    fees[finisher] = 0
    return Settlement(finisher, tuple(maal), tuple(fees))
