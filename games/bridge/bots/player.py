"""The computer's levels. All bid one system. Easy goes by its rules alone, and the others try layouts."""

from games.bridge.bidding import system
from games.bridge.bots import cardplay, claims, lookahead, reasons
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
        return choose_call(view, level, seed, out_of_time)
    if view.phase == "claim":
        return ACCEPT if claims.sure_card(view) else REJECT
    return _forecast(view, level, seed, out_of_time).card if level in LAYOUTS else cardplay.choose_card(view)


def choose_call(view: BridgeView, level: str, seed: int = 0, out_of_time: OutOfTime = lambda: False) -> str:
    if level not in LAYOUTS:
        return system.choose_call(view)[0]
    # Imported late, so that a process that only referees loads no numpy.
    from games.bridge.bots import expected_score

    return expected_score.choose_call(view, level, seed, out_of_time)


def hint(view: BridgeView, seed: int, out_of_time: OutOfTime) -> Hint:
    if view.phase == "auction":
        assert view.seat is not None
        call = choose_call(view, "hard", seed, out_of_time)
        return Hint(call, reasons.for_call(system.meaning_of(view.calls, view.seat, call)))
    if view.phase == "claim":
        return Hint(answer := choose(view), reasons.for_claim(sound=answer == ACCEPT))
    forecast = _forecast(view, "hard", seed, out_of_time)
    return Hint(forecast.card, reasons.for_card(view, forecast))


def _forecast(view: BridgeView, level: str, seed: int, out_of_time: OutOfTime) -> lookahead.Forecast:
    most = LAYOUTS[level][min(len(view.tricks), len(LAYOUTS[level]) - 1)]
    return lookahead.forecast(view, Evidence(view, reading_play=level == "hard"), most, seed, out_of_time)
