"""The computer's levels."""

from collections.abc import Sequence
from random import Random
from typing import Any

from games.dehlapakad.bots import hard, normal
from games.dehlapakad.rules import is_ten
from games.dehlapakad.view import DehlaPakadView
from games.kit.cards import SUIT_NAMES
from games.kit.sampling import Prospect, prospects
from games.kit.sampling.reasons import for_card
from games.kit.trickbots import TrickComputer, for_trumps, grab
from games.protocol import LEVELS
from games.text import Text, phrase

EFFORT = 20_000
NEGLIGIBLE = 0.05
"""Points for which hard does not leave normal's move."""
SLIPS = 0.15
"""How often easy plays any card at all."""


class DehlaPakadComputer(TrickComputer[DehlaPakadView]):
    """`grabber` tries for every trick. `lurker` plays low until a ten is at stake, and then does the same."""

    levels = (*LEVELS, "grabber", "lurker")

    def by_habit(self, view: DehlaPakadView, level: str, rng: Random) -> str:
        if level == "normal" or view.trick is None or view.must_cut:
            return normal.choose(view)
        if level == "easy" and rng.random() < SLIPS:
            return rng.choice(view.legal)
        at_stake = view.pile.tens or any(is_ten(play.card) for play in view.trick.plays)
        return normal.spare(view, view.legal) if level == "lurker" and not at_stake else grab(view)

    def search(self, view: DehlaPakadView, seed: int, *, depth: int = 1, **limits: Any) -> Sequence[Prospect]:
        model, known, usual = hard.Tens(view.dealer), hard.situation(view), normal.choose(view)
        moves = hard.cuts(view) if view.must_cut and depth == 1 else view.legal
        limits |= {"effort": depth * EFFORT, "favourite": usual, "negligible": NEGLIGIBLE}
        return prospects(model, known, moves, seed, **limits)

    def reason(self, view: DehlaPakadView, token: str, found: Sequence[Prospect]) -> Text:
        if view.naming_trumps:
            return for_trumps(view, token[-1])
        if view.must_cut:
            return phrase("It makes %(suit)s trumps, which suits your hand best", suit=SUIT_NAMES[token[0]])
        return for_card(hard.Tens(view.dealer), hard.situation(view), token, found)
