"""Last Card as the site sees it."""

from collections.abc import Mapping
from typing import Any

from games.kit import piles
from games.kit.cards import SUITS, card_label
from games.kit.events import seen_by
from games.kit.options import DIRECTION, deals_option, seats_option
from games.kit.packgame import PackGame
from games.kit.tokens import Maybe, Part
from games.lastcard import ABOUT, rules, telling
from games.lastcard.bots.player import LastCardComputer
from games.lastcard.powers import ACE
from games.lastcard.rules import CALL, Deal, Play
from games.lastcard.view import LastCardView, view_of
from games.protocol import Action, Cards, Choice, Course, Option, Options, Setup, Viewer
from games.text import Text, joined, phrase

FIVES = Option(
    "fives",
    phrase("Fives"),
    ((True, phrase("Next player draws five")), (False, phrase("Ordinary cards"))),
    default=True,
)
POWER_PAUSE = 0.6
"""Seconds in which to take in a power, a call or several cards drawn."""


class LastCard(PackGame[Deal, LastCardView]):
    about = ABOUT
    options = (seats_option(ABOUT.players), deals_option(1, 3, 5, default=3), FIVES, DIRECTION)
    grammar = {"play": (Part.CARD, Maybe(Part.SUIT), Maybe(CALL)), "draw": ()}
    reshuffles = True
    course = Course(lowest_wins=True, sets_opening=True, reading_time=6.0)
    computer = LastCardComputer()
    minutes_per_deal = 3.5

    def cards_dealt(self, options: Options) -> int:
        seats = len(self.positions(options))
        return seats * rules.hand_size(seats)

    def start(self, setup: Setup) -> Deal:
        options, hands, stock = self.checked(setup)
        return rules.begin(options["fives"], setup.extras["seed"], setup.dealer, hands, stock)

    def legal(self, state: Deal) -> Mapping[int, tuple[str, ...]]:
        return rules.legal(state)

    def apply(self, state: Deal, seat: int, token: str) -> Deal:
        return rules.apply(state, seat, token)

    def view(self, state: Deal, seat: int | None) -> LastCardView:
        return view_of(state, seat)

    def scores(self, state: Deal) -> tuple[int, ...] | None:
        return rules.scores(state)

    def choices(self, view: LastCardView) -> tuple[Choice, ...]:
        """A suit or the call comes after its card, so each of those has the card in its verb."""
        if not view.legal:
            return ()
        cards = dict.fromkeys(play.card for play in view.plays)
        plain = tuple(card for card in cards if card[1] != ACE)
        return (
            *(Choice(play.token, phrase("Last card!")) for play in view.plays if play.called),
            *([Choice("play", phrase("Play a card"), Cards(plain))] if plain else []),
            *(
                Choice(f"play {card}", phrase("Name a suit"), words=tuple(SUITS))
                for card in cards
                if card[1] == ACE
            ),
            Choice("draw", phrase("Draw %(count)s", count=view.debt) if view.debt else phrase("Draw a card")),
        )

    def describe(self, state: Deal, action: Action, viewer: Viewer) -> Text:
        events = seen_by(state.events[state.told_from :], viewer)
        return joined((telling.tell(event, None) for event in events), " · ")

    def breather(self, state: Deal) -> float:
        last = state.events[-1]
        return POWER_PAUSE if last.word or last.kind not in ("turn_up", "play", "draw") else 0.0

    def milestone(self, state: Deal) -> bool:
        """Once round the table."""
        return state.turns % len(state.hands) == 0

    def events_so_far(self, state: Deal) -> int:
        return len(state.events)

    def made_for_you(self, token: str) -> Text:
        if token == "draw":
            return piles.made_for_you(token)
        return phrase("The computer played the %(card)s for you.", card=card_label(Play.of(token).card))

    def facts(self, state: Deal) -> dict[str, Any]:
        out = (seat for seat, hand in enumerate(state.hands) if not hand)
        return {"turns": state.turns, "winner": next(out, None)}
