"""Gulam Chor as the site sees it."""

from collections.abc import Collection, Mapping
from dataclasses import replace
from random import Random
from typing import Any

from games.gulamchor import ABOUT, rules, words
from games.gulamchor.rules import Deal
from games.gulamchor.view import GulamChorView, by_rank, last_move, pauses, view_of
from games.kit.cards import PACK, SUITS, Hand
from games.kit.events import seen_by
from games.kit.options import DIRECTION, deals_option, seats_option
from games.kit.packgame import PackGame
from games.kit.tokens import Part
from games.protocol import Action, BadSetup, Computer, Course, MatchScore, Options, Setup, Viewer
from games.text import Text, joined, phrase

JACKS = tuple(suit + "J" for suit in SUITS)


class AnyCard(Computer[GulamChorView]):
    """A hand is shuffled for every take, so no place is better than another."""

    pure_luck = True

    def choose(self, view: GulamChorView, level: str, seed: int, standing: MatchScore) -> str:
        return Random(f"{seed} {view.takes_left}").choice(view.legal)


class GulamChor(PackGame[Deal, GulamChorView]):
    about = ABOUT
    dealing = "jack-aside"
    options = (seats_option(ABOUT.players), deals_option(1, 3, 5, default=3), DIRECTION)
    grammar = {"take": (Part.NUMBER,)}
    course = Course(lowest_wins=True, sets_opening=True, tournament_formats=("swiss", "knockout"))
    computer = AnyCard()
    reshuffles = True
    minutes_per_deal = 3
    arena_measure = "Times the thief a deal"

    def cards_dealt(self, options: Options) -> int:
        return len(PACK) - 1

    def deal(self, number: int, options: Options, previous: Setup | None, rng: Random) -> Setup:
        """A jack is drawn last of all, and changes places with the card that was left over."""
        setup = super().deal(number, options, previous, rng)
        jack, [spare] = rng.choice(JACKS), setup.extras["stock"]
        hands = tuple(tuple(spare if card == jack else card for card in hand) for hand in setup.hands)
        return replace(setup, hands=hands, extras={**setup.extras, "stock": [jack]})

    def start(self, setup: Setup) -> Deal:
        _options, hands, [missing] = self.checked(setup)
        if missing not in JACKS:
            raise BadSetup(f'"stock" must be the missing jack, not {missing}')
        return rules.start(setup.dealer, hands, missing, setup.extras["seed"])

    def legal(self, state: Deal) -> Mapping[int, tuple[str, ...]]:
        return rules.legal(state)

    def apply(self, state: Deal, seat: int, token: str) -> Deal:
        return rules.take(state, seat, int(token.split()[1]))

    def view(self, state: Deal, seat: int | None) -> GulamChorView:
        return view_of(state, seat)

    def scores(self, state: Deal) -> tuple[int, ...] | None:
        return rules.scores(state)

    def hands(self, state: Deal, seats: int) -> tuple[Hand, ...]:
        return tuple(map(by_rank, state.hands))

    def describe(self, state: Deal, action: Action, viewer: Viewer) -> Text:
        is_out = isinstance(viewer, int) and not state.hands[viewer]
        events = seen_by(state.events[last_move(state.events) :], None if is_out else viewer)
        return joined(map(words.tell, events))

    def events_so_far(self, state: Deal) -> int:
        return len(state.events)

    def made_for_you(self, token: str) -> Text:
        return phrase("The computer took a card for you.")

    def facts(self, state: Deal) -> dict[str, Any]:
        return {"takes": state.takes, "thief": state.thief}

    def out_of_play(self, state: Deal) -> Collection[int]:
        return [seat for seat, hand in enumerate(state.hands) if not hand]

    def turning_time(self, state: Deal) -> float:
        return sum(pauses(state.events))

    def milestone(self, state: Deal) -> bool:
        return state.events[-1].kind == "out"
