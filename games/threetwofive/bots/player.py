"""The computer's levels."""

from collections.abc import Sequence
from random import Random
from typing import Any

from games.kit.cards import SUIT_NAMES, of_suit
from games.kit.sampling import Prospect, prospects
from games.kit.sampling.reasons import for_card
from games.kit.trickbots import TrickComputer, for_trumps, grab, lowest, winners
from games.protocol import LEVELS
from games.text import Text, phrase
from games.threetwofive.bots import hard, normal
from games.threetwofive.view import ThreeTwoFiveView

EFFORT = 30_000
SLIPS = 0.15
"""How often easy plays any card at all."""


class ThreeTwoFiveComputer(TrickComputer[ThreeTwoFiveView]):
    """`grabber` tries for every trick with its highest card, and `miser` as cheaply as it can."""

    levels = (*LEVELS, "grabber", "miser")

    def by_habit(self, view: ThreeTwoFiveView, level: str, rng: Random) -> str:
        if view.taking:
            return rng.choice(view.legal)
        if level == "normal" or view.naming_trumps:
            return normal.choose(view)
        if view.trick is None:
            return f"give {lowest(view.givable, view.trump)}"
        if level == "easy" and rng.random() < SLIPS:
            return rng.choice(view.legal)
        if level == "miser" and view.trick.plays:
            return lowest(winners(view) or view.legal, view.trump)
        return grab(view)

    def search(
        self, view: ThreeTwoFiveView, seed: int, *, depth: int = 1, **limits: Any
    ) -> Sequence[Prospect]:
        if view.taking:
            return ()
        limits |= {"changes": hard.gifts(view), "favourite": normal.choose(view), "effort": depth * EFFORT}
        return prospects(hard.MODEL, hard.situation(view), view.legal, seed, **limits)

    def reason(self, view: ThreeTwoFiveView, token: str, found: Sequence[Prospect]) -> Text:
        if view.naming_trumps:
            return for_trumps(view, token[-1])
        if view.taking:
            return phrase("The cards have been shuffled, so any place is as good as another")
        if not view.giving:
            return for_card(hard.MODEL, hard.situation(view), token, found)
        suit = token[-2]
        if suit != view.trump and len(of_suit(view.hand, suit)) <= 2 and of_suit(view.hand, view.trump):
            return phrase("Running out of %(suit)s will let you trump them", suit=SUIT_NAMES[suit])
        return phrase("This card is the one that you will miss least")
