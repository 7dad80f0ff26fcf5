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
            return (easy.choose if level == "easy" else normal.choose)(view, _chance(view, seed))
        if view.picking:
            return normal.pick(view)
        if level in EXPLOITS:
            return EXPLOITS[level](view)
        return f"throw {hard.judge(view, _chance(view, seed)).plans[0].card}"

    def hint(self, view: JutpattiView, seed: int, standing: MatchScore, out_of_time: OutOfTime) -> Hint:
        if view.picking:
            return Hint(normal.pick(view), reasons.for_pick(view))
        verdict = hard.judge(view, _chance(view, seed))
        return Hint(f"throw {verdict.plans[0].card}", reasons.for_throw(view, verdict))

    def quick_move(self, view: JutpattiView) -> str:
        return normal.choose(view, Random(0))


def _chance(view: JutpattiView, seed: int) -> Random:
    return Random(f"{seed} {view.turns_left} {view.hand}")
