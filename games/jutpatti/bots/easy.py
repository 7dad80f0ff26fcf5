"""A beginner: it throws any odd card, and does not always notice that a discard would pair."""

from random import Random

from games.jutpatti.view import JutpattiView

OVERLOOKS = 0.4


def choose(view: JutpattiView, rng: Random) -> str:
    if view.picking:
        noticed = view.top_is_joker or rng.random() >= OVERLOOKS
        return "take" if view.top_helps and noticed else "draw"
    return rng.choice(odd_throws(view))


def odd_throws(view: JutpattiView) -> list[str]:
    """A hand that has not won has two odd cards, so one of them may be thrown."""
    return [token for card in view.held.odd if (token := f"throw {card}") in view.legal]
