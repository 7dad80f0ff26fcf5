"""A regular, who goes by the strength of the hand and the size of the bet, and now and then bluffs."""

from random import Random

from games.poker.bots import strengths
from games.poker.bots.spot import Spot

SHORT = 8
"""Big blinds, with which a playable hand goes all-in."""
BLUFFS = 0.12
PRESSING_ON = 0.45
"""Its bluffs with a draw, or on the flop after its own raise."""


def choose(spot: Spot, rng: Random) -> str:
    grade = spot.grade + rng.uniform(-2, 2)
    return _after_the_flop(spot, grade, rng) if spot.community else _before_the_flop(spot, grade)


def _before_the_flop(spot: Spot, grade: float) -> str:
    big_blind, crowd = spot.betting.big_blind, min(3, len(spot.rivals))
    short = spot.at_stake <= SHORT * big_blind
    if spot.unraised:
        if grade > (40 if short else 58) + 9 * crowd:
            return spot.all_in if short else spot.raise_by(0.85)
        return spot.stay if grade > 25 + 12 * crowd and not short else spot.give_up
    blinds = spot.owed / big_blind
    if grade > 95:
        return spot.raise_by(0.9)
    needed = 40 if spot.pot_odds < 0.22 else 50 + 5 * crowd if blinds <= 4 else 72 if short else 86
    return spot.stay if grade > needed else spot.give_up


def _after_the_flop(spot: Spot, grade: float, rng: Random) -> str:
    crowd, outs = len(spot.rivals) - 1, strengths.outs(spot.hand, spot.community)
    if not spot.owed:
        pressing_on = outs >= 8 or (len(spot.community) == 3 and spot.last_raiser == spot.seat)
        bluffing = not crowd and rng.random() < (PRESSING_ON if pressing_on else BLUFFS)
        return spot.raise_by(rng.choice((0.5, 0.7))) if grade > 78 + 3 * crowd or bluffing else spot.stay
    if grade > 96:
        return spot.raise_by(0.8)
    raised = spot.betting.bets[spot.seat] > 0
    drawing = 0.03 * outs > spot.pot_odds
    needed = min(94, 28 + 130 * spot.pot_odds + 4 * crowd + 10 * raised)
    return spot.stay if grade > needed or drawing else spot.give_up
