"""The players that judge a gap by eye, and count no cards."""

from random import Random

from games.inbetween.rules import PASS, amounts, gap
from games.inbetween.view import InBetweenView

REGULARS_SHARES = {7: 0.3, 8: 0.5, 9: 0.8, 10: 1.0, 11: 1.0}
"""Of the largest bet, by the number of ranks between the posts."""


def betting(view: InBetweenView, share: float) -> str:
    """That share of the largest bet, or the smallest. With none, a pass."""
    offered = amounts(view.pot)
    return f"bet {offered[max(0, round(share * len(offered)) - 1)]}" if share else PASS


def easy(view: InBetweenView, rng: Random) -> str:
    """Hopeful: it tries gaps that are too narrow, and holds back on wide ones."""
    width = len(gap(view.posts))
    return betting(view, rng.uniform(0.1, 0.55) if width >= rng.choice((3, 4, 5)) else 0)


def normal(view: InBetweenView, rng: Random) -> str:
    width = len(gap(view.posts)) - (view.post == "double")
    flutter = 0.1 if width == 6 and rng.random() < 0.5 else 0
    return betting(view, REGULARS_SHARES.get(width, flutter))


def reckless(view: InBetweenView, rng: Random) -> str:
    return betting(view, 1)


def timid(view: InBetweenView, rng: Random) -> str:
    return PASS


def wide(view: InBetweenView, rng: Random) -> str:
    """Waits for a gap of seven ranks, and then bets the most."""
    return betting(view, len(gap(view.posts)) >= 7)


EXPLOITS = {"reckless": reckless, "timid": timid, "wide": wide}
"""Fixed ways of playing, which only `cardsite arena` and `replay` offer."""
