"""The computer's levels and its hints, as the site asks them."""

from random import Random

from games.inbetween.bots import by_eye, hard
from games.inbetween.odds import odds_of
from games.inbetween.rules import PASS
from games.inbetween.view import InBetweenView
from games.protocol import LEVELS, Computer, Hint, MatchScore, OutOfTime
from games.text import Text, joined, phrase

BY_EYE = {"easy": by_eye.easy, "normal": by_eye.normal, **by_eye.EXPLOITS}


class Player(Computer[InBetweenView]):
    levels = (*LEVELS, *by_eye.EXPLOITS)
    gives_hints = True

    def choose(self, view: InBetweenView, level: str, seed: int, standing: MatchScore) -> str:
        if level == "hard":
            return _token(hard.choose(view, standing))
        # One seed may serve a whole match.
        return BY_EYE[level](view, Random(f"{seed} {standing.deals_left} {view.used}"))

    def hint(self, view: InBetweenView, seed: int, standing: MatchScore, out_of_time: OutOfTime) -> Hint:
        bet, odds = hard.choose(view, standing), odds_of(view.posts, view.used)
        count = phrase(
            "%(between)s of the %(unseen)s cards left win.", between=odds.between, unseen=odds.unseen
        )
        return Hint(_token(bet), joined((count, _why(view, bet))))

    def timeout_move(self, view: InBetweenView) -> str:
        return PASS


def _token(bet: int) -> str:
    return f"bet {bet}" if bet else PASS


def _why(view: InBetweenView, bet: int) -> Text:
    usual = hard.for_chips(view)
    if bet > usual:
        return phrase("That is no bargain, but you need chips and the match is nearly over.")
    if bet < usual:
        return phrase("That is a good bet, but with the match nearly over, guard your lead.")
    if bet:
        return phrase("The odds are with you, so bet as much as you may.")
    if view.post == "double":
        return phrase("With a post costing double, that is too few to gain by betting.")
    return phrase("That is too few to gain by betting.")
