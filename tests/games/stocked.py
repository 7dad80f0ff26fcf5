"""Deals with chosen cards and a stock, in which seat 0 moves first, for games with one mover at a time."""

from random import Random

from games.kit.cards import PACK
from games.protocol import MatchScore, Setup, default_options

SEED = "5e" * 32


def stocked(hands, top, **options):
    """Cards are written with spaces. `top` begins the stock, and the rest follows in the pack's order."""
    hands, top = tuple(tuple(hand.split()) for hand in hands), top.split()
    rest = [card for card in PACK if card not in top and not any(card in hand for hand in hands)]
    return Setup(len(hands) - 1, hands, options, {"stock": top + rest, "seed": SEED})


def after(game, state, tokens):
    """The tokens are separated by commas."""
    for token in tokens.split(","):
        state = game.apply(state, state.mover, game.parse(token))
    return state


def move(game, state, level):
    return game.choose(game.view(state, state.mover), level, 1, MatchScore.endless(len(state.hands)))


def hint(game, state):
    given = game.hint(game.view(state, state.mover), 1, MatchScore.endless(len(state.hands)), lambda: False)
    return given.token, str(given.reason)


def between_computers(game, seed, levels, **options):
    """Every state of a deal."""
    setup = game.deal(1, default_options(game) | {"seats": len(levels), **options}, None, Random(seed))
    states = [game.start(setup)]
    while game.legal(state := states[-1]):
        states.append(after(game, state, move(game, state, levels[state.mover])))
    return states
