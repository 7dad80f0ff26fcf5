"""Dehla Pakad as the site sees it."""

from collections.abc import Mapping
from typing import Any

from games.dehlapakad import ABOUT, rules
from games.dehlapakad.bots.player import DehlaPakadComputer
from games.dehlapakad.rules import Deal
from games.dehlapakad.view import DehlaPakadView, view_of
from games.kit.options import deals_option
from games.kit.tokens import BARE_CARD, Part
from games.kit.trickbots import TrickAnalyst
from games.kit.trickgame import TrickGame
from games.protocol import BadSetup, Course, Opening, Option, Options, Setup, Sheet
from games.text import phrase

TRUMPS = Option(
    "trumps",
    phrase("Trumps"),
    (("cut", phrase("Made in play")), ("called", phrase("Chosen first"))),
    default="cut",
)


class LosersDeal(Course):
    def opening(self, sheet: Sheet, options: Options) -> Opening:
        return Opening(rules.next_dealer(sheet[-1].setup.dealer, sheet[-1].scores) if sheet else None)


class DehlaPakad(TrickGame[Deal, DehlaPakadView]):
    about = ABOUT
    options = (deals_option(3, 5, 9, default=5), TRUMPS)
    grammar = {BARE_CARD: (), "trump": (Part.SUIT,)}
    partners = True
    course = LosersDeal(sets_opening=True, reading_time=7.0)
    computer = DehlaPakadComputer()
    analyst = TrickAnalyst(computer, view_of, costly=0.4)
    minutes_per_deal = 3

    def start(self, setup: Setup) -> Deal:
        options, hands, _stock = self.checked(setup)
        if options["trumps"] not in ("cut", "called"):
            raise BadSetup('"trumps" must be one of cut, called')
        return rules.begin(setup.dealer, hands, called=options["trumps"] == "called")

    def legal(self, state: Deal) -> Mapping[int, tuple[str, ...]]:
        return rules.legal(state)

    def apply(self, state: Deal, seat: int, token: str) -> Deal:
        return rules.apply(state, seat, token)

    def view(self, state: Deal, seat: int | None) -> DehlaPakadView:
        return view_of(state, seat)

    def scores(self, state: Deal) -> tuple[int, ...] | None:
        return rules.scores(state)

    def facts(self, state: Deal) -> dict[str, Any]:
        return super().facts(state) | {"trump": state.trump, "tens": list(map(len, state.tens))}
