"""A beginner: it bids on a rough count, always asks for trumps, and tries for every trick."""

from random import Random

from games.kit.cards import SUITS, of_suit
from games.kit.tricks import beats
from games.twentynine.auction import PASS
from games.twentynine.pack import HEIGHT, points
from games.twentynine.rules import REVEAL, same_side
from games.twentynine.view import TwentyNineView

SLIPS = 0.1
"""How often it plays any card at all."""


def choose(view: TwentyNineView, rng: Random) -> str:
    if view.naming_trumps:
        suits = {suit: of_suit(view.hand, suit) for suit in SUITS}
        return "trump " + max(SUITS, key=lambda suit: len(suits[suit]) + points(suits[suit]))
    if view.phase == "auction" and view.auction.least <= 12 + points(view.hand) + rng.uniform(-1, 1):
        return view.auction.staying_in
    if view.trick is None:
        return PASS
    if rng.random() < SLIPS:
        return rng.choice(view.legal_cards)
    cards = sorted(view.legal_cards, key=HEIGHT.__getitem__)
    if not view.trick.plays:
        return (
            cards[-1] if cards[-1][1] == "J" or view.is_master(cards[-1]) else rng.choice(cards[:-1] or cards)
        )
    best = view.trick.best(view.ruling)
    if same_side(best.seat, view.trick.next_seat) and (best.card[1] == "J" or len(view.trick.plays) == 3):
        return rng.choice(cards)
    if view.may_reveal:
        return REVEAL
    able = [card for card in cards if beats(card, best.card, view.ruling, HEIGHT)]
    return able[-1] if able else cards[0]
