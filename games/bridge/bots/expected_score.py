"""Choosing a call by what it scores on deals that fit the auction. The rule table says what it means."""

from dataclasses import dataclass

import numpy as np

from games.bridge.auction import DOUBLE, PASS
from games.bridge.bidding import system
from games.bridge.bidding.names import ACES, NAMES
from games.bridge.bidding.position import AuctionPosition, is_game
from games.bridge.bidding.promises import Valued
from games.bridge.bots import auction_layouts
from games.bridge.bots.bidding_trials import Trials, imps
from games.bridge.bots.call_choices import alternatives
from games.bridge.bots.estimator import Floats
from games.bridge.view import BridgeView
from games.protocol import OutOfTime


@dataclass(frozen=True)
class Effort:
    layouts: int
    calls: int
    """How many besides the system's own are bid out."""
    caution: float
    """The share of each margin that is asked for. More layouts leave less to chance."""


EFFORTS = {"normal": Effort(80, 3, 1), "hard": Effort(400, 5, 0.8)}
BATCH = 16
SPARE = 3
"""Layouts drawn for each that is kept. Those on which partner would have called otherwise go first."""
HOPELESS = 2
"""A call that would fall so many IMPs short if it ended the auction is not bid out."""
PRE_EMPTS = NAMES["preempt"][0], NAMES["weak-two"][0]


def choose_call(view: BridgeView, level: str, seed: int, out_of_time: OutOfTime) -> str:
    hand, effort = Valued(view.hand, view.seat in view.vulnerable_seats), EFFORTS[level]
    turn = system.turn_after(view.calls)
    usual, ruled = turn.decide(hand)
    needed = {
        call: margin(turn.at, call, ruled=ruled) * effort.caution
        for call in alternatives(hand, turn, usual, ruled=ruled)
    }
    if not needed:
        return usual
    rng = np.random.default_rng(abs(seed))
    drawn = Trials(view, auction_layouts.layouts(view, SPARE * effort.layouts, rng))
    spare = {call: gain - needed[call] for call, gain in drawn.if_final(list(needed), usual).items()}
    gains: dict[str, Floats] = {
        call: np.zeros(0, np.float32)
        for call in sorted(spare, key=lambda call: -spare[call])[: effort.calls]
        if spare[call] > -HOPELESS
    }
    if not gains:
        return usual
    trials = drawn.likeliest(effort.layouts, rng, everyone=level == "hard" or DOUBLE in (usual, *gains))
    for start in range(0, effort.layouts, BATCH):
        if not gains or out_of_time():
            break
        some = range(start, start + BATCH)
        baseline = trials.bid_out(usual, some)
        gains = {
            call: np.append(gain, imps(trials.bid_out(call, some), baseline)) for call, gain in gains.items()
        }
        gains = {
            call: gain for call, gain in gains.items() if gain.mean() + 1.5 * _error(gain) > needed[call]
        }
    sure = {call: gain.mean() - _error(gain) / 2 - needed[call] for call, gain in gains.items() if len(gain)}
    return max((call for call in sure if sure[call] > 0), key=sure.__getitem__, default=usual)


def margin(at: AuctionPosition, call: str, *, ruled: bool) -> float:
    """The IMPs a board that a call must gain on the layouts, which flatter some kinds of call."""
    assert at.bid
    if call == DOUBLE:
        return 3.5 if ruled or not at.said(0, 2) else 2.5 if is_game(at.bid.token) else 0.7
    if at.heard and at.heard.name == NAMES["penalty"][0] and not at.ours:
        return 3.5
    if call == PASS:
        return 3.5 if ruled else 0.5
    if at.heard and at.heard.name in ACES:
        return 0.0 if call < "6" else 1.5
    if call == "4N" or call > "6":
        return (1.8 if call == "4N" else 3.2) + 0.3 * ruled
    pre_empted = any(meaning.name in PRE_EMPTS for _call, meaning in at.said(0))
    pulls_game = at.ours and is_game(at.bid.token)
    unsupported = at.named(0).count(call[1]) >= 2 and call[1] not in at.named(2)
    if pre_empted or pulls_game or (ruled and not is_game(call)):
        return 3.5
    if ruled or unsupported or (call > "5" and not at.ours):
        return 2.0
    return 1.5 if at.ours and is_game(call) else 0.8


def _error(gains: Floats) -> float:
    return float(gains.std() / len(gains) ** 0.5)
