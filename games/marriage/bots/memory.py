"""What the cards on the table, and the order in which they came, say of those that are hidden."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache

from games.kit.cards import PACK, Hand
from games.marriage.bots.habits import fit
from games.marriage.groups import COPIES
from games.marriage.maal import POINTS, wild_cards
from games.marriage.view import MarriageView

THROWS_A_WILD_CARD = 0.03
"""How much less likely a throw is if the card is wild, and its thrower knows it."""
WANTED = 0.16
"""The chance that the next player takes a card of which nothing is known."""
REFUSED, NEAR_A_THROW, NEAR_A_TAKE = 0.25, 0.75, 1.3
"""How that chance changes if they have let the same card go, thrown a neighbour of it, or taken one."""
TURNS_RECALLED = 6


@dataclass(frozen=True)
class Memory:
    unseen: Mapping[str, int]
    """The copies of each card that this seat cannot place."""
    draws: Mapping[str, float]
    """The chance that the stock's top card is each."""
    tiplus: Mapping[str, float]
    """The chance that the tiplu is each."""
    next_seat: int
    next_threw: Hand
    """Lately."""
    next_passed: Hand
    """The discards that it lately left."""
    next_took: Hand
    """The discards that it took and still holds."""

    def wanted(self, card: str) -> float:
        """The chance that the next player would take this card."""
        chance = WANTED * (REFUSED if card in self.next_threw or card in self.next_passed else 1)
        chance *= NEAR_A_THROW ** sum(fit(card, other) > 0 for other in self.next_threw)
        return chance * NEAR_A_TAKE ** sum(fit(card, other) > 0 for other in self.next_took)


def recall(view: MarriageView) -> Memory:
    assert view.seat is not None
    next_seat = (view.seat + 1) % len(view.laid)
    took = [Counter[str]() for _ in view.laid]
    pile, threw, passed = list[str](), list[str](), list[str]()
    reshuffled, seen_by, thrown_knowingly = Counter[str](), dict[int, str](), list[tuple[str, bool]]()
    for event in view.events:
        kind, seat, cards = event.kind, event.seat, event.cards
        if kind == "reshuffle":
            reshuffled, pile = Counter(pile[:-1]), pile[-1:]
        elif seat is None:
            pile += cards
        elif kind == "draw":
            reshuffled.subtract(cards if reshuffled else ())
            passed += pile[-1:] if seat == next_seat else ()
        elif kind == "take":
            took[seat][pile.pop()] += 1
        elif kind != "see":
            took[seat] -= Counter(cards) if took[seat] else took[seat]
            if kind in ("show", "dublee"):
                seen_by[seat] = kind
            elif kind == "throw":
                pile += cards
                threw += cards if seat == next_seat else ()
                thrown_knowingly += [(cards[0], seen_by[seat] == "dublee")] if seat in seen_by else []
    placed = Counter((*view.hand, *view.discards, *([view.tiplu] if view.tiplu else [])))
    for seat, laid in enumerate(view.laid):
        placed.update(sum(laid.groups, () if seat == view.seat else tuple(took[seat].elements())))
    unseen = {card: max(0, COPIES - placed[card]) for card in PACK}
    # A new stock holds only old discards, so it has few wild cards.
    in_stock = {card: min(unseen[card], max(0, reshuffled[card])) for card in PACK}
    return Memory(
        unseen,
        _shares(in_stock if any(in_stock.values()) else unseen),
        {view.tiplu: 1.0} if view.tiplu else _tiplus(unseen, thrown_knowingly, view.alter),
        next_seat,
        tuple(threw[-TURNS_RECALLED:]),
        tuple(passed[-TURNS_RECALLED:]),
        tuple(took[next_seat]),
    )


def _tiplus(unseen: Mapping[str, int], thrown: list[tuple[str, bool]], alter: bool) -> dict[str, float]:
    """Those who have seen keep their wild cards, or at least their maal if they play for dublees."""
    odds: dict[str, float] = dict(unseen)
    for card, by_dublees in thrown:
        for tiplu, role in made_wild_by(card, alter):
            if role in POINTS or not by_dublees:
                odds[tiplu] *= THROWS_A_WILD_CARD
    return _shares(odds)


@cache
def made_wild_by(card: str, alter: bool) -> tuple[tuple[str, str], ...]:
    """Each tiplu that makes this card wild, and what it then is."""
    return tuple((tiplu, role) for tiplu in PACK if (role := wild_cards(tiplu, alter).get(card)))


def _shares(weights: Mapping[str, float]) -> dict[str, float]:
    whole = sum(weights.values())
    return {card: weight / whole for card, weight in weights.items()}
