"""Dhumbal as the site sees it."""

from collections.abc import Mapping, Sequence
from typing import Any

from games.dhumbal import ABOUT, rules, telling
from games.dhumbal.bots.player import DhumbalComputer
from games.dhumbal.hands import HAND_SIZE, throws
from games.dhumbal.rules import CALL, PENALTY, Deal
from games.dhumbal.view import DhumbalView, view_of
from games.kit import piles
from games.kit.events import seen_by
from games.kit.options import DIRECTION, deals_option, seats_option
from games.kit.packgame import PackGame
from games.kit.tokens import Part
from games.protocol import Action, Cards, Choice, Course, Option, Options, Setup, Viewer
from games.text import Text, joined, phrase

LIMIT = Option(
    "limit",
    phrase("Call with"),
    tuple((limit, phrase("%(limit)s or less", limit=limit)) for limit in (5, 7, 10)),
    default=5,
)
COURTS = Option(
    "courts",
    phrase("J, Q and K count"),
    (("ranked", phrase("11, 12 and 13")), ("ten", phrase("10 each"))),
    default="ranked",
)
PICK_PAUSE = 0.4
"""Seconds for which a pick is seen before the next throw."""


class Dhumbal(PackGame[Deal, DhumbalView]):
    about = ABOUT
    options = (seats_option(ABOUT.players), deals_option(1, 3, 7, default=3), LIMIT, COURTS, DIRECTION)
    grammar = {"throw": (Part.CARDS,), CALL: (), "draw": (), "take": (Part.CARD,)}
    reshuffles = True
    course = Course(lowest_wins=True, sets_opening=True, reading_time=8.0)
    computer = DhumbalComputer()
    minutes_per_deal = 3.5
    undertaking = phrase("Calls made")

    def cards_dealt(self, options: Options) -> int:
        return HAND_SIZE * len(self.positions(options))

    def start(self, setup: Setup) -> Deal:
        options, hands, stock = self.checked(setup)
        return rules.begin(
            options["limit"], options["courts"], setup.extras["seed"], setup.dealer, hands, stock
        )

    def legal(self, state: Deal) -> Mapping[int, tuple[str, ...]]:
        return rules.legal(state)

    def apply(self, state: Deal, seat: int, token: str) -> Deal:
        return rules.apply(state, seat, token)

    def view(self, state: Deal, seat: int | None) -> DhumbalView:
        return view_of(state, seat)

    def scores(self, state: Deal) -> tuple[int, ...] | None:
        return rules.scores(state)

    def choices(self, view: DhumbalView) -> tuple[Choice, ...]:
        if not view.legal:
            return ()
        if view.picking:
            advice = phrase("Choose one card of the previous throw")
            return Choice("draw", phrase("Draw a card")), Choice(
                "take", phrase("Take a card"), Cards(view.offer), advice=advice
            )
        throw = Choice(
            "throw",
            phrase("Throw"),
            Cards(view.hand, most=max(map(len, throws(view.hand)))),
            advice=phrase("Choose one card, cards of one rank, or a run of three or more in one suit"),
            tone="" if view.may_call else "primary",
        )
        if not view.may_call:
            return (throw,)
        risk = phrase("+%(penalty)s if not lowest", penalty=PENALTY)
        return throw, Choice(CALL, phrase("Dhumbal!"), tone="primary", caption=risk)

    def describe(self, state: Deal, action: Action, viewer: Viewer) -> Text:
        # A reshuffle, or the turn limit, follows the pick that brought it about.
        events = seen_by(state.events[-2 if state.events[-1].seat is None else -1 :], viewer)
        return joined((telling.tell(event, None, state.totals) for event in events), " · ")

    def breather(self, state: Deal) -> float:
        return PICK_PAUSE if state.phase == "throw" and state.turns else 0.0

    def milestone(self, state: Deal) -> bool:
        return not state.thrown

    def events_so_far(self, state: Deal) -> int:
        return len(state.events)

    def made_for_you(self, token: str) -> Text:
        verb, *cards = token.split()
        if verb == CALL:
            return phrase("The computer called Dhumbal for you.")
        return piles.made_for_you(verb, cards)

    def facts(self, state: Deal) -> dict[str, Any]:
        if state.phase != "finished":
            return {"turns": state.turns}
        return {
            "turns": state.turns,
            "caller": state.caller,
            "undercut": bool(rules.undercutters(state.totals, state.caller)),
            "hand_totals": list(state.totals),
        }

    def undertakings(self, scores: Sequence[int], facts: Mapping[str, Any]) -> Mapping[int, bool]:
        return {} if facts.get("caller") is None else {facts["caller"]: not facts["undercut"]}
