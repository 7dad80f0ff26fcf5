"""Dealing cards among places that may not take them all, so that every layout that fits is equally likely."""

from collections.abc import Iterator, Sequence
from itertools import accumulate
from math import factorial, prod
from random import Random

from games.kit.sampling.pack import bits

Split = tuple[tuple[int, ...], ...]
"""For each group of cards, how many go to each place."""


def layouts(cards: int, room: Sequence[int], barred: Sequence[int], rng: Random) -> Iterator[list[int]]:
    """Endless. Each place gets as many cards as it has `room` for, and none that is `barred` to it."""
    groups: dict[tuple[bool, ...], list[int]] = {}
    for card in bits(cards):
        open_to = tuple(space > 0 and not card & bar for space, bar in zip(room, barred, strict=True))
        groups.setdefault(open_to, []).append(card)
    splits = list(_splits([(open_to, len(group)) for open_to, group in groups.items()], tuple(room)))
    if not splits:
        raise ValueError("no layout fits what the seat knows")
    ways = list(accumulate(1 / prod(factorial(n) for shares in split for n in shares) for split in splits))
    while True:
        places = [0] * len(room)
        [split] = rng.choices(splits, cum_weights=ways)
        for group, shares in zip(groups.values(), split, strict=True):
            group.sort(key=lambda _card: rng.random())
            at = 0
            for place, share in enumerate(shares):
                places[place] += sum(group[at : at + share])
                at += share
        yield places


def _splits(groups: Sequence[tuple[tuple[bool, ...], int]], room: tuple[int, ...]) -> Iterator[Split]:
    """Every way to fill the room, where a group is the places open to its cards, and their number."""
    if not groups:
        if not any(room):
            yield ()
        return
    open_to, count = groups[0]
    for shares in _shares(count, [space * allowed for space, allowed in zip(room, open_to, strict=True)]):
        left = tuple(space - share for space, share in zip(room, shares, strict=True))
        for rest in _splits(groups[1:], left):
            yield (shares, *rest)


def _shares(count: int, limits: Sequence[int]) -> Iterator[tuple[int, ...]]:
    if not limits:
        yield ()
        return
    for share in range(max(0, count - sum(limits[1:])), min(count, limits[0]) + 1):
        for rest in _shares(count - share, limits[1:]):
            yield (share, *rest)
