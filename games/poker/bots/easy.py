"""A beginner, who likes to see cards, seldom bets, and hardly notices the price."""

from random import Random

from games.poker.bots.spot import Spot


def choose(spot: Spot, rng: Random) -> str:
    liking = spot.grade + rng.gauss(0, 15)
    if liking > 85 and rng.random() < 0.45:
        return spot.raise_by(rng.choice((0, 0.4, 0.6)))
    cheap = spot.owed <= spot.betting.big_blind
    dear = spot.owed > spot.betting.chips[spot.seat] / 3
    return spot.stay if spot.grade > 85 or liking > (10 if cheap else 55 if dear else 30) else spot.give_up
