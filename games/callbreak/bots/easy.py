"""A beginner: it counts high cards for its call, grabs tricks with them, and forgets most of the play."""

from random import Random

from games.callbreak.rules import REDEAL, TRUMP
from games.callbreak.view import CallBreakView
from games.kit.cards import RANK, RANKS, of_suit
from games.kit.tricks import beats


def choose(view: CallBreakView, rng: Random) -> str:
    if view.trick is None:
        return REDEAL if view.may_redeal else str(_call(view, rng))
    side = [card for card in view.legal if card[0] != TRUMP] or list(view.legal)
    lowest = min(side, key=RANK.__getitem__)
    if not view.trick.plays:
        if tops := [card for card in view.legal if _looks_top(view, card)]:
            return rng.choice(tops)
        suit = of_suit(side, rng.choice(side)[0])
        return suit[0] if rng.random() < 0.3 else suit[-1]
    best = view.trick.best(TRUMP).card
    winners = [card for card in view.legal if beats(card, best, TRUMP)]
    if not winners:
        return lowest
    if len(view.trick.plays) == 3 or winners[0][0] != view.trick.suit_led:
        return winners[-1]
    return winners[0] if _looks_top(view, winners[0]) or rng.random() < 0.4 else winners[-1]


def _call(view: CallBreakView, rng: Random) -> int:
    high = sum({"A": 1, "K": 0.7, "Q": 0.2}.get(card[1], 0) for card in view.hand)
    spades = of_suit(view.hand, TRUMP)
    long = sum(1 if place >= 4 else 0.6 for place in range(3, len(spades)))
    return max(1, min(view.highest_call, int(high + long + rng.uniform(-0.2, 1.1))))


def _looks_top(view: CallBreakView, card: str) -> bool:
    """Whether every higher card is in this hand, on the table, or in a trick that it remembers."""
    known = {*view.hand, *(play.card for trick in view.all_tricks[-2:] for play in trick.plays)}
    # It does notice an ace go.
    known.update(play.card for trick in view.tricks for play in trick.plays if play.card[1] == "A")
    return all(card[0] + rank in known for rank in RANKS[: RANKS.index(card[1])])
