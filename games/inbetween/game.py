"""In Between as the site sees it."""

from collections.abc import Mapping
from typing import Any

from games.inbetween import ABOUT, rules
from games.inbetween.bots.player import Player
from games.inbetween.rules import Deal
from games.inbetween.view import InBetweenView, view_of
from games.kit.chips import CarriedPot, carried
from games.kit.options import DIRECTION, deals_option, seats_option
from games.kit.packgame import PackGame
from games.kit.tokens import Part
from games.protocol import Action, Choice, Option, Options, Setup, Viewer
from games.text import Text, joined, phrase

POST = Option(
    "post",
    phrase("Hitting a post costs"),
    (("single", phrase("The bet")), ("double", phrase("Twice the bet"))),
    default="single",
)
ODDS_PAUSE = 0.8
"""Seconds for everyone to read the odds before a computer answers them."""


class InBetween(PackGame[Deal, InBetweenView]):
    about = ABOUT
    options = (seats_option(ABOUT.players), deals_option(6, 12, 20, default=12), POST, DIRECTION)
    grammar = {"bet": (Part.NUMBER,), rules.PASS: ()}
    course = CarriedPot(reading_time=ODDS_PAUSE)
    computer = Player()
    minutes_per_deal = 0.8
    arena_measure = "Chips a deal"

    def cards_dealt(self, options: Options) -> int:
        return 0

    def start(self, setup: Setup) -> Deal:
        options, hands, pack = self.checked(setup)
        return rules.start(setup.dealer, len(hands), pack, options["post"], carried(setup)["pot"])

    def legal(self, state: Deal) -> Mapping[int, tuple[str, ...]]:
        return rules.legal(state)

    def apply(self, state: Deal, seat: int, token: str) -> Deal:
        return rules.apply(state, seat, token)

    def view(self, state: Deal, seat: int | None) -> InBetweenView:
        return view_of(state, seat)

    def scores(self, state: Deal) -> tuple[int, ...] | None:
        return rules.scores(state)

    def choices(self, view: InBetweenView) -> tuple[Choice, ...]:
        if not view.legal:
            return ()
        return (
            Choice("bet", phrase("Bet"), amounts=rules.amounts(view.pot), tone="primary"),
            Choice(rules.PASS, phrase("Pass"), caption=phrase("it is free"), tone="quiet"),
        )

    def describe(self, state: Deal, action: Action, viewer: Viewer) -> Text:
        view = view_of(state, viewer if isinstance(viewer, int) else None)
        return joined(map(view.tell, view.events[view.last_move_at :]))

    def breather(self, state: Deal) -> float:
        return ODDS_PAUSE

    def turning_time(self, state: Deal) -> float:
        return sum(view_of(state, None).pauses)

    def events_so_far(self, state: Deal) -> int:
        return len(state.events)

    def made_for_you(self, token: str) -> Text | None:
        return phrase("The computer passed for you.") if token == rules.PASS else None

    def facts(self, state: Deal) -> dict[str, Any]:
        return {"pot": state.pot}
