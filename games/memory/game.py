"""Memory as the site sees it."""

from collections.abc import Mapping
from typing import Any

from games.kit.cards import PACK, RANKS, SUITS, Hand
from games.kit.options import DIRECTION, deals_option, seats_option
from games.kit.packgame import PackGame
from games.kit.tokens import Part
from games.memory import ABOUT, rules, words
from games.memory.bots.player import MemoryComputer
from games.memory.rules import Deal
from games.memory.view import ENDING, MemoryView, latest_events, view_of, watchful_view_of
from games.protocol import Action, Course, Option, Options, Setup, Viewer
from games.text import Text, joined, phrase

CARDS = Option(
    "cards",
    phrase("Cards on the table"),
    tuple((size, phrase("%(count)s cards", count=size)) for size in rules.COLUMNS),
    default=36,
)
MATCH = Option(
    "match",
    phrase("A pair is"),
    (("rank", phrase("The same rank")), ("colour", phrase("The same rank and colour"))),
    default="rank",
)
BREATHERS = {"first": 0.6, "pair": 1.1, "miss": 2.0}
"""Seconds to look at a card. With the computers' usual pause, a missed two lie still for well over 2."""


class Memory(PackGame[Deal, MemoryView]):
    about = ABOUT
    options = (seats_option(ABOUT.players), deals_option(1, 3, default=1), CARDS, MATCH, DIRECTION)
    grammar = {"flip": (Part.NUMBER,)}
    # Tables with the same layout turn different cards, so a duplicate would cancel no luck.
    course = Course(sets_opening=True, tournament_formats=("swiss", "knockout"))
    computer = MemoryComputer()
    minutes_per_deal = 5
    arena_measure = "Pairs a deal"

    def pack_for(self, options: Options) -> Hand:
        return tuple(card for card in PACK if card[1] in RANKS[: options["cards"] // len(SUITS)])

    def cards_dealt(self, options: Options) -> int:
        return 0

    def start(self, setup: Setup) -> Deal:
        options, hands, layout = self.checked(setup)
        return rules.start(setup.dealer, len(hands), layout, options["match"])

    def legal(self, state: Deal) -> Mapping[int, tuple[str, ...]]:
        return rules.legal(state)

    def apply(self, state: Deal, seat: int, token: str) -> Deal:
        return rules.flip(state, seat, int(token.split()[1]))

    def view(self, state: Deal, seat: int | None) -> MemoryView:
        return view_of(state, seat)

    def computer_view(self, state: Deal, seat: int) -> MemoryView:
        return watchful_view_of(state, seat)

    def scores(self, state: Deal) -> tuple[int, ...] | None:
        return rules.scores(state)

    def describe(self, state: Deal, action: Action, viewer: Viewer) -> Text:
        return joined(map(words.tell, latest_events(state)))

    def events_so_far(self, state: Deal) -> int:
        return len(state.flips)

    def made_for_you(self, token: str) -> Text:
        return phrase("The computer turned up the first face-down card for you.")

    def facts(self, state: Deal) -> dict[str, Any]:
        return {"flips": len(state.flips), "pairs": [len(cards) // 2 for cards in state.kept]}

    def breather(self, state: Deal) -> float:
        return BREATHERS[latest_events(state)[0].kind] if state.flips else 0.0

    def turning_time(self, state: Deal) -> float:
        return sum(ENDING) if state.over else 0.0

    def milestone(self, state: Deal) -> bool:
        return len(state.turned) == 2 and not state.misses
