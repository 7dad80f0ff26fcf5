"""Deals of 29 written out briefly. Seat 3 deals, so seat 0 speaks and leads first."""

from games.protocol import Setup
from games.twentynine.game import TwentyNine
from games.twentynine.pack import PACK

GAME = TwentyNine()
BY_SEAT_0 = "bid 16, pass, pass, pass"


def dealt(*written, dealer=3, doubling=False):
    """Each hand's cards in the order dealt. A short one is filled from the rest of the pack."""
    hands = [cards.split() for cards in (*written, "", "", "", "")[:4]]
    rest = [card for card in PACK if not any(card in hand for hand in hands)]
    while rest:
        min(hands, key=len).append(rest.pop())
    return GAME.start(Setup(dealer, tuple(map(tuple, hands)), {"doubling": doubling}))


def after(state, tokens):
    """Tokens with commas between them, where cards and `reveal` need only spaces."""
    for part in filter(None, map(str.strip, tokens.split(","))):
        for token in [part] if part.startswith(("bid", "trump")) else part.split():
            [seat] = GAME.legal(state)
            state = GAME.apply(state, seat, token)
    return state


def to_the_end(state):
    """Each seat plays its first card, and nobody asks for trumps."""
    while legal := GAME.legal(state):
        state = after(state, next(iter(legal.values()))[0])
    return state


def mover(state):
    [seat] = GAME.legal(state)
    return GAME.view(state, seat)
