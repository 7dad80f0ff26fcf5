"""Badam Satti as the site sees it."""

from collections.abc import Mapping
from typing import Any

from games.badamsatti import ABOUT, rules, telling
from games.badamsatti.bots.player import BadamSattiComputer
from games.badamsatti.rules import Deal
from games.badamsatti.view import BadamSattiView, view_of
from games.kit.cards import card_label
from games.kit.events import Event
from games.kit.options import DIRECTION, deals_option, seats_option
from games.kit.packgame import PackGame
from games.kit.tokens import BARE_CARD
from games.protocol import Action, Course, Option, Options, Setup, Viewer
from games.text import Text, joined, phrase

COUNT = Option(
    "count",
    phrase("Cards left count"),
    (("pips", phrase("Their numbers, 1 to 13")), ("cards", phrase("1 each"))),
    default="pips",
)
PASS_PAUSE = 0.6
"""Seconds in which to notice that somebody has passed."""


class BadamSatti(PackGame[Deal, BadamSattiView]):
    about = ABOUT
    options = (seats_option(ABOUT.players), deals_option(1, 3, 7, default=3), COUNT, DIRECTION)
    grammar = {BARE_CARD: ()}
    course = Course(lowest_wins=True, sets_opening=True, reading_time=7.0)
    computer = BadamSattiComputer()
    minutes_per_deal = 3.5

    def cards_dealt(self, options: Options) -> int:
        return len(self.pack)

    def start(self, setup: Setup) -> Deal:
        options, hands, _stock = self.checked(setup)
        return rules.begin(options["count"], setup.dealer, hands)

    def legal(self, state: Deal) -> Mapping[int, tuple[str, ...]]:
        return rules.legal(state)

    def apply(self, state: Deal, seat: int, token: str) -> Deal:
        return rules.apply(state, seat, token)

    def view(self, state: Deal, seat: int | None) -> BadamSattiView:
        return view_of(state, seat)

    def scores(self, state: Deal) -> tuple[int, ...] | None:
        return rules.scores(state)

    def describe(self, state: Deal, action: Action, viewer: Viewer) -> Text:
        seat, card = action
        play, *after = state.events[state.events.index(Event("play", seat, (card,))) :]
        if not after:
            return telling.tell(play, None)
        seats = [event.seat or 0 for event in after]
        sequel = telling.tell(after[0], None) if state.turn is None else telling.passes(seats, None)
        return joined((telling.tell(play, None), sequel), " · ")

    def breather(self, state: Deal) -> float:
        return PASS_PAUSE if state.events and state.events[-1].kind == "pass" else 0.0

    def milestone(self, state: Deal) -> bool:
        """Once round the table."""
        return len(state.down) % len(state.hands) == 0

    def events_so_far(self, state: Deal) -> int:
        return len(state.events)

    def made_for_you(self, token: str) -> Text:
        return phrase("The computer played the %(card)s for you.", card=card_label(token))

    def facts(self, state: Deal) -> dict[str, Any]:
        return {"cards_left": list(map(len, state.hands))}
