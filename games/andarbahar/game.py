"""Andar Bahar as the site sees it."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from games.andarbahar import ABOUT, rules, telling
from games.andarbahar.computer import Player
from games.andarbahar.rules import Deal
from games.andarbahar.view import AndarBaharView, view_of
from games.kit.options import deals_option, seats_option
from games.kit.packgame import PackGame
from games.kit.tokens import Part
from games.protocol import ALL_SEEING, Action, Choice, Course, Option, Options, Setup, Viewer
from games.text import Text, joined, phrase

PAYOUT = Option(
    "payout",
    phrase("The first side pays"),
    (("even", phrase("10 for 10")), ("ninety", phrase("9 for 10"))),
    default="even",
)


class AndarBahar(PackGame[Deal, AndarBaharView]):
    about = ABOUT
    options = (seats_option(ABOUT.players), deals_option(5, 10, 20, default=10), PAYOUT)
    grammar = {rules.ANDAR: (Part.NUMBER,), rules.BAHAR: (Part.NUMBER,), rules.PASS: ()}
    course = Course(sets_opening=True, tournament_formats=("swiss", "knockout"), reading_time=8.0)
    computer = Player()
    minutes_per_deal = 0.5
    arena_measure = "Chips a deal"

    def cards_dealt(self, options: Options) -> int:
        return 0

    def start(self, setup: Setup) -> Deal:
        options, hands, pack = self.checked(replace(setup, dealer=0))
        return rules.start(len(hands), pack, options["payout"])

    def legal(self, state: Deal) -> Mapping[int, tuple[str, ...]]:
        return rules.legal(state)

    def apply(self, state: Deal, seat: int, token: str) -> Deal:
        return rules.apply(state, seat, token)

    def view(self, state: Deal, seat: int | None) -> AndarBaharView:
        return view_of(state, seat)

    def scores(self, state: Deal) -> tuple[int, ...] | None:
        return rules.scores(state)

    def choices(self, view: AndarBaharView) -> tuple[Choice, ...]:
        bets = (Choice(side, name, amounts=rules.AMOUNTS) for side, name in telling.SIDE_NAMES.items())
        return (*bets, Choice(rules.PASS, phrase("Pass"), tone="quiet")) if view.legal else ()

    def describe(self, state: Deal, action: Action, viewer: Viewer) -> Text:
        seat, reader = action[0], viewer if isinstance(viewer, int) else None
        view = view_of(state, reader)
        bet = state.bets[seat] if viewer == ALL_SEEING else view.bets[seat]
        move = telling.move(seat, bet, reader) if bet else view.tell(state.events[-1])
        return joined((move, view.tell(state.events[-1]))) if state.turned else move

    def turning_time(self, state: Deal) -> float:
        return sum(view_of(state, None).pauses)

    def events_so_far(self, state: Deal) -> int:
        return len(state.events)

    def made_for_you(self, token: str) -> Text | None:
        return phrase("The computer passed for you.") if token == rules.PASS else None

    def facts(self, state: Deal) -> dict[str, Any]:
        return {"joker": state.joker, "turned": list(state.turned), "winning_side": state.winning_side}
