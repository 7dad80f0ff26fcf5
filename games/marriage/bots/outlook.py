"""How many more turns a hand is expected to need.

The next card that it needs is timed by the exact chance of its *outs*, the live cards that bring it nearer.
Later cards are timed by the outs that such a hand usually has by then. Before the show there is room to keep
every new start of a sequence, so the outs grow while it waits.
"""

from collections.abc import Mapping
from functools import cache
from math import exp, log

from games.kit.cards import Hand
from games.marriage.bots.memory import Memory
from games.marriage.grouping import BIT, MOST_GROUPS, packed, parts_in, reach, unpacked
from games.marriage.groups import DUBLEES_TO_SHOW, GROUP
from games.marriage.view import MarriageView

FROM_DISCARDS = 0.85
"""How often a plain card is offered by the player before, beside how often it is drawn."""
LEAST_CHANCE = 0.02
ONE_COPY = 1 / 134
USUAL_GAP = 5.5 * ONE_COPY
"""The chance of drawing a plain card that fills one gap."""
USUAL_WILD = 15 * ONE_COPY
USUAL_WILD_HELD = 1
NEW_OUTS = 1.3
"""Copies that a turn adds to the outs for a show."""
OUTS_KEPT, OUTS_GAINED = 0.6, 4.0
"""Of the outs for one card of a show, the share that will do for the next, and the copies that join them."""
DUBLEE_FINISH = 7.5
"""Turns. The wait for an eighth dublee is like that of a hand which is so far from finishing."""
IMPROVES = 0.2
"""What a turn to finish counts for before the show, since by then the hand will have changed."""
PRESSED = 0.65
"""What is left of the worth of those turns for each rival who has seen, and may end the deal first."""
BOTH_WAYS = 1.0
"""Turns. A way of seeing that is within about this of the best is worth keeping open."""


class Outlook:
    def __init__(self, view: MarriageView, memory: Memory) -> None:
        self.view, self.memory = view, memory
        self.wild = packed(view.wild)
        self.wild_chance = sum(memory.draws[card] for card in view.wild) if view.wild else USUAL_WILD
        self.hope = 1.0 if view.mine.seen_by else PRESSED ** sum(view.seen)
        self._chances: dict[int, float] = {}

    def chance(self, outs: int) -> float:
        """Of drawing one of these packed cards, the wild ones apart."""
        if outs not in self._chances:
            self._chances[outs] = sum(map(self.memory.draws.__getitem__, unpacked(outs & ~self.wild)))
        return self._chances[outs]

    def to_finish(self, natural: int, wild_held: int, groups: int) -> float:
        covers, outs = reach(natural, False)
        short = GROUP * groups - covers[groups] - wild_held
        if short <= 0:
            return 0.0
        first = self.chance(outs[groups])
        gap: float = USUAL_GAP * min(1.25, first / (USUAL_GAP * (short + wild_held))) ** 0.35
        later = (gap * (wild_held + step) for step in range(1, short))
        return sum(_turns(chance, self.wild_chance) for chance in (first, *later))

    def to_show(self, hand: int) -> float:
        groups = self.view.mine.groups_to_show
        covers, outs = reach(hand, True)
        turns, copies = 0.0, self.chance(outs[groups]) / ONE_COPY
        for _card in range(GROUP * groups - covers[groups]):
            turns += _turns_as_outs_grow(round(copies, 1))
            copies = OUTS_KEPT * copies + OUTS_GAINED
        return turns

    def to_pair(self, held: Mapping[str, int], pairs_needed: int) -> float:
        singles = [self.memory.draws[card] for card, copies in held.items() if copies == 1]
        short = pairs_needed - sum(copies > 1 for copies in held.values())
        shares = (max(0, len(singles) - 2 * step) / max(1, len(singles)) for step in range(short))
        return sum(_turns(sum(singles) * share) for share in shares)

    def by_groups(self, hand: int, rest: int) -> float:
        """Before seeing. `rest` is what the show would leave."""
        groups = min(MOST_GROUPS, 7 - max(3, len(self.view.mine.tunnelas)))
        return self.to_show(hand) + IMPROVES * self.hope * self.to_finish(rest, USUAL_WILD_HELD, groups)

    def by_dublees(self, held: Mapping[str, int]) -> float:
        return self.to_pair(held, DUBLEES_TO_SHOW) + IMPROVES * self.hope * DUBLEE_FINISH

    def promise(self, cards: Hand) -> dict[str, float]:
        """For each card, the chance of a draw that makes a group of it and another of these."""
        outs, made = dict.fromkeys(cards, 0), set[str]()
        for part, size, wanted in parts_in(packed(cards), False):
            for card in unpacked(part) if size > 1 else ():
                outs[card] |= wanted
                made |= {card} if size == GROUP else set()
        lone = {card: self.chance(_near(card)) for card in outs}
        return {
            card: (self.chance(outs[card]) + 0.1 * (card in made) + 0.1 * lone[card]) / cards.count(card)
            for card in outs
        }


def either(first: float, second: float) -> float:
    """The turns needed with two ways open: a little fewer than by the better alone."""
    return min(first, second) - BOTH_WAYS * log(1 + exp(-abs(first - second) / BOTH_WAYS))


def _near(card: str) -> int:
    return reach(BIT[card], False)[1][1]


@cache
def _turns_as_outs_grow(copies: float) -> float:
    turns, waiting = 0.0, 1.0
    while waiting > 0.01:
        turns += waiting
        waiting *= 1 - 1 / _turns(min(1.0, copies * ONE_COPY))
        copies += NEW_OUTS
    return turns


def _turns(plain: float, wild: float = 0.0) -> float:
    """To get a card that is drawn with these chances. A wild one cannot be taken from the discards."""
    return 1 / max(LEAST_CHANCE, 1 - (1 - FROM_DISCARDS * plain) * (1 - plain - wild))
