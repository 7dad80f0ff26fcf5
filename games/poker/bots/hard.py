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
BET_SIZES = (0.5, 0.65, 0.65, 0.85)
RAISE_SIZE = 0.85
"""Both are shares of the pot."""
LEADS_OUT = 0.25
"""How often it even thinks of betting ahead of the last round's raiser."""
SURVIVAL = 0.08
"""Of the price: what a call for all its chips must gain, since going out ends its match."""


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
    if spot.betting.raises(spot.seat) and not (spot.before_the_raiser and whim > LEADS_OUT):
        # The size is drawn first, so that it says nothing of the cards.
        size = (rng.choice(BET_SIZES) if mixing else BET_SIZES[1]) if not spot.owed else RAISE_SIZE
        attack = _for_value(spot, guessed, staying, size, whim) or _bluff(spot, guessed, staying, size, whim)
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
    if betting.dealt_in > 2 or 2 * mine == everything:
        return None
    if 2 * (mine + betting.pot) <= everything:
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
        needed = max(needed, 38) + 2 * round(depth - 6)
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
    kept = (0.9 if spot.in_position else 0.78) + 0.15 * (strengths.outs(spot.hand, spot.community) >= 8)
    kept += 0.5 * max(0.0, staying.equity - 0.45)
    behind = 0 if len(spot.community) == 5 else max(0, spot.at_stake - spot.betting.bet)
    exposed = min(1.0, behind / (spot.betting.pot + spot.owed))
    risk = SURVIVAL * spot.owed / spot.betting.chips[spot.seat]
    return (staying.chips + spot.owed) * (1 - exposed * (1 - kept)) - spot.owed * (1 + risk)


def _for_value(spot: Spot, guessed: list[Guess], staying: Outlook, size: float, whim: float) -> Plan | None:
    """A bet or raise that is ahead of the hands that would call it. A very strong flop sometimes waits."""
    if staying.equity < 0.4 or (whim > 0.88 and len(spot.community) == 3 and staying.equity > 0.85):
        return None
    needed = (0.55 if spot.owed or len(spot.community) == 5 else 0.46) + 0.06 * (whim - 0.5)
    for share in (size,) if spot.owed else (size, BET_SIZES[0]):
        outlook = odds.outlook(spot, token := spot.raise_by(share), guessed)
        if outlook.equity > needed and outlook.chips > staying.chips:
            return Plan(token, Why.VALUE, outlook)
    return None


def _bluff(spot: Spot, guessed: list[Guess], staying: Outlook, size: float, whim: float) -> Plan | None:
    """Some of the time that folds would pay for it: more often with a draw, less often as a raise."""
    drawing = strengths.outs(spot.hand, spot.community) >= 8
    often = (0.4 if drawing else 0.18) if spot.owed else (0.85 if drawing else 0.7)
    if whim > often or (not spot.community and spot.grade < 55):
        return None
    outlook = odds.outlook(spot, token := spot.raise_by(size), guessed)
    gain = outlook.chips - max(0.0, _worth_of_staying(spot, staying))
    return Plan(token, Why.BLUFF, outlook) if gain > 0.1 * spot.betting.pot else None
