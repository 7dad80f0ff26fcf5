"""The computer's levels, as the site asks them."""

from random import Random

from games.poker.bots import easy, hard, normal
from games.poker.bots.exploits import EXPLOITS
from games.poker.bots.reasons import reason
from games.poker.bots.spot import spot_of
from games.poker.view import PokerView
from games.protocol import LEVELS, Computer, Hint, MatchScore, OutOfTime


class Player(Computer[PokerView]):
    levels = (*LEVELS, *EXPLOITS)
    gives_hints = True

    def choose(self, view: PokerView, level: str, seed: int, standing: MatchScore) -> str:
        spot = spot_of(view)
        if level in EXPLOITS:
            return EXPLOITS[level](spot)
        # One seed may serve a whole match.
        rng = Random(f"{seed} {standing.deals_left} {view.seat} {len(view.events)} {view.hand}")
        if level == "hard":
            return hard.plan(spot, rng, standing).token
        return easy.choose(spot, rng) if level == "easy" else normal.choose(spot, rng)

    def hint(self, view: PokerView, seed: int, standing: MatchScore, out_of_time: OutOfTime) -> Hint:
        spot = spot_of(view)
        plan = hard.plan(spot, Random(seed), standing, mixing=False)
        return Hint(plan.token, reason(spot, plan))

    def quick_move(self, view: PokerView) -> str:
        return normal.choose(spot_of(view), Random(len(view.events)))

    def timeout_move(self, view: PokerView) -> str:
        return "fold" if view.to_call else "check"
