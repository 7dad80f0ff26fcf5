"""The computer's levels and its hints, as the site asks them."""

from random import Random

from games.kitti.bots import habits, hard
from games.kitti.hands import Split, token_for
from games.kitti.view import KittiView
from games.protocol import LEVELS, Computer, Hint, MatchScore, OutOfTime
from games.text import Text, joined, phrase

HABITS = {"easy": habits.easy, "normal": habits.normal, **habits.EXPLOITS}
HOPELESS = 0.02


class Player(Computer[KittiView]):
    levels = (*LEVELS, *habits.EXPLOITS)
    gives_hints = True

    def choose(self, view: KittiView, level: str, seed: int, standing: MatchScore) -> str:
        rng = Random(f"{seed} {view.hand}")
        split = hard.prospects(view)[0].split if level == "hard" else HABITS[level](view, rng)
        return token_for(view.ranking.ordered(split))

    def hint(self, view: KittiView, seed: int, standing: MatchScore, out_of_time: OutOfTime) -> Hint:
        best = hard.prospects(view)[0]
        if best.takes < HOPELESS:
            reason = phrase("These cards will hardly take the pot. This split has the best hope of a kitti.")
        else:
            percent = min(99, round(100 * best.takes))
            odds = phrase("It takes the pot about %(percent)s times in 100.", percent=percent)
            reason = joined((_plan(view, best.split), odds))
        return Hint(token_for(best.split), reason)

    def timeout_move(self, view: KittiView) -> str:
        return view.legal[0]


def _plan(view: KittiView, split: Split) -> Text:
    """How it differs from the suggested split."""
    worth, plain = view.ranking.worth, habits.normal(view, Random(0))
    first, second, _third = (worth(mine) - worth(other) for mine, other in zip(split, plain, strict=True))
    if second > 0:
        return phrase("Give up a little in the first hand to strengthen the second.")
    if first or second:
        return phrase("Spread your strength, so that the third hand can win too.")
    return phrase("Make the best hand that you can, and then the best of the rest.")
