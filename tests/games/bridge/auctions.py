"""Four computers bid a deal, and every call is checked."""

from games.bridge.auction import PASS, Call, is_over, last_bid, legal_calls
from games.bridge.bidding.names import ACES, KINGS
from games.bridge.bidding.promises import Valued
from games.bridge.bidding.system import call_for, meaning_of, meanings
from games.bridge.game import Bridge
from games.protocol import MatchScore, Setup


def bid_out(hands, rng, strange=0.0, level="easy"):
    """The auction and its faults. A share of the calls, `strange`, is made at random among the lowest."""
    vulnerable = (rng.random() < 0.5, rng.random() < 0.5)
    valued = [Valued(hand, vulnerable[seat % 2]) for seat, hand in enumerate(hands)]
    calls, faults = (), []
    while not is_over(calls):
        seat = len(calls) % 4
        if rng.random() < strange:
            token = rng.choice(legal_calls(calls, seat)[:12])
        else:
            token, meaning = call_for(valued[seat], calls)
            if level != "easy":
                token = _by_expected_score(hands, vulnerable, calls, level)
                meaning = meaning_of(calls, seat, token)
            if fault := _fault(hands[seat], calls, token, meaning):
                faults.append(f"{fault}: {' '.join(call.token for call in calls).lstrip('P ')} {token}")
        calls += (Call(seat, token),)
    return calls, faults


def _by_expected_score(hands, vulnerable, calls, level):
    game, sides = Bridge(), ("none", "ns", "ew", "both")[vulnerable[0] + 2 * vulnerable[1]]
    state = game.start(Setup(0, hands, {"scoring": "duplicate"}, {"vulnerable": sides}))
    for call in calls:
        state = game.apply(state, call.seat, call.token)
    return game.choose(game.view(state, len(calls) % 4), level, 0, MatchScore.endless(4))


def _fault(hand, calls, token, meaning):
    seat = len(calls) % 4
    if token not in legal_calls(calls, seat):
        return "illegal"
    if not meaning.promise.allows(hand):
        return "broken promise"
    bid, meant = last_bid(calls), meanings(calls)
    if token != PASS or bid is None or bid.token == "7N" or calls[-1].token != PASS:
        return None
    # A pass by rule that ends the auction is a pass for penalties, or of Stayman's reply with that suit.
    if meant[-2].forcing and not (meaning.final and calls[-2].token == "X"):
        return "forcing call passed"
    last = meant[calls.index(bid)]
    in_trumps = last.name in ACES or last.name in KINGS
    if bid == calls[-2] and last.artificial and not meaning.final and not in_trumps:
        return "left in an artificial bid"
    return None
