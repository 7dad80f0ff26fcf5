"""Deals of Jutpatti with chosen cards, in which seat 0 moves first and sixes are jokers."""

from functools import partial

from games.jutpatti.game import Jutpatti
from tests.games import stocked

GAME = Jutpatti()
UNPAIRED = "SA SQ SJ ST S8 S7 S3"
after, move, hint = (partial(each, GAME) for each in (stocked.after, stocked.move, stocked.hint))


def dealt(*hands, stock=""):
    hands = hands if hands[1:] else (*hands, UNPAIRED)
    return GAME.start(stocked.stocked(hands, f"H5 {stock}", cards=len(hands[0].split())))
