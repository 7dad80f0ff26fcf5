"""Deals of Gulam Chor with chosen cards."""

from games.gulamchor import rules
from games.gulamchor.game import GulamChor
from games.kit.packgame import reshuffled

GAME = GulamChor()
SEED = "5e" * 32


def holding(*hands):
    """Seat 0 is next after the dealer, and the jack of clubs is missing."""
    return rules.start(len(hands) - 1, [tuple(cards.split()) for cards in hands], "CJ", SEED)


def taking(state, *cards):
    """Each card is taken by whoever is to move."""
    for card in cards:
        fan = reshuffled(state.hands[state.giver], SEED, state.takes + 1)
        state = GAME.apply(state, state.turn, f"take {fan.index(card) + 1}")
    return state
