"""Tries every split worth trying against rivals dealt from the unseen cards, for the most chips."""

from bisect import bisect_left
from collections.abc import Iterable, Iterator
from itertools import accumulate
from operator import ge, or_
from random import Random
from typing import NamedTuple

from games.kit.cards import PACK
from games.kitti.hands import Ranking, Split, best_first, splits
from games.kitti.rules import SALAMI, TAKING
from games.kitti.view import KittiView

SHUFFLES = 100
"""Of the 43 unseen cards. Each makes four rivals."""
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
        self._terms = {**dict.fromkeys(TAKING[win], 1), ALL_THREE: 1 - len(TAKING[win])}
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


def prospects(view: KittiView, rng: Random) -> list[Prospect]:
    """The best first."""
    field = Field(list(_rivals(view, rng)), len(view.splits) - 1, view.win)
    contenders = _unbeaten(map(view.ranking.ordered, splits(view.hand)), view.ranking)
    found = (field.prospect(split, worths, view.pot) for worths, split in contenders.items())
    return sorted(found, key=lambda prospect: prospect.chips, reverse=True)


def _rivals(view: KittiView, rng: Random) -> Iterator[Worths]:
    """They are taken to split as most people do."""
    unseen, ranking = [card for card in PACK if card not in view.hand], view.ranking
    for _shuffle in range(SHUFFLES):
        rng.shuffle(unseen)
        for at in range(0, 36, 9):
            yield tuple(map(ranking.worth, best_first(tuple(unseen[at : at + 9]), ranking)))


def _unbeaten(ordered: Iterable[Split], ranking: Ranking) -> dict[Worths, Split]:
    """Those that no other split equals or betters in every showing."""
    by_worths = {tuple(map(ranking.worth, split)): split for split in ordered}
    kept: dict[Worths, Split] = {}
    for worths in sorted(by_worths, reverse=True):
        if not any(all(map(ge, better, worths)) for better in kept):
            kept[worths] = by_worths[worths]
    return kept
