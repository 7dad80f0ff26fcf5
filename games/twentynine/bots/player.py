"""The computer's levels."""

from collections.abc import Sequence
from random import Random
from typing import Any

from games.kit.sampling import Prospect
from games.kit.trickbots import TrickComputer
from games.protocol import LEVELS
from games.text import Text
from games.twentynine.auction import PASS
from games.twentynine.bots import bidding, easy, hard, normal, reasons
from games.twentynine.view import TwentyNineView

BULLY_LIMIT = 18


class TwentyNineComputer(TrickComputer[TwentyNineView]):
    """`passer` never bids, and `bully` takes any cards for BULLY_LIMIT. Both play as normal does."""

    levels = (*LEVELS, "passer", "bully")

    def by_habit(self, view: TwentyNineView, level: str, rng: Random) -> str:
        if level == "easy":
            return easy.choose(view, rng)
        if level == "normal" or view.phase != "auction":
            return normal.choose(view)
        return bidding.call(view.auction, BULLY_LIMIT) if level == "bully" else PASS

    def search(self, view: TwentyNineView, seed: int, *, depth: int = 1, **limits: Any) -> Sequence[Prospect]:
        return hard.search(view, seed, depth, **limits)

    def reason(self, view: TwentyNineView, token: str, found: Sequence[Prospect]) -> Text:
        return reasons.reason(view, token, found)
