"""Deals of Marriage with chosen cards, in which seat 0 moves first."""

from collections import Counter
from dataclasses import replace
from random import Random

from games.kit.cards import PACK
from games.marriage.game import Marriage
from games.protocol import MatchScore, Setup

GAME = Marriage()
SEED = "5e" * 32
THREE_SEQUENCES = "S4 S5 S6 H2 H3 H4 DQ DK DA"
SHOW = f"show {THREE_SEQUENCES}"
LOOSE = "SA S8 SQ H6 H9 HK D2 D5 C3 C7 CT CK"
"""With THREE_SEQUENCES, a hand that can show and is far from finishing."""
GROUPED = "C2 C3 C4 C7 C8 C9 S9 H9 D9 SK HK CK"
"""With THREE_SEQUENCES, a hand that can finish."""
SEVEN_DUBLEES = "SA S4 H9 H2 DK D7 C3"
FOR_DUBLEES = f"{SEVEN_DUBLEES} {SEVEN_DUBLEES} S7 ST H5 HK D4 C8 CQ"


def cards(written):
    return tuple(written.split())


def setup_of(*hands, turned="D8", tiplu="HJ", top="", seats=2, **options):
    """Hands are filled up from the rest of the pack. `top` is what will be drawn first."""
    hands, first = [list(cards(hand)) for hand in hands], [turned, tiplu, *cards(top)]
    hands += [[] for _ in range(seats - len(hands))]
    rest = list((Counter(PACK * 3) - Counter(sum(hands, first))).elements())
    Random(0).shuffle(rest)
    filled = tuple((*hand, *(rest.pop() for _ in range(21 - len(hand)))) for hand in hands)
    return Setup(len(hands) - 1, filled, options, {"stock": first + rest, "seed": SEED})


def dealt(*hands, **details):
    return GAME.start(setup_of(*hands, **details))


def after(state, tokens):
    """The tokens are separated by commas."""
    for token in tokens.split(","):
        state = GAME.apply(state, state.mover, GAME.parse(token))
    return state


def offered(state, card):
    """As if everyone else had played, and the last had thrown this card to seat 0."""
    return replace(state, mover=0, turns=len(state.hands), piles=state.piles.throw([card]))


def legal(state):
    return GAME.legal(state)[state.mover]


def choice(state, level, seed=0):
    return GAME.choose(GAME.view(state, state.mover), level, seed, MatchScore.endless(len(state.hands)))


def hint(state):
    return GAME.hint(GAME.view(state, state.mover), 0, MatchScore.endless(len(state.hands)), lambda: False)
