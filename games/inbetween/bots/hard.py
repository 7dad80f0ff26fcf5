"""Counts the cards, bets on any edge, and at the end plays for the match."""

from math import erf, prod, sqrt

from games.inbetween.odds import odds_of
from games.inbetween.rules import amounts, returns
from games.inbetween.view import InBetweenView
from games.protocol import MatchScore

GAIN_A_TURN = 12
SPREAD_A_TURN = 75
"""The mean and the standard deviation of what a good player's turn brings."""
CLOSING_DEALS = 2
"""Before these it plays for chips alone."""
MATCH_IN_CHIPS = 400
"""What winning is worth, so that it throws away no chips on a forlorn hope."""


def edge(view: InBetweenView) -> float:
    return odds_of(view.posts, view.used).edge(returns(view.post))


def for_chips(view: InBetweenView) -> int:
    """The bet that gains most on average. 0 is a pass."""
    return amounts(view.pot)[-1] if edge(view) > 0 else 0


def choose(view: InBetweenView, standing: MatchScore) -> int:
    if standing.deals_left >= CLOSING_DEALS:
        return for_chips(view)
    counts, paid = odds_of(view.posts, view.used).counts(), returns(view.post)

    def worth(bet: int) -> float:
        gains = ((count, bet * paid[landed]) for landed, count in counts.items())
        return sum(count * (gain + MATCH_IN_CHIPS * _chance(view, standing, gain)) for count, gain in gains)

    return max((0, *amounts(view.pot)), key=lambda bet: round(worth(bet), 6))


def _chance(view: InBetweenView, standing: MatchScore, gain: int) -> float:
    """Of ending ahead of everyone, if this turn gains so much."""
    seats, me = len(view.won), view.turn[0]
    chips = [total + won for total, won in zip(standing.totals, view.won, strict=True)]
    to_come = {(me + step) % seats for step in range(1, (view.dealer - me) % seats + 1)}
    return prod(
        _staying_ahead(
            chips[me] + gain - chips[rival] - GAIN_A_TURN * (rival in to_come),
            2 * standing.deals_left + (rival in to_come),
        )
        for rival in range(seats)
        if rival != me
    )


def _staying_ahead(lead: int, turns: int) -> float:
    """Of one rival, when the two have so many turns left between them."""
    if not turns:
        return 0.5 if lead == 0 else float(lead > 0)
    return (1 + erf(lead / (SPREAD_A_TURN * sqrt(2 * turns)))) / 2
