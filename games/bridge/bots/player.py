"""The computer's levels. All bid the same system, and they differ in how many layouts they solve."""

from games.bridge.bidding import system
from games.bridge.bots import cardplay, claims, close_calls, lookahead, reasons
from games.bridge.bots.evidence import Evidence
from games.bridge.play import ACCEPT, REJECT
from games.bridge.view import BridgeView
from games.protocol import Hint, OutOfTime

LAYOUTS = {"normal": (5, 5, 6), "hard": (30, 44, 60, 80, 100)}
"""Trick by trick, with the last for all the rest. Solving is some ten times quicker by the fourth."""


def choose(
    view: BridgeView, level: str = "easy", seed: int = 0, out_of_time: OutOfTime = lambda: False
) -> str:
    if view.phase == "auction":
        return (
            close_calls.choose_call(view, seed, out_of_time)
            if level == "hard"
            else system.choose_call(view)[0]
        )
    if view.phase == "claim":
        return ACCEPT if claims.sure_card(view) else REJECT
    return _forecast(view, level, seed, out_of_time).card if level in LAYOUTS else cardplay.choose_card(view)


def hint(view: BridgeView, seed: int, out_of_time: OutOfTime) -> Hint:
    if view.phase == "auction":
        call, meaning = system.choose_call(view)
        return Hint(call, reasons.for_call(meaning))
    if view.phase == "claim":
        return Hint(answer := choose(view), reasons.for_claim(sound=answer == ACCEPT))
    forecast = _forecast(view, "hard", seed, out_of_time)
    return Hint(forecast.card, reasons.for_card(view, forecast))


def _forecast(view: BridgeView, level: str, seed: int, out_of_time: OutOfTime) -> lookahead.Forecast:
    most = LAYOUTS[level][min(len(view.tricks), len(LAYOUTS[level]) - 1)]
    return lookahead.forecast(view, Evidence(view, reading_play=level == "hard"), most, seed, out_of_time)
