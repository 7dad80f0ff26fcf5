"""A beginner: it plays any card that it can, and an ace names the suit of any card that it holds."""

from random import Random

from games.lastcard.view import LastCardView


def choose(view: LastCardView, rng: Random) -> str:
    if not view.can_play:
        return "draw"
    card = rng.choice(sorted({play.card for play in view.plays}))
    suit = rng.choice([held for held in view.hand if held != card] or [card])[0]
    return next(play.token for play in view.plays if play.card == card and play.suit in ("", suit))
