"""A regular: it opens the way to its own cards, and is in no hurry to open it to anyone else's."""

from games.badamsatti.rows import PIPS, beyond
from games.badamsatti.view import BadamSattiView


def choose(view: BadamSattiView) -> str:
    def appeal(card: str) -> tuple[int, int]:
        waiting = beyond(card)
        mine = sum(other in view.hand for other in waiting)
        return mine or -len(waiting), PIPS[card]

    return max(view.legal, key=appeal)
