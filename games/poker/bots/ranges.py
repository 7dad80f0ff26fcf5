"""What a rival is likely to hold, from how a sensible player with each holding would have bet."""

from functools import lru_cache
from math import exp, log2
from operator import mul

from games.poker.betting import Betting
from games.poker.bots import strengths
from games.poker.bots.spot import Move, Spot
from games.poker.rules import RAISES

Curve = tuple[float, ...]
"""A chance for each grade."""

BLUFFS = 0.13
"""The chance of a first bet with nothing."""
PRESSING_ON = 0.4
"""The same, for one who was the last to bet or raise and has a single rival."""
HEADS_UP_BLUFFS = 0.45
"""The same, when only two were dealt in: then everyone fights for the pots that nobody wants."""
LOOSE_CALLS = 0.06
SLOW_PLAY = 0.35
"""The chance that a hand good enough to bet does not."""


def weights(spot: Spot, rival: int) -> list[float]:
    """For each of the HOLDINGS, in proportion to its chance."""
    chances, raiser = [1.0] * len(strengths.HOLDINGS), None
    for move in spot.moves:
        if move.event.seat == rival:
            curve = _likelihood(move, rival, raised_last=raiser == rival)
            chances = list(map(mul, chances, map(curve.__getitem__, strengths.grades(move.community))))
        if move.event.kind in RAISES:
            raiser = move.event.seat
    return chances


def staying(betting: Betting, seat: int, *, flop_seen: bool, raised: bool = False) -> Curve:
    """The chance that this seat calls or raises, and does not fold."""
    return _rising(_grade_to_stay(betting, seat, flop_seen, raised), LOOSE_CALLS)


@lru_cache(maxsize=512)
def _rising(grade: int, floor: float) -> Curve:
    """From `floor` to nearly 1, and halfway at this grade. Near the top, small differences matter more."""
    width = 1 + (strengths.GRADES - grade) / 7
    return tuple(floor + (1 - floor) / (1 + exp((grade - each) / width)) for each in range(strengths.GRADES))


def _grade_to_stay(betting: Betting, seat: int, flop_seen: bool, raised: bool) -> int:
    owed = betting.owed(seat)
    odds = owed / (owed + sum(min(paid, betting.paid[seat] + owed) for paid in betting.paid))
    depth = log2(max(1, (betting.paid[seat] + owed) / betting.big_blind))
    crowd = min(3, len(betting.still_in) - 2)
    if flop_seen:
        return round(min(92, 16 + 130 * odds + 2.5 * depth + 4 * crowd + 6 * raised))
    return round(min(90, max(5, 90 * odds - 2 + 10 * depth + 7 * crowd)))


def _grade_to_raise(move: Move) -> int:
    before, crowd = move.before, min(3, len(move.before.still_in) - 2)
    if move.community:
        return 94 if before.bet else 76 + 3 * crowd
    if before.bet == before.big_blind:
        return 52 + 11 * crowd
    return 92 if before.bet <= 5 * before.big_blind else 96


def _likelihood(move: Move, seat: int, *, raised_last: bool) -> Curve:
    before, kind, flop_seen = move.before, move.event.kind, bool(move.community)
    needed = _grade_to_raise(move)
    if kind in RAISES:
        if not flop_seen and before.reach(seat) <= 12 * before.big_blind:
            return _rising(needed - 10, BLUFFS / 2)
        # Whoever throws in many times the pot before the flop may do it with anything.
        if not flop_seen and move.event.count > 8 * before.pot:
            return _rising(85, 0.3)
        first = kind == "bet" or (not flop_seen and before.bet == before.big_blind)
        if first and before.dealt_in == 2:
            return _rising(needed, HEADS_UP_BLUFFS)
        if kind == "bet" and raised_last and len(before.still_in) == 2:
            return _rising(needed, PRESSING_ON)
        return _rising(needed, BLUFFS if first else BLUFFS / 4)
    holding_back = tuple(1 - (1 - SLOW_PLAY) * chance for chance in _rising(needed, 0.0))
    if kind == "check":
        return holding_back
    calling = staying(before, seat, flop_seen=flop_seen, raised=flop_seen and before.bets[seat] > 0)
    return tuple(map(mul, calling, holding_back)) if before.raises(seat) else calling
