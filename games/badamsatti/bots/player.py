"""The computer's levels."""

from random import Random

from games.badamsatti.bots import hard, normal, reasons
from games.badamsatti.rows import PIPS, beyond
from games.badamsatti.view import BadamSattiView
from games.kit.sampling import never
from games.protocol import LEVELS, Computer, Hint, MatchScore, OutOfTime


class BadamSattiComputer(Computer[BadamSattiView]):
    """Easy plays any card that fits, `greedy` its highest, and `miser` the one with least behind it."""

    levels = (*LEVELS, "greedy", "miser")
    gives_hints = True

    def choose(self, view: BadamSattiView, level: str, seed: int, standing: MatchScore) -> str:
        return self.think(view, level, seed, standing, never)

    def think(
        self, view: BadamSattiView, level: str, seed: int, standing: MatchScore, out_of_time: OutOfTime
    ) -> str:
        if len(view.legal) == 1 or level == "normal":
            return normal.choose(view)
        if level == "hard":
            return hard.prospects(view, seed, out_of_time)[0].token
        if level == "greedy":
            return max(view.legal, key=PIPS.__getitem__)
        if level == "miser":
            return min(view.legal, key=lambda card: len(beyond(card)))
        return Random(f"{seed} {view.hand}").choice(view.legal)

    def hint(self, view: BadamSattiView, seed: int, standing: MatchScore, out_of_time: OutOfTime) -> Hint:
        card = self.think(view, "hard", seed, standing, out_of_time)
        return Hint(card, reasons.reason(view, card))

    def quick_move(self, view: BadamSattiView) -> str:
        return normal.choose(view)
