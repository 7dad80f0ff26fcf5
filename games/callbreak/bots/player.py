"""The computer's levels. Hard needs numba, so it is loaded only when it is first wanted."""

from collections.abc import Callable
from functools import cache
from random import Random
from threading import Event, Thread
from typing import TYPE_CHECKING

from games.callbreak.bots import easy, normal, reasons, yardstick
from games.callbreak.rules import REDEAL, Round
from games.callbreak.scoring import EIGHT
from games.callbreak.view import CallBreakView, view_of
from games.kit.cards import shuffled_hands
from games.protocol import Hint, MatchScore, OutOfTime

if TYPE_CHECKING:
    from games.callbreak.bots.hard.search import Prospect

_loaded = Event()


def never() -> bool:
    return False


@cache
def load_search() -> Callable[..., list["Prospect"]]:
    """Takes a second, or some twenty if nothing has been compiled on this machine yet."""
    from games.callbreak.bots.hard.search import prospects

    hands = shuffled_hands(Random(0))
    prospects(view_of(Round(3, hands, hands), 0), 0, MatchScore.endless(4), lambda: True)
    _loaded.set()
    return prospects


@cache
def _start_loading() -> None:
    Thread(target=load_search, daemon=True).start()


def _search_is_ready() -> bool:
    if not _loaded.is_set():
        _start_loading()
    return _loaded.is_set()


def choose(
    view: CallBreakView, level: str, seed: int, standing: MatchScore, out_of_time: OutOfTime = never
) -> str:
    if len(view.legal) == 1:
        return view.legal[0]
    if level == "hard":
        return load_search()(view, seed, standing, out_of_time)[0].token
    if level == "easy":
        return easy.choose(view, Random(f"{seed} {sorted(view.hand)}"))
    return yardstick.choose(view) if level == "yardstick" else normal.choose(view)


def think(view: CallBreakView, level: str, seed: int, standing: MatchScore, out_of_time: OutOfTime) -> str:
    """Hard plays as normal until its search has loaded."""
    waiting = level == "hard" and not _search_is_ready()
    return choose(view, "normal" if waiting else level, seed, standing, out_of_time)


def hint(view: CallBreakView, seed: int, standing: MatchScore, out_of_time: OutOfTime) -> Hint:
    if not _search_is_ready():
        token = normal.choose(view)
        if token == REDEAL:
            return Hint(token, reasons.FOR_REDEAL)
        return Hint(token, reasons.by_counting(view) if view.calling else reasons.for_card(view, token))
    best, *others = load_search()(view, seed, standing, out_of_time)
    if best.token == REDEAL:
        return Hint(best.token, reasons.FOR_REDEAL)
    if view.eight and best.token == str(EIGHT):
        return Hint(best.token, reasons.for_eight(best.made))
    if view.calling:
        bold = standing.deals_left < 2 and best.made < 0.6
        return Hint(best.token, reasons.for_call(best.tricks, best.made, bold=bold))
    return Hint(best.token, reasons.for_card(view, best.token, all_equal=not others))
