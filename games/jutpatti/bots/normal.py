"""A regular: it takes whatever pairs, and gives up on a rank of which it can see other cards."""

from random import Random

from games.jutpatti.bots.easy import odd_throws
from games.jutpatti.view import JutpattiView


def pick(view: JutpattiView) -> str:
    return "take" if view.top_helps else "draw"


def choose(view: JutpattiView, rng: Random) -> str:
    if view.picking:
        return pick(view)
    in_sight = [card[1] for card in (*view.hand, view.turned, view.top) if card]
    return max(odd_throws(view), key=lambda token: (in_sight.count(token[-1]), rng.random()))
