"""Position, equity against likely ranges, pot odds, and a share of bluffs."""

from dataclasses import dataclass
from enum import Enum, auto
from random import Random

from games.poker.bots import odds, strengths
from games.poker.bots.odds import Guess, Outlook
from games.poker.bots.spot import Spot
from games.protocol import MatchScore

OPENING_GRADES = (0, 42, 55, 72, 79, 83)
"""By the number yet to act: the worst hand that makes the first raise."""
HEADS_UP_OPENING = 22
SHORT = 11
"""Big blinds, with which a first raise is all-in."""
BET_SIZES = (0.5, 0.75, 1.0)
"""Of the pot."""


class Why(Enum):
    OPENING = auto()
    SHORT_STACK = auto()
    TOO_WEAK_TO_OPEN = auto()
    CHEAP_FLOP = auto()
    VALUE = auto()
    BLUFF = auto()
    PRICE = auto()
    CHECKING = auto()
    SAFE_LEAD = auto()
    LAST_CHANCE = auto()


@dataclass(frozen=True)
class Plan:
    token: str
    why: Why
    outlook: Outlook | None = None


def plan(spot: Spot, rng: Random, standing: MatchScore, *, mixing: bool = True) -> Plan:
    """Without `mixing` it takes no chances for the sake of being hard to read."""
    if standing.deals_left == 0 and (forced := _last_deal(spot)):
        return forced
    if spot.unraised and all(spot.betting.chips[rival] for rival in spot.rivals):
        return _opening(spot, rng.uniform(-4, 4) * mixing)
    guessed = odds.guesses(spot, rng)
    staying, whim = odds.outlook(spot, spot.stay, guessed), rng.random() if mixing else 0.5
    if spot.betting.raises(spot.seat):
        attack = _for_value(spot, guessed, staying, whim) or _bluff(spot, guessed, staying, whim)
        if attack:
            return attack
    if not spot.owed:
        return Plan("check", Why.CHECKING, staying)
    return Plan("call" if _worth_of_staying(spot, staying) > 0 else "fold", Why.PRICE, staying)


def _last_deal(spot: Spot) -> Plan | None:
    """Chips count only for the place that they give."""
    betting = spot.betting
    mine, everything = betting.chips[spot.seat], sum(betting.chips) + betting.pot
    if 2 * mine > everything:
        return Plan(spot.give_up, Why.SAFE_LEAD)
    players = sum(bool(chips + paid) for chips, paid in zip(betting.chips, betting.paid, strict=True))
    if players > 2 or 2 * mine == everything:
        return None
    at_showdown = mine + betting.pot
    if 2 * at_showdown <= everything:
        return Plan(spot.all_in, Why.LAST_CHANCE)
    return Plan("call", Why.LAST_CHANCE) if spot.owed else None


def _opening(spot: Spot, whim: float) -> Plan:
    betting, grade = spot.betting, spot.grade + whim
    limpers, depth = len(spot.rivals) - spot.yet_to_act, spot.at_stake / betting.big_blind
    needed = OPENING_GRADES[spot.yet_to_act]
    if limpers:
        needed = max(needed, 62) + 4 * limpers
    elif spot.in_position and spot.yet_to_act == 1:
        needed = HEADS_UP_OPENING
    if depth <= SHORT:
        needed = max(needed, 42) - 3 * max(0, round(7 - depth))
        if grade >= needed:
            return Plan(spot.all_in, Why.SHORT_STACK)
    elif grade >= needed:
        return Plan(
            spot.raise_to((2.5 + limpers + 0.5 * (not spot.in_position)) * betting.big_blind), Why.OPENING
        )
    if not spot.owed or (
        depth > SHORT and grade >= (30 if spot.pot_odds <= 0.25 else 62 if limpers else 100)
    ):
        return Plan(spot.stay, Why.CHEAP_FLOP)
    return Plan("fold", Why.TOO_WEAK_TO_OPEN)


def _worth_of_staying(spot: Spot, staying: Outlook) -> float:
    """Less than a showdown would give if later bets can drive it out, above all out of position."""
    behind = spot.at_stake - spot.betting.bet
    if len(spot.community) == 5 or behind <= 0:
        return staying.chips
    kept = (0.95 if spot.in_position else 0.85) + 0.12 * (strengths.outs(spot.hand, spot.community) >= 8)
    kept += 0.3 * max(0.0, staying.equity - 0.45)
    exposed = min(1.0, behind / (spot.betting.pot + spot.owed))
    return (staying.chips + spot.owed) * (1 - exposed * (1 - kept)) - spot.owed


def _for_value(spot: Spot, guessed: list[Guess], staying: Outlook, whim: float) -> Plan | None:
    """A raise that is ahead of the hands that would call it."""
    fair = 1 / (1 + sum(bool(spot.betting.bets[seat]) or bool(spot.community) for seat in spot.rivals) or 2)
    if staying.equity < min(0.45, fair + 0.1):
        return None
    shares = BET_SIZES if spot.community and not spot.owed else BET_SIZES[1:]
    tokens = dict.fromkeys(map(spot.raise_by, shares))
    outlooks = {token: odds.outlook(spot, token, guessed) for token in tokens}
    needed = (0.55 if spot.owed or len(spot.community) == 5 else 0.48) + 0.06 * (whim - 0.5)
    ahead = [token for token, each in outlooks.items() if each.equity > needed and each.chips > staying.chips]
    if not ahead or (whim > 0.88 and len(spot.community) == 3 and staying.equity > 0.85):
        return None
    best = max(ahead, key=lambda token: outlooks[token].chips)
    return Plan(best, Why.VALUE, outlooks[best])


def _bluff(spot: Spot, guessed: list[Guess], staying: Outlook, whim: float) -> Plan | None:
    """Some of the time that folds would pay for it: more often with a draw, less often as a raise."""
    drawing = strengths.outs(spot.hand, spot.community) >= 8
    often = (0.3 if drawing else 0.1) if spot.owed else (0.85 if drawing else 0.7)
    if whim > often or (not spot.community and spot.grade < 55):
        return None
    token = spot.raise_by(0.8 if spot.owed else 0.66 if len(spot.community) == 5 else 0.5)
    outlook = odds.outlook(spot, token, guessed)
    gain = outlook.chips - max(0.0, _worth_of_staying(spot, staying))
    return Plan(token, Why.BLUFF, outlook) if gain > 0.1 * spot.betting.pot else None
