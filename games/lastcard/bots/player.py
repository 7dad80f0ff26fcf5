"""The computer's levels."""

from random import Random

from games.lastcard.bots import easy, exploits, hard, normal, reasons
from games.lastcard.view import LastCardView
from games.protocol import LEVELS, Computer, Hint, MatchScore, OutOfTime

BY_RULE = {"normal": normal.choose, "bully": exploits.bully, "hoarder": exploits.hoarder}


class LastCardComputer(Computer[LastCardView]):
    levels = (*LEVELS, "bully", "hoarder")
    gives_hints = True

    def choose(self, view: LastCardView, level: str, seed: int, standing: MatchScore) -> str:
        return self.think(view, level, seed, standing, lambda: False)

    def think(
        self, view: LastCardView, level: str, seed: int, standing: MatchScore, out_of_time: OutOfTime
    ) -> str:
        if level in BY_RULE:
            return BY_RULE[level](view)
        rng = _chance(view, seed)
        return easy.choose(view, rng) if level == "easy" else hard.judge(view, rng, out_of_time).token

    def hint(self, view: LastCardView, seed: int, standing: MatchScore, out_of_time: OutOfTime) -> Hint:
        verdict = hard.judge(view, _chance(view, seed), out_of_time)
        return Hint(verdict.token, reasons.reason(view, verdict))

    def quick_move(self, view: LastCardView) -> str:
        return normal.choose(view)


def _chance(view: LastCardView, seed: int) -> Random:
    return Random(f"{seed} {view.turns_left} {view.hand}")
