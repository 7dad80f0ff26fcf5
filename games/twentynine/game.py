"""29 as the site sees it."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from games.kit.options import deals_option
from games.kit.tokens import BARE_CARD, Part
from games.kit.trickbots import TrickAnalyst
from games.kit.trickgame import TRUMP_CHOICE, TrickGame
from games.kit.trickplay import TRUMP_TOKENS
from games.protocol import ALL_SEEING, Action, BadSetup, Choice, Course, Option, Options, Setup, Sheet, Viewer
from games.text import Text, joined, phrase
from games.twentynine import ABOUT, rules
from games.twentynine.auction import HIGHEST, PASS, STAY
from games.twentynine.bots.player import TwentyNineComputer
from games.twentynine.pack import PACK
from games.twentynine.rules import DOUBLE, REDOUBLE, REVEAL, Deal
from games.twentynine.view import TwentyNineView, view_of

DOUBLING = Option(
    "doubling",
    phrase("Doubling"),
    ((False, phrase("No doubles")), (True, phrase("Double and redouble"))),
    default=False,
)
GAME = 6
"""A total this far above or below zero ends the match."""
CALL_PAUSE, NEWS_PAUSE = 0.4, 1.0
"""Seconds in which to follow a call; and to see the auction end, trumps turn or the pair shown."""


class ToSix(Course):
    def over(self, sheet: Sheet, options: Options) -> bool:
        totals = (sum(deal.scores[side] for deal in sheet) for side in (0, 1))
        return super().over(sheet, options) or any(abs(total) >= GAME for total in totals)


class TwentyNine(TrickGame[Deal, TwentyNineView]):
    about = ABOUT
    options = (deals_option(4, 8, 24, default=8), DOUBLING)
    grammar = {
        "bid": (Part.NUMBER,),
        STAY: (),
        PASS: (),
        "trump": (Part.SUIT,),
        DOUBLE: (),
        REDOUBLE: (),
        REVEAL: (),
        BARE_CARD: (),
    }
    pack = PACK
    partners = True
    course = ToSix(sets_opening=True, reading_time=7.0)
    computer = TwentyNineComputer()
    analyst = TrickAnalyst(computer, view_of, costly=0.3)
    minutes_per_deal = 2.5
    undertaking = phrase("Bids made")

    def start(self, setup: Setup) -> Deal:
        options, hands, _stock = self.checked(setup)
        if not isinstance(options["doubling"], bool):
            raise BadSetup('"doubling" must be true or false')
        return rules.begin(setup.dealer, hands, doubling=options["doubling"])

    def legal(self, state: Deal) -> Mapping[int, tuple[str, ...]]:
        return rules.legal(state)

    def apply(self, state: Deal, seat: int, token: str) -> Deal:
        return rules.apply(state, seat, token)

    def view(self, state: Deal, seat: int | None) -> TwentyNineView:
        return view_of(state, seat)

    def scores(self, state: Deal) -> tuple[int, ...] | None:
        return rules.scores(state)

    def choices(self, view: TwentyNineView) -> tuple[Choice, ...]:
        if view.naming_trumps:
            return (replace(TRUMP_CHOICE, label=phrase("Lay face down")),)
        if PASS not in view.legal:
            return super().choices(view)
        return Choice(PASS, phrase("Pass"), tone="quiet"), _going_on(view)

    def describe(self, state: Deal, action: Action, viewer: Viewer) -> Text:
        if action[1] not in TRUMP_TOKENS or viewer not in (ALL_SEEING, state.bidder):
            return super().describe(state, action, viewer)
        knowing = replace(view_of(state, None), trump=state.trump)
        named = [event.kind for event in state.events].index("trump")
        return joined(map(knowing.tell, state.events[named:]), " · ")

    def made_for_you(self, token: str) -> Text | None:
        if token.startswith("bid "):
            return phrase("The computer bid %(number)s for you.", number=token.split()[1])
        return {
            STAY: phrase("The computer stayed for you."),
            PASS: phrase("The computer passed for you."),
            DOUBLE: phrase("The computer doubled for you."),
            REDOUBLE: phrase("The computer redoubled for you."),
            REVEAL: phrase("The computer asked for trumps for you."),
        }.get(token) or super().made_for_you(token)

    def breather(self, state: Deal) -> float:
        latest = state.events[-1].kind if state.events else None
        if latest in ("bidder", "forced", "dealt", REVEAL, "pair"):
            return super().breather(state) + NEWS_PAUSE
        return CALL_PAUSE if latest and state.trick is None else super().breather(state)

    def facts(self, state: Deal) -> dict[str, Any]:
        view = view_of(state, None)
        return super().facts(state) | {
            "bidder": view.bidder,
            "bid": None if view.bidder is None else state.auction.number,
            "target": view.target,
            "trump": view.trump,
            "revealed": view.reveal is not None,
            "pair": view.pair and view.pair.seat,
            "stake": view.stake,
            "points": list(view.points),
        }

    def undertakings(self, scores: Sequence[int], facts: Mapping[str, Any]) -> Mapping[int, bool]:
        return {} if facts.get("bidder") is None else {facts["bidder"]: scores[facts["bidder"]] > 0}


def _going_on(view: TwentyNineView) -> Choice:
    """What a seat that may pass can do instead."""
    if view.phase == "doubling":
        caption = phrase("worth %(stake)s", stake=2 * view.stake)
        if view.stake == 1:
            return Choice(DOUBLE, phrase("Double"), caption=caption)
        return Choice(REDOUBLE, phrase("Redouble"), caption=caption)
    if view.auction.answering:
        return Choice(STAY, phrase("Stay at %(number)s", number=view.auction.number), tone="primary")
    return Choice("bid", phrase("Bid"), amounts=range(view.auction.least, HIGHEST + 1), tone="primary")
