"""Weighs each draw and throw in turns: those the hand will need, the maal at stake, and what it gives."""

from collections import Counter
from dataclasses import dataclass
from statistics import fmean

from games.kit.cards import PACK, Hand, without
from games.kit.tokens import token_of
from games.marriage.bots.habits import at_once, short_by, spare
from games.marriage.bots.memory import Memory, made_wild_by, recall
from games.marriage.bots.outlook import Outlook, either
from games.marriage.grouping import BIT, left_over, packed, shows, towards_a_show
from games.marriage.groups import GROUP
from games.marriage.maal import points_for
from games.marriage.view import MarriageView

WILD_CARD = 2.0
"""Turns that a wild card saves."""
MAAL_POINT = 0.9
"""Turns that a point of maal is worth."""
BEFORE_THE_SHOW = 0.55
"""What a turn saved later is worth beside one saved in showing, which brings both the maal and the finish."""
A_DRAW, A_DRAW_UNSEEN = 0.7, 1.1
"""Turns that a draw from the stock saves on average, after the show and before it."""
PROMISE = 4.0
"""Turns, for each unit of a card's chance of making a group that the hand does not count on yet."""
FOR_THE_SHOW = 0.08
"""The promise of a card that is meant for the show."""
GIFT = 1.0
"""Turns lost when the only opponent takes a card. With more opponents it is less."""
THROWS_TRIED = 7


@dataclass(frozen=True)
class Throw:
    card: str
    turns: float
    """That the hand is expected to need without it."""
    worth: float
    """Of the card itself, in turns: that it may be wild, or make a group later."""
    gift: float

    @property
    def cost(self) -> float:
        return self.turns + self.worth + self.gift


class Judge:
    """One seat's reckoning, at one moment."""

    def __init__(self, view: MarriageView) -> None:
        self.view = view
        self.memory: Memory = recall(view)
        self.outlook = Outlook(view, self.memory)

    def choose(self) -> str:
        if self.view.tokens("show"):
            return token_of("show", sum(self.best_show(), ()))
        if token := at_once(self.view):
            return token
        if self.view.phase == "draw":
            return "take" if "take" in self.view.legal and self.gain_by_taking() > 0 else "draw"
        return f"throw {self.throws(self.view.hand, spare(self.view))[0].card}"

    def best_show(self) -> tuple[Hand, ...]:
        """A wild card is no help in finishing once it is laid."""

        def cost(groups: tuple[Hand, ...]) -> float:
            rest = left_over(self.view.hand, groups)
            turns = fmean(
                self.outlook.to_finish(packed(rest), wild, len(rest) // GROUP) for wild in (0, 1, 2)
            )
            return turns - WILD_CARD * sum(map(self.wild_chance, rest))

        return min(shows(self.view.hand, self.view.mine.groups_to_show), key=cost)

    def wild_chance(self, card: str) -> float:
        return sum(self.memory.tiplus.get(tiplu, 0.0) for tiplu, _ in made_wild_by(card, self.view.alter))

    def luck(self, card: str, hand: Hand = ()) -> float:
        """Turns that a card is worth for what the tiplu may make it. Each further copy is worth more maal."""
        wild, copies = 0.0 if self.view.mine.seen_by == "dublee" else WILD_CARD, max(1, hand.count(card))
        return (1 if self.view.mine.seen_by else BEFORE_THE_SHOW) * sum(
            self.memory.tiplus.get(tiplu, 0.0) * (wild + MAAL_POINT * points_for(role, copies))
            for tiplu, role in made_wild_by(card, self.view.alter)
        )

    def turns(self, hand: Hand, rest: Hand) -> float:
        """`rest` is the part of the hand that is not wild, nor meant for the show."""
        laid, outlook = self.view.mine, self.outlook
        if laid.seen_by == "dublee":
            return outlook.to_pair(Counter(hand), 1)
        if laid.seen_by:
            return outlook.to_finish(packed(rest), len(hand) - len(rest), len(hand) // GROUP)
        by_groups = outlook.by_groups(packed(hand), packed(rest))
        return by_groups if laid.tunnelas else either(by_groups, outlook.by_dublees(Counter(hand)))

    def rest_of(self, hand: Hand) -> Hand:
        if self.view.mine.seen_by:
            return tuple(card for card in hand if card not in self.view.wild)
        return left_over(hand, towards_a_show(hand, self.view.mine.groups_to_show))

    def throws(self, hand: Hand, cards: Hand) -> list[Throw]:
        """The best first."""
        rest, seen_by = self.rest_of(hand), self.view.mine.seen_by
        promise = {} if seen_by == "dublee" else self.outlook.promise(rest)
        weight = PROMISE * self.outlook.hope
        worth = {card: self.luck(card, hand) + weight * promise.get(card, FOR_THE_SHOW) for card in cards}
        if not seen_by:
            cards = self._likeliest(hand, rest, worth)
        found = []
        for card in cards:
            kept = without(hand, card)
            turns = self.turns(kept, without(rest, card) if card in rest else self.rest_of(kept))
            found.append(Throw(card, turns, worth[card], self.gift(card)))
        return sorted(found, key=lambda throw: throw.cost)

    def _likeliest(self, hand: Hand, rest: Hand, worth: dict[str, float]) -> Hand:
        """Before the show there are too many cards to try each in full."""
        whole, outlook = packed(hand), self.outlook
        by_dublees = not self.view.mine.tunnelas and outlook.by_dublees(
            Counter(hand)
        ) < 2 + outlook.by_groups(whole, packed(rest))

        def roughly(card: str) -> float:
            if by_dublees:
                return worth[card] + 3 * (hand.count(card) == 2) - (hand.count(card) == 3)
            return worth[card] + outlook.to_show(whole - BIT[card]) + (card not in rest)

        return tuple(sorted(worth, key=roughly)[:THROWS_TRIED])

    def gift(self, card: str) -> float:
        memory, laid = self.memory, self.view.laid[self.memory.next_seat]
        wanted = memory.wanted(card)
        if laid.seen_by == "dublee":
            known_safe = card in memory.next_threw or card in memory.next_passed
            wanted = 0.0 if known_safe else 0.25 * memory.unseen[card]
        return GIFT * wanted * (1.5 if laid.seen_by else 1) / (len(self.view.laid) - 1)

    def gain_by_taking(self) -> float:
        """In turns, over drawing."""
        view, [top] = self.view, self.view.top
        hand = (*view.hand, top)
        if not short_by(view, hand) and short_by(view, view.hand):
            return WILD_CARD
        cards = tuple(card for card in dict.fromkeys(view.hand) if card != top and card not in view.wild)
        if not cards or (view.mine.seen_by and not short_by(view, view.hand)):
            return -A_DRAW
        best = self.throws(hand, cards)[0]
        spared = self.luck(best.card, hand)
        nearer = self.turns(view.hand, self.rest_of(view.hand)) - best.turns
        # A drawn card is kept for its luck only if that is more than the worst card's.
        drawn = sum(self.memory.draws[card] * max(0.0, self._luck_of_a_draw(card) - spared) for card in PACK)
        a_draw = A_DRAW if view.mine.seen_by or not short_by(view, view.hand) else A_DRAW_UNSEEN
        return nearer + self.luck(top, hand) - spared - a_draw - drawn

    def _luck_of_a_draw(self, card: str) -> float:
        """After the show, A_DRAW allows for the turns that a wild card saves, but not for its maal."""
        if not self.view.mine.seen_by:
            return self.luck(card)
        return MAAL_POINT * points_for(self.view.wild.get(card, ""))
