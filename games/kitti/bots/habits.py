"""Ways of splitting that think of no rival."""

from random import Random

from games.kitti.hands import Split, best_first, in_threes, splits
from games.kitti.view import KittiView


def easy(view: KittiView, rng: Random) -> Split:
    """Finds its best hand, and half the time leaves the other six as they lie."""
    best = best_first(view.hand, view.ranking)
    if rng.random() < 0.5:
        return best
    return (best[0], *in_threes(card for card in view.hand if card not in best[0]))


def normal(view: KittiView, rng: Random) -> Split:
    return best_first(view.hand, view.ranking)


def middle(view: KittiView, rng: Random) -> Split:
    """All for the second showing, without which nobody wins two in a row."""
    return _favouring(view, 1, 0, 2)


def tail(view: KittiView, rng: Random) -> Split:
    """All for the third showing, which most players neglect."""
    return _favouring(view, 2, 1, 0)


def _favouring(view: KittiView, *showings: int) -> Split:
    ranking = view.ranking
    ordered = map(ranking.ordered, splits(view.hand))
    return max(ordered, key=lambda split: [ranking.worth(split[showing]) for showing in showings])


EXPLOITS = {"middle": middle, "tail": tail}
"""Only `cardsite arena` and `replay` offer these."""
