"""The computer's levels."""

from random import Random

from games.marriage.bots import easy, normal
from games.marriage.bots.habits import at_once
from games.marriage.bots.hard import Judge
from games.marriage.bots.reasons import reason
from games.marriage.view import MarriageView
from games.protocol import LEVELS, Computer, Hint, MatchScore, OutOfTime


class MarriageComputer(Computer[MarriageView]):
    """`dublees` plays as normal does but always for dublees, and `stock` never takes a discard."""

    levels = (*LEVELS, "dublees", "stock")
    gives_hints = True

    def choose(self, view: MarriageView, level: str, seed: int, standing: MatchScore) -> str:
        if level == "hard":
            return Judge(view).choose()
        if token := at_once(view):
            return token
        if level == "easy":
            return easy.choose(view, Random(f"{seed} {view.turns_left} {view.hand}"))
        if level == "dublees":
            return normal.play_for(view, dublees=True)
        return "draw" if level == "stock" and view.phase == "draw" else normal.choose(view)

    def hint(self, view: MarriageView, seed: int, standing: MatchScore, out_of_time: OutOfTime) -> Hint:
        judge = Judge(view)
        token = judge.choose()
        return Hint(token, reason(judge, token))

    def quick_move(self, view: MarriageView) -> str:
        return at_once(view) or normal.choose(view)
