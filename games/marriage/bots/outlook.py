"""How many more turns a hand is expected to need.

The next card that it needs is timed by the exact chance of its *outs*, the live cards that bring it nearer.
Later cards are timed by the outs that such a hand usually has by then.
"""

from collections.abc import Mapping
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
USUAL_SHOW = 13 * ONE_COPY
"""The chance of drawing a card for the last group of a show. Each earlier card has more."""
DUBLEE_FINISH = 3.0
"""Turns from the seventh dublee to the eighth, less what the higher fee is worth."""
IMPROVES = 0.4
"""The share of its turns to finish that a hand still needs once it has shown."""
BOTH_WAYS = 1.0
"""Turns. A way of seeing that is within about this of the best is worth keeping open."""


class Outlook:
    def __init__(self, view: MarriageView, memory: Memory) -> None:
        self.view, self.memory = view, memory
        self.wild = packed(view.wild)
        self.wild_chance = sum(memory.draws[card] for card in view.wild) if view.wild else USUAL_WILD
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
        short = GROUP * groups - covers[groups]
        if not short:
            return 0.0
        first = self.chance(outs[groups])
        later = (
            0.3 * USUAL_SHOW * (1 + 0.5 * step) + 0.7 * first * 0.8 ** (short - step)
            for step in range(1, short)
        )
        return sum(map(_turns, (first, *later)))

    def to_pair(self, held: Mapping[str, int], pairs_needed: int) -> float:
        singles = [self.memory.draws[card] for card, copies in held.items() if copies == 1]
        short = pairs_needed - sum(copies > 1 for copies in held.values())
        shares = (max(0, len(singles) - 2 * step) / max(1, len(singles)) for step in range(short))
        return sum(_turns(sum(singles) * share) for share in shares)

    def by_groups(self, hand: int, rest: int) -> float:
        """Before seeing. `rest` is what the show would leave."""
        groups = min(MOST_GROUPS, 7 - max(3, len(self.view.mine.tunnelas)))
        return self.to_show(hand) + IMPROVES * self.to_finish(rest, USUAL_WILD_HELD, groups)

    def by_dublees(self, held: Mapping[str, int]) -> float:
        return self.to_pair(held, DUBLEES_TO_SHOW) + DUBLEE_FINISH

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


def _turns(plain: float, wild: float = 0.0) -> float:
    """To get a card that is drawn with these chances. A wild one cannot be taken from the discards."""
    return 1 / max(LEAST_CHANCE, 1 - (1 - FROM_DISCARDS * plain) * (1 - plain - wild))
