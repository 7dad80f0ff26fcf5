"""The computer's levels."""

from random import Random

from games.jutpatti.bots import easy, exploits, hard, normal, reasons
from games.jutpatti.view import JutpattiView
from games.protocol import LEVELS, Computer, Hint, MatchScore, OutOfTime

EXPLOITS = {"stubborn": exploits.stubborn, "spoiler": exploits.spoiler}


class JutpattiComputer(Computer[JutpattiView]):
    levels = (*LEVELS, *EXPLOITS)
    gives_hints = True

    def choose(self, view: JutpattiView, level: str, seed: int, standing: MatchScore) -> str:
        if level in ("easy", "normal"):
            rng = Random(f"{seed} {view.turns_left} {view.hand}")
            return easy.choose(view, rng) if level == "easy" else normal.choose(view, rng)
        if view.picking:
            return normal.pick(view)
        return EXPLOITS[level](view) if level in EXPLOITS else f"throw {hard.judge(view).plans[0].card}"

    def hint(self, view: JutpattiView, seed: int, standing: MatchScore, out_of_time: OutOfTime) -> Hint:
        if view.picking:
            return Hint(normal.pick(view), reasons.for_pick(view))
        verdict = hard.judge(view)
        return Hint(f"throw {verdict.plans[0].card}", reasons.for_throw(view, verdict))

    def quick_move(self, view: JutpattiView) -> str:
        return normal.choose(view, Random(0))
