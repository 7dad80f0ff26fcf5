"""3-2-5 as the site sees it."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from games.kit.cards import card_label
from games.kit.options import deals_option
from games.kit.tokens import BARE_CARD, Part
from games.kit.trickbots import TrickAnalyst
from games.kit.trickgame import TrickGame
from games.protocol import BadSetup, Cards, Choice, Course, Opening, Option, Options, Setup, Sheet
from games.text import Text, phrase
from games.threetwofive import ABOUT, rules
from games.threetwofive.bots.player import ThreeTwoFiveComputer
from games.threetwofive.rules import PACK, TARGETS, TRICKS, Deal
from games.threetwofive.view import ThreeTwoFiveView, view_of

KEEP_TWO = Option(
    "keep_two",
    phrase("Giving a card back"),
    ((False, phrase("Any other card")), (True, phrase("Keep two of its suit"))),
    default=False,
)
PULL_PAUSE = 1.0
"""Seconds for which a card that changes hands is seen."""
SCORES = range(-max(TARGETS), TRICKS - min(TARGETS) + 1)


class Pulling(Course):
    def opening(self, sheet: Sheet, options: Options) -> Opening:
        carried = {"pulls": list(sheet[-1].scores)} if sheet else {}
        return replace(super().opening(sheet, options), carried=carried)


class ThreeTwoFive(TrickGame[Deal, ThreeTwoFiveView]):
    about = ABOUT
    options = (deals_option(3, 6, 9, default=6), KEEP_TWO)
    grammar = {BARE_CARD: (), "trump": (Part.SUIT,), "take": (Part.NUMBER,), "give": (Part.CARD,)}
    pack = PACK
    reshuffles = True
    course = Pulling(sets_opening=True, reading_time=7.0)
    computer = ThreeTwoFiveComputer()
    analyst = TrickAnalyst(computer, view_of, costly=0.4)
    minutes_per_deal = 2.5
    undertaking = phrase("Targets reached")

    def start(self, setup: Setup) -> Deal:
        options, hands, _stock = self.checked(setup)
        if not isinstance(options["keep_two"], bool):
            raise BadSetup('"keep_two" must be true or false')
        return rules.begin(
            setup.dealer, hands, _pulls(setup), setup.extras["seed"], keep_two=options["keep_two"]
        )

    def legal(self, state: Deal) -> Mapping[int, tuple[str, ...]]:
        return rules.legal(state)

    def apply(self, state: Deal, seat: int, token: str) -> Deal:
        return rules.apply(state, seat, token)

    def view(self, state: Deal, seat: int | None) -> ThreeTwoFiveView:
        return view_of(state, seat)

    def scores(self, state: Deal) -> tuple[int, ...] | None:
        return rules.scores(state)

    def choices(self, view: ThreeTwoFiveView) -> tuple[Choice, ...]:
        if not view.giving:
            return super().choices(view)
        advice = phrase("Pick a card from your hand first")
        caption = phrase("keep two of its suit") if view.keep_two else None
        return (
            Choice(
                "give",
                phrase("Give back"),
                Cards(view.givable),
                advice=advice,
                tone="primary",
                caption=caption,
            ),
        )

    def made_for_you(self, token: str) -> Text | None:
        verb, _, card = token.partition(" ")
        if verb == "give":
            return phrase("The computer gave back the %(card)s for you.", card=card_label(card))
        return (
            phrase("The computer pulled a card for you.") if verb == "take" else super().made_for_you(token)
        )

    def breather(self, state: Deal) -> float:
        pulling = state.events and state.events[-1].kind in ("take", "give", "settled")
        return PULL_PAUSE if pulling else super().breather(state)

    def facts(self, state: Deal) -> dict[str, Any]:
        return super().facts(state) | {"trump": state.trump, "targets": list(rules.targets(state.dealer))}

    def undertakings(self, scores: Sequence[int], facts: Mapping[str, Any]) -> Mapping[int, bool]:
        return {seat: score >= 0 for seat, score in enumerate(scores)}


def _pulls(setup: Setup) -> tuple[int, ...]:
    carried = setup.extras.get("carried", {})
    pulls = carried.get("pulls", (0, 0, 0)) if isinstance(carried, Mapping) else None
    whole = isinstance(pulls, list | tuple) and all(type(count) is int and count in SCORES for count in pulls)
    if not pulls or not whole or len(pulls) != 3 or sum(pulls):
        raise BadSetup('"carried" must hold "pulls": the three scores of the last deal, which add up to 0')
    return tuple(pulls)
