"""Guessing the hidden hands.

Who has shown out is certain. The auction and the play are only evidence, since people bid and play as they
please: a layout that goes against them is less likely by a factor of e for each unit of misfit.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from math import log
from random import Random
from typing import Protocol

from games.bridge.view import BridgeView
from games.cards import RANK, RANKS, SUITS, Hand, of_suit
from games.tricks import SEATS

PER_POINT, PER_CARD = 1.0, 2.5
FIRST_SWAPS, SWAPS = 400, 120
_POINTS = {card: max(0, rank - 10) for card, rank in RANK.items()}
_SUIT = {card: SUITS.index(card[0]) for card in RANK}


class Limits(Protocol):
    """What a seat's calls say of its thirteen cards."""

    @property
    def points(self) -> tuple[int, int]: ...

    @property
    def lengths(self) -> tuple[tuple[int, int], ...]: ...


def layouts(view: BridgeView, limits: Sequence[Limits], rng: Random) -> Iterator[tuple[Hand, ...]]:
    """The four hands as they may now be, without end. A walk of swaps, by Metropolis's rule."""
    hidden = [seat for seat in SEATS if view.cards_left[seat] and not view.visible[seat]]
    hands, voids, doubts = _any_layout(view, hidden, rng), view.voids, _doubts(view)
    dealt = [
        [*hand, *(play.card for trick in view.all_tricks for play in trick.plays if play.seat == seat)]
        for seat, hand in enumerate(hands)
    ]
    # The points, and then the four lengths.
    shapes = [
        [sum(map(_POINTS.__getitem__, hand)), *(len(of_suit(hand, suit)) for suit in SUITS)] for hand in dealt
    ]
    misfits = [_misfit(shape, limit) for shape, limit in zip(shapes, limits, strict=True)]
    swaps = FIRST_SWAPS
    while True:
        for _ in range(swaps if len(hidden) > 1 else 0):
            one, other = rng.sample(hidden, 2)
            here, there = rng.randrange(len(hands[one])), rng.randrange(len(hands[other]))
            given, taken = hands[one][here], hands[other][there]
            if (one, taken[0]) in voids or (other, given[0]) in voids:
                continue
            mine, theirs = _swapped(shapes[one], given, taken), _swapped(shapes[other], taken, given)
            after = _misfit(mine, limits[one]), _misfit(theirs, limits[other])
            worse = sum(after) - misfits[one] - misfits[other]
            worse += doubts[one, taken] + doubts[other, given] - doubts[one, given] - doubts[other, taken]
            # Every swap being made would leave only layouts an even number of swaps apart.
            if worse < -log(1 - rng.random()) and rng.random() < 0.9:
                hands[one][here], hands[other][there] = taken, given
                shapes[one], shapes[other], (misfits[one], misfits[other]) = mine, theirs, after
        yield tuple(map(tuple, hands))
        swaps = SWAPS


def _any_layout(view: BridgeView, hidden: list[int], rng: Random) -> list[list[str]]:
    """Once dummy is down two hands are hidden, and before that nobody has shown out."""
    hands, voids, free = [list(hand) for hand in view.visible], view.voids, list[str]()
    for card in view.unseen:
        able = [seat for seat in hidden if (seat, card[0]) not in voids]
        (hands[able[0]] if len(able) == 1 else free).append(card)
    rng.shuffle(free)
    for seat in hidden:
        hands[seat] += [free.pop() for _ in range(view.cards_left[seat] - len(hands[seat]))]
    return hands


def _swapped(shape: list[int], given: str, taken: str) -> list[int]:
    shape = shape.copy()
    shape[0] += _POINTS[taken] - _POINTS[given]
    shape[1 + _SUIT[given]] -= 1
    shape[1 + _SUIT[taken]] += 1
    return shape


def _misfit(shape: list[int], limits: Limits) -> float:
    low, high = limits.points
    misfit = PER_POINT * max(0, low - shape[0], shape[0] - high)
    for length, (low, high) in zip(shape[1:], limits.lengths, strict=True):
        if not low <= length <= high:
            misfit += PER_CARD * max(low - length, length - high)
    return misfit


def _doubts(view: BridgeView) -> Counter[tuple[int, str]]:
    """The misfit of a seat holding a card, going by the usual habits."""
    doubts = Counter[tuple[int, str]]()
    if view.lead:
        seat, (suit, rank) = view.lead.seat, (view.lead.card[0], view.lead.card[1])
        if rank in "KQJ":
            doubts[seat, suit + RANKS[RANKS.index(rank) + 1]] -= 2
        if rank in "QJT":
            doubts[seat, suit + RANKS[RANKS.index(rank) - 1]] += 2
        if view.trump not in (None, suit) and rank not in "AK":
            doubts[seat, f"{suit}A"] += 3
    for trick in view.tricks:
        best = trick.best(view.trump)
        for place, play in enumerate(trick.plays[2:], 2):
            # Third and fourth hand seldom let the other side win with a low card.
            if (
                play.seat % 2 != best.seat % 2
                and play.card[0] == best.card[0]
                and best in trick.plays[:place]
            ):
                for higher in RANKS[: RANKS.index(best.card[1])]:
                    doubts[play.seat, best.card[0] + higher] += 1 if RANK[best.card] >= 12 else 2
    return doubts
