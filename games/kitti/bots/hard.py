"""Tries every split worth trying against hands that the rivals could hold, for the most chips."""

from bisect import bisect_left
from collections.abc import Iterable
from functools import cache
from itertools import accumulate
from operator import ge, or_
from random import Random
from typing import NamedTuple

from games.kit.cards import PACK, Hand
from games.kitti.hands import Ranking, Split, best_first, splits
from games.kitti.rules import SALAMI, TAKING
from games.kitti.view import KittiView

SAMPLE = 2600
"""Hands, dealt once for all moves. About 400 of them share no card with any given nine."""
ALL_THREE = (0, 1, 2)

Worths = tuple[int, ...]
"""Of a split's hands, the strongest first."""


class Prospect(NamedTuple):
    split: Split
    chips: float
    """Expected from the pot and from salamis."""
    takes: float
    """The chance of taking the pot."""
    loses: float
    """The chance that a rival does."""


class Field:
    """A sample of rivals' splits. A set of them is a bit mask."""

    def __init__(self, rivals: list[Worths], count: int, win: str) -> None:
        self.rivals, self.count = rivals, count
        ranked = [sorted((rival[at], 1 << n) for n, rival in enumerate(rivals)) for at in ALL_THREE]
        self._worths = [[worth for worth, _bit in column] for column in ranked]
        self._below = [list(accumulate((bit for _worth, bit in column), or_, initial=0)) for column in ranked]
        # Winning all three is counted by every pair, and must be counted once.
        self._terms: dict[tuple[int, ...], int] = dict.fromkeys(TAKING[win], 1)
        self._terms[ALL_THREE] = 1 - len(TAKING[win])
        self._over_the_rest = [self._beating(rival, count - 1) for rival in rivals]

    def _beating(self, worths: Worths, count: int) -> dict[tuple[int, ...], float]:
        """The chance of beating so many rivals in each set of showings."""
        beaten = [self._below[at][bisect_left(self._worths[at], worths[at])] for at in ALL_THREE]
        masks = {at: beaten[at[0]] & beaten[at[1]] & beaten[at[-1]] for at in self._terms}
        return {at: (mask.bit_count() / len(self.rivals)) ** count for at, mask in masks.items()}

    def prospect(self, split: Split, worths: Worths, pot: int) -> Prospect:
        mine, theirs = self._beating(worths, self.count), dict.fromkeys(self._terms, 0.0)
        for rival, chances in zip(self.rivals, self._over_the_rest, strict=True):
            ahead = {at for at in ALL_THREE if rival[at] > worths[at]}
            for showings in filter(ahead.issuperset, self._terms):
                theirs[showings] += chances[showings] * self.count / len(self.rivals)
        takes, loses = (sum(times * side[at] for at, times in self._terms.items()) for side in (mine, theirs))
        # After a kitti the pot is as likely to be anyone's.
        share = takes + (1 - takes - loses) / (self.count + 1)
        salamis = SALAMI * (self.count * mine[ALL_THREE] - theirs[ALL_THREE])
        return Prospect(split, share * pot + salamis, takes, loses)


def prospects(view: KittiView) -> list[Prospect]:
    """The best first."""
    mine = set(view.hand)
    rivals = [worths for cards, worths in _sample(view.ranking) if mine.isdisjoint(cards)]
    field = Field(rivals, len(view.splits) - 1, view.win)
    contenders = _unbeaten(map(view.ranking.ordered, splits(view.hand)), view.ranking)
    found = (field.prospect(split, worths, view.pot) for worths, split in contenders.items())
    return sorted(found, key=lambda prospect: prospect.chips, reverse=True)


@cache
def _sample(ranking: Ranking) -> tuple[tuple[Hand, Worths], ...]:
    """Hands of nine, split as most people do."""
    rng = Random(0)
    hands = (tuple(rng.sample(PACK, 9)) for _ in range(SAMPLE))
    return tuple((hand, tuple(map(ranking.worth, best_first(hand, ranking)))) for hand in hands)


def _unbeaten(ordered: Iterable[Split], ranking: Ranking) -> dict[Worths, Split]:
    """Those that no other split equals or betters in every showing."""
    by_worths = {tuple(map(ranking.worth, split)): split for split in ordered}
    kept: dict[Worths, Split] = {}
    for worths in sorted(by_worths, reverse=True):
        if not any(all(map(ge, better, worths)) for better in kept):
            kept[worths] = by_worths[worths]
    return kept
