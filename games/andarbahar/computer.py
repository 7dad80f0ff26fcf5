"""The computer, which follows its hunches like everyone else."""

from random import Random

from games.andarbahar.rules import AMOUNTS, PASS, SIDES
from games.andarbahar.view import AndarBaharView
from games.protocol import Computer, MatchScore


class Player(Computer[AndarBaharView]):
    pure_luck = True

    def choose(self, view: AndarBaharView, level: str, seed: int, standing: MatchScore) -> str:
        # One seed may serve a whole match.
        rng = Random(f"{seed} {standing.deals_left} {view.seat} {view.joker}")
        return f"{rng.choice(SIDES)} {rng.choice(AMOUNTS)}"

    def timeout_move(self, view: AndarBaharView) -> str:
        return PASS
