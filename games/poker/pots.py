"""The main pot and the side pots."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise


@dataclass(frozen=True, slots=True)
class Pot:
    amount: int
    seats: tuple[int, ...]
    """Those still in who paid it in full."""
    winners: tuple[int, ...] = ()


def unmatched(paid: Sequence[int]) -> tuple[int, ...]:
    """Per seat, the chips that nobody matched."""
    matched = sorted(paid)[-2]
    return tuple(max(0, chips - matched) for chips in paid)


def cut(paid: Sequence[int], still_in: Sequence[int]) -> tuple[Pot, ...]:
    """The main pot first. Chips that nobody matched are in none of them."""
    matched = [chips - over for chips, over in zip(paid, unmatched(paid), strict=True)]
    return tuple(
        Pot(
            sum(min(chips, top) - min(chips, bottom) for chips in matched),
            tuple(seat for seat in still_in if matched[seat] >= top),
        )
        for bottom, top in pairwise(sorted({0, *(matched[seat] for seat in still_in)}))
    )
