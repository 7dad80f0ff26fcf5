"""Jutpatti as the site sees it."""

from collections.abc import Mapping
from typing import Any

from games.jutpatti import ABOUT, rules, telling
from games.jutpatti.bots.player import JutpattiComputer
from games.jutpatti.rules import Deal
from games.jutpatti.view import JutpattiView, view_of
from games.kit import piles
from games.kit.events import seen_by
from games.kit.options import DIRECTION, deals_option, seats_option
from games.kit.packgame import PackGame
from games.kit.tokens import Part
from games.protocol import (
    Action,
    BadSetup,
    Cards,
    Choice,
    Course,
    Opening,
    Option,
    Options,
    Setup,
    Sheet,
    Viewer,
)
from games.text import Text, joined, phrase

CARDS = Option(
    "cards",
    phrase("Cards each"),
    tuple((count, phrase("%(count)s cards", count=count)) for count in (5, 7, 9)),
    default=7,
)
MOST_SEATS_FOR_NINE = 4
THROW_PAUSE = 0.3
"""Seconds for which a throw is seen before the next player picks."""


class WinnerDeals(Course):
    def opening(self, sheet: Sheet, options: Options) -> Opening:
        if sheet and any(sheet[-1].scores):
            return Opening(sheet[-1].scores.index(1))
        return super().opening(sheet, options)


class Jutpatti(PackGame[Deal, JutpattiView]):
    about = ABOUT
    options = (seats_option(ABOUT.players), deals_option(3, 7, 11, default=7), CARDS, DIRECTION)
    grammar = {"draw": (), "take": (), "throw": (Part.CARD,)}
    reshuffles = True
    course = WinnerDeals(sets_opening=True, reading_time=6.0)
    computer = JutpattiComputer()
    minutes_per_deal = 1.5
    arena_measure = "Wins a deal"

    def cards_dealt(self, options: Options) -> int:
        return int(options["cards"]) * len(self.positions(options))

    def options_fault(self, options: Options) -> Text | None:
        if options.get("cards") == 9 and options["seats"] > MOST_SEATS_FOR_NINE:
            return phrase("Nine cards each needs four players or fewer")
        return None

    def start(self, setup: Setup) -> Deal:
        if fault := self.options_fault({**setup.options, "seats": len(setup.hands)}):
            raise BadSetup(str(fault))
        _options, hands, stock = self.checked(setup)
        return rules.begin(setup.extras["seed"], setup.dealer, hands, stock)

    def legal(self, state: Deal) -> Mapping[int, tuple[str, ...]]:
        return rules.legal(state)

    def apply(self, state: Deal, seat: int, token: str) -> Deal:
        return rules.apply(state, seat, token)

    def view(self, state: Deal, seat: int | None) -> JutpattiView:
        return view_of(state, seat)

    def scores(self, state: Deal) -> tuple[int, ...] | None:
        return rules.scores(state)

    def choices(self, view: JutpattiView) -> tuple[Choice, ...]:
        if view.picking:
            picks = Choice("draw", phrase("Draw a card")), Choice("take", phrase("Take a card"))
            return picks[: len(view.legal)]
        cards = tuple(token.split()[1] for token in view.legal)
        return (Choice("throw", phrase("Throw"), Cards(cards)),) if cards else ()

    def describe(self, state: Deal, action: Action, viewer: Viewer) -> Text:
        # A win, a reshuffle or the turn limit follows the move that brought it about.
        events = state.events[-1 if state.events[-1].kind == action[1].split()[0] else -2 :]
        return joined((telling.tell(event, None) for event in seen_by(events, viewer)), " · ")

    def breather(self, state: Deal) -> float:
        return THROW_PAUSE if state.phase == "pick" and state.turns else 0.0

    def milestone(self, state: Deal) -> bool:
        return state.phase != "throw"

    def events_so_far(self, state: Deal) -> int:
        return len(state.events)

    def made_for_you(self, token: str) -> Text:
        verb, *cards = token.split()
        return piles.made_for_you(verb, cards)

    def facts(self, state: Deal) -> dict[str, Any]:
        return {"joker": state.joker, "turns": state.turns, "winner": state.winner}
