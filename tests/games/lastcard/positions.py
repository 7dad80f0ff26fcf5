"""Positions of Last Card with chosen cards, in which seat 0 is to move."""

from dataclasses import replace
from functools import partial

from games.lastcard import rules
from games.lastcard.game import LastCard
from tests.games import stocked

GAME = LastCard()
after, move, hint = (partial(each, GAME) for each in (stocked.after, stocked.move, stocked.hint))


def holding(*hands, top="H3", stock="", fives=True):
    """As if just dealt, but with hands of any size."""
    setup = stocked.stocked(hands, f"{top} {stock}")
    return rules.begin(fives, stocked.SEED, setup.dealer, setup.hands, tuple(setup.extras["stock"]))


def with_piles(state, stock, pile):
    return replace(
        state, piles=replace(state.piles, stock=tuple(stock.split()), discards=tuple(pile.split()))
    )
