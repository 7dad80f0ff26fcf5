"""A regular: counts cards and voids, cashes its winners in time, and gives back from a short suit."""

from games.kit.cards import RANK, Hand, of_suit
from games.kit.trickbots import best_suit, holds, lowest, winners
from games.threetwofive.view import ThreeTwoFiveView


def choose(view: ThreeTwoFiveView) -> str:
    """Any move but the blind pull."""
    if view.naming_trumps:
        return f"trump {best_suit(view.hand)}"
    if view.trick is None:
        return f"give {_spare(view, view.givable)}"
    assert view.seat is not None
    rivals = [(view.seat + step) % 3 for step in range(1, 3 - len(view.trick.plays))]
    able = winners(view)
    sure = tuple(card for card in able if holds(view, card, rivals))
    if not view.trick.plays:
        return _lead(view, sure)
    if sure:
        return lowest(sure)
    masters = tuple(card for card in of_suit(able, view.trick.suit_led) if view.is_master(card))
    return lowest(masters or able) if able else _spare(view, view.legal)


def _lead(view: ThreeTwoFiveView, sure: Hand) -> str:
    top_trumps, side = of_suit(sure, view.trump), [card for card in sure if card[0] != view.trump]
    if top_trumps and of_suit(view.unseen, view.trump):
        return top_trumps[0]
    if side:
        return max(side, key=lambda card: len(of_suit(view.unseen, card[0])))
    return _spare(view, view.hand)


def _spare(view: ThreeTwoFiveView, cards: Hand) -> str:
    """The card that will be missed least: no trump, winner or king's guard, and from a short suit."""

    def value(card: str) -> tuple[bool, bool, bool, int, int]:
        suit = of_suit(view.hand, card[0])
        higher = sum(RANK[other] > RANK[suit[0]] for other in of_suit(view.unseen, card[0]))
        return (
            card[0] == view.trump,
            view.is_master(card),
            higher == 1 and len(suit) == 2,
            len(suit),
            RANK[card],
        )

    return min(cards, key=value)
