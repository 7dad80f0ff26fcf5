"""Dealing the cards that a seat has not seen, in ways that fit all that it knows."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import islice
from operator import or_
from random import Random
from typing import Generic

from games.kit.cards import PACK, Hand, of_suit
from games.kit.sampling.dealing import layouts
from games.kit.sampling.model import Model, Position, Tally
from games.kit.sampling.pack import Pack, bits
from games.kit.tricks import Trick

POOL = 4
"""Layouts dealt for each that is kept, when they are weighed."""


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
    barred = tuple(pack.mask(situation.barred.get(seat, ())) for seat in range(seats))
    rest = (situation.live, situation.trick.leader, table, situation.tally, situation.namer, barred)
    drawn = list(Counter(kept).items())
    rng.shuffle(drawn)
    return [
        (Position(places[:seats], places[seats:], trump, *rest), times / count)
        for (places, trump), times in drawn
    ]


def _layouts(pack: Pack, situation: Situation[Tally], rng: Random) -> Iterator[tuple[int, ...]]:
    """Each seat's hand, then any cards to come."""
    seats, unseen = range(len(situation.sizes)), situation.unseen(pack)
    held = [pack.mask(situation.known.get(seat, ())) & unseen for seat in seats]
    held[situation.seat] = pack.mask(situation.hand)
    room = [size - hand.bit_count() for size, hand in zip(situation.sizes, held, strict=True)]
    barred = [pack.mask(situation.barred.get(seat, ())) for seat in seats]
    undealt = situation.to_come * len(seats)
    for *hands, stock in layouts(unseen & ~sum(held), [*room, undealt], [*barred, 0], rng):
        later = sorted(bits(stock), key=lambda _card: rng.random())
        yield (*map(or_, hands, held), *(sum(later[seat :: len(seats)]) for seat in seats if later))
