"""Dealing the cards that a seat has not seen, in ways that fit all that it knows."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import accumulate, islice
from math import factorial, prod
from random import Random
from typing import Generic

from games.kit.cards import PACK, Hand, of_suit
from games.kit.sampling.model import Model, Position, Tally
from games.kit.sampling.pack import Pack, bits
from games.kit.tricks import Trick

POOL = 4
"""Layouts dealt for each that is kept, when they are weighed."""

Split = tuple[tuple[int, ...], ...]
"""For each group of cards, how many go to each place."""


@dataclass(frozen=True, kw_only=True)
class Situation(Generic[Tally]):
    """What one seat knows."""

    seat: int
    hand: Hand
    sizes: Sequence[int]
    """The number of cards now in each hand."""
    trick: Trick
    gone: Sequence[str]
    """The cards of the completed tricks."""
    tally: Tally
    trumps: str
    """The suits that trumps may be: one if it is known, and none until they are named."""
    live: bool = True
    namer: int | None = None
    to_come: int = 0
    """Cards still to be dealt to each seat."""
    barred: Mapping[int, Iterable[str]] = field(default_factory=dict)
    known: Mapping[int, Iterable[str]] = field(default_factory=dict)
    weigh: Callable[[Sequence[int], int], float] | None = None
    """How well the present hands and a trump suit fit what the others have done."""

    def unseen(self, pack: Pack) -> int:
        return pack.all & ~pack.mask((*self.hand, *self.gone, *(play.card for play in self.trick.plays)))


def voids(tricks: Iterable[Trick]) -> dict[int, set[str]]:
    """For `barred`: every card of each suit that a seat has failed to follow."""
    barred: dict[int, set[str]] = {}
    for trick in tricks:
        for play in trick.plays:
            if play.card[0] != trick.suit_led:
                barred.setdefault(play.seat, set()).update(of_suit(PACK, trick.suit_led))
    return barred


def positions(
    model: Model[Tally], situation: Situation[Tally], count: int, rng: Random
) -> list[tuple[Position[Tally], float]]:
    """At most `count`, all different and in no order, with weights that add up to 1."""
    pack, seats, weigh = model.pack, len(situation.sizes), situation.weigh
    trumps = [pack.suit[suit] for suit in situation.trumps] or [0]
    dealt = _layouts(pack, situation, rng)
    if weigh:
        pool = [(places, trump) for places in islice(dealt, POOL * count) for trump in trumps]
        weights = [weigh(places[:seats], trump) for places, trump in pool]
        kept = rng.choices(pool, weights if any(weights) else None, k=count)
    else:
        kept = [(next(dealt), trumps[number % len(trumps)]) for number in range(count)]
    table = tuple(pack.bit[play.card] for play in situation.trick.plays)
    rest = (situation.live, situation.trick.leader, table, situation.tally, situation.namer)
    drawn = list(Counter(kept).items())
    rng.shuffle(drawn)
    return [
        (Position(places[:seats], places[seats:], trump, *rest), times / count)
        for (places, trump), times in drawn
    ]


def _layouts(pack: Pack, situation: Situation[Tally], rng: Random) -> Iterator[tuple[int, ...]]:
    """Each seat's hand, then any cards to come. Every layout that fits is equally likely."""
    seats, free = range(len(situation.sizes)), situation.unseen(pack)
    held = [pack.mask(situation.known.get(seat, ())) & free for seat in seats]
    held[situation.seat] = pack.mask(situation.hand)
    free &= ~sum(held)
    room = [size - hand.bit_count() for size, hand in zip(situation.sizes, held, strict=True)]
    room.append(situation.to_come * len(seats))
    barred = [*(pack.mask(situation.barred.get(seat, ())) for seat in seats), 0]
    groups: dict[tuple[bool, ...], list[int]] = {}
    for card in bits(free):
        open_to = tuple(space > 0 and not card & bar for space, bar in zip(room, barred, strict=True))
        groups.setdefault(open_to, []).append(card)
    splits = list(_splits([(open_to, len(cards)) for open_to, cards in groups.items()], tuple(room)))
    if not splits:
        raise ValueError("no layout fits what the seat knows")
    ways = list(accumulate(1 / prod(factorial(n) for shares in split for n in shares) for split in splits))
    while True:
        places, stock = list(held), list[int]()
        [split] = rng.choices(splits, cum_weights=ways)
        for cards, shares in zip(groups.values(), split, strict=True):
            cards.sort(key=lambda _card: rng.random())
            at = 0
            for seat in seats:
                places[seat] += sum(cards[at : at + shares[seat]])
                at += shares[seat]
            stock += cards[at:]
        if stock:
            stock.sort(key=lambda _card: rng.random())
            places += (sum(stock[seat :: len(seats)]) for seat in seats)
        yield tuple(places)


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
