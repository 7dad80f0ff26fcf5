"""Deals of Memory with chosen cards."""

from games.memory.game import Memory
from games.protocol import Setup

GAME = Memory()


def laid_out(first="", seats=2, cards=16, **options):
    """Seat 0 starts. After the cards named, the rest lie in the pack's order."""
    named, options = first.split(), {"seats": seats, "cards": cards, **options}
    layout = [*named, *(card for card in GAME.pack_for(options) if card not in named)]
    return GAME.start(Setup(seats - 1, ((),) * seats, options, {"stock": layout}))


def flipping(state, *places):
    for place in places:
        state = GAME.apply(state, state.turn, f"flip {place}")
    return state


def finding(state, *cards):
    return flipping(state, *(state.layout.index(card) + 1 for card in cards))
