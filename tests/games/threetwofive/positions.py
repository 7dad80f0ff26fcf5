"""Deals of 3-2-5, set up by hand. Seat 2 deals unless another is named, so seat 0 needs five."""

from games.kit.packgame import reshuffled
from games.protocol import Setup
from games.threetwofive.game import ThreeTwoFive
from games.threetwofive.rules import PACK

GAME = ThreeTwoFive()
SEED = "5e" * 32


def setup_of(*starts, dealer=2, pulls=(0, 0, 0), keep_two=False):
    """Each hand begins with these cards, and is filled from the rest of the pack."""
    hands = [start.split() for start in (*starts, "", "", "")[:3]]
    for card in [card for card in PACK if all(card not in hand for hand in hands)]:
        min(hands, key=len).append(card)
    extras = {"seed": SEED, "carried": {"pulls": list(pulls)}}
    return Setup(dealer, tuple(map(tuple, hands)), {"keep_two": keep_two}, extras)


def dealt(*starts, **settings):
    return GAME.start(setup_of(*starts, **settings))


def after(state, tokens):
    """`pull CA` takes that card, wherever the shuffle has put it."""
    for token in tokens.split(", "):
        [seat] = GAME.legal(state)
        if token.startswith("pull"):
            shuffle = 1 + sum(event.kind == "take" for event in state.events)
            places = reshuffled(state.hands[GAME.view(state, None).owing], SEED, shuffle)
            token = f"take {places.index(token[-2:]) + 1}"
        state = GAME.apply(state, seat, token)
    return state
