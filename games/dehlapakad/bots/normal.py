"""A regular: counts cards and voids, keeps its tens back, and spends its winners when a ten is at stake."""

from games.dehlapakad.rules import is_ten
from games.dehlapakad.view import DehlaPakadView
from games.kit.cards import RANK, Hand, of_suit
from games.kit.trickbots import best_suit, highest, holds, lowest, winners
from games.kit.tricks import Trick


def choose(view: DehlaPakadView) -> str:
    if view.trick is None:
        return f"trump {best_suit(view.hand)}"
    if view.must_cut:
        return spare(view, of_suit(view.hand, best_suit(view.hand)))
    return _follow(view, view.trick) if view.trick.plays else _lead(view)


def spare(view: DehlaPakadView, cards: Hand) -> str:
    """The card that will be missed least."""
    return min(cards, key=lambda card: (is_ten(card), card[0] == view.trump, RANK[card]))


def _lead(view: DehlaPakadView) -> str:
    assert view.seat is not None
    rivals = ((view.seat + 1) % 4, (view.seat + 3) % 4)
    sure = tuple(card for card in view.hand if holds(view, card, rivals))
    claiming = view.pile.claimant == view.seat
    if claiming and (tens := tuple(filter(is_ten, sure))):
        return tens[0]
    if sure and claiming and view.pile.tens:
        return max(sure, key=lambda card: (card[0] == view.trump, len(of_suit(view.unseen, card[0]))))
    if claiming and (
        lures := [card for card in sure if card[0] != view.trump and f"{card[0]}T" in view.unseen]
    ):
        return lures[0]
    plain = tuple(card for card in view.hand if not is_ten(card) and card not in sure)
    if not plain:
        return spare(view, view.hand)
    side = tuple(card for card in plain if card[0] != view.trump) or plain
    return min(side, key=lambda card: (len(of_suit(view.hand, card[0])), RANK[card]))


def _follow(view: DehlaPakadView, trick: Trick) -> str:
    assert view.seat is not None
    partner, claimant, best = (view.seat + 2) % 4, view.pile.claimant, trick.best(view.trump)
    rivals = ((view.seat + 1) % 4,) if len(trick.plays) < 3 else ()
    able = winners(view)
    sure = tuple(card for card in able if holds(view, card, rivals))
    at_stake = bool(view.pile.tens) or any(is_ten(play.card) for play in trick.plays)
    for ten in filter(is_ten, sure):
        if claimant == view.seat or any(view.is_master(card) for card in view.hand if card != ten):
            return ten
    if claimant == view.seat and sure and at_stake:
        return lowest(sure)
    if best.seat == partner and holds(view, best.card, rivals):
        for ten in filter(is_ten, view.legal):
            if (
                ten not in able
                and ten[0] != view.trump
                and (claimant == partner or len(of_suit(view.hand, ten[0])) < 3)
            ):
                return ten
        return spare(view, view.legal)
    plain = tuple(card for card in able if not is_ten(card))
    if at_stake and (sure or plain):
        return (
            spare(view, sure) if sure else highest(plain) if plain[0][0] == trick.suit_led else lowest(plain)
        )
    cheap = tuple(card for card in plain if card[0] != view.trump and not view.is_master(card))
    if cheap and best.seat != partner and len(trick.plays) > 1:
        return highest(cheap) if rivals else lowest(cheap)
    return spare(view, view.legal)
