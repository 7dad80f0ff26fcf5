"""Kitti as the site sees it."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from games.kit import tokens
from games.kit.cards import in_order, labels, parse_card
from games.kit.chips import CarriedPot, carried
from games.kit.events import Event
from games.kit.options import deals_option, seats_option
from games.kit.packgame import PackGame
from games.kit.three_cards import A23, laid_out
from games.kitti import ABOUT, rules
from games.kitti.bots.player import Player
from games.kitti.hands import VERB, Ranking, in_threes, token_for
from games.kitti.rules import Deal
from games.kitti.view import KittiView, view_of
from games.protocol import (
    ALL_SEEING,
    Action,
    BadSetup,
    Cards,
    Choice,
    MalformedMove,
    Opening,
    Option,
    Options,
    Setup,
    Sheet,
    Viewer,
)
from games.text import Text, joined, phrase

CARDS = 9
WIN = Option(
    "win",
    phrase("The pot goes to"),
    (("row", phrase("Two showings in a row")), ("any", phrase("Any two showings"))),
    default="row",
)
TWO_THREE_FIVE = Option(
    "two_three_five",
    phrase("2-3-5 in mixed suits"),
    ((False, phrase("An ordinary hand")), (True, phrase("Beats every hand"))),
    default=False,
)


class KittiCourse(CarriedPot):
    def opening(self, sheet: Sheet, options: Options) -> Opening:
        opening = super().opening(sheet, options)
        if len(sheet) + 1 < options["deals"]:
            return opening
        return replace(opening, carried={"pot": 0, **opening.carried, "last": True})


class Kitti(PackGame[Deal, KittiView]):
    about = ABOUT
    options = (seats_option(ABOUT.players), deals_option(5, 10, 15, default=10), WIN, TWO_THREE_FIVE, A23)
    grammar = {VERB: (tokens.Part.CARDS,)}
    course = KittiCourse(reading_time=12.0)
    computer = Player()
    default_clock = 60
    minutes_per_deal = 1
    arena_measure = "Chips a deal"

    def cards_dealt(self, options: Options) -> int:
        return CARDS * len(self.positions(options))

    def start(self, setup: Setup) -> Deal:
        options, hands, _stock = self.checked(setup)
        before, ranking = carried(setup), Ranking(options["a23"], options["two_three_five"])
        if not isinstance(last := before.get("last", False), bool):
            raise BadSetup('the carried "last" must be true or false')
        return rules.start(
            setup.dealer, tuple(map(in_order, hands)), ranking, options["win"], before["pot"], last
        )

    def parse(self, token: str) -> str:
        """It keeps the hands in the order typed, since their strength depends on the options."""
        if len(super().parse(token).split()) != 1 + CARDS:
            raise MalformedMove(phrase("“arrange” needs all nine cards, in three hands of three"))
        return token_for(in_threes(filter(None, map(parse_card, token.split()[1:]))))

    def as_recorded(self, state: Deal, token: str) -> str:
        return token_for(rules.split_in(token, state.ranking))

    def legal(self, state: Deal) -> Mapping[int, tuple[str, ...]]:
        return {seat: (rules.suggestion(state, seat),) for seat in rules.waiting(state)}

    def apply(self, state: Deal, seat: int, token: str) -> Deal:
        return rules.apply(state, seat, token)

    def view(self, state: Deal, seat: int | None) -> KittiView:
        return view_of(state, seat)

    def scores(self, state: Deal) -> tuple[int, ...] | None:
        return rules.scores(state)

    def choices(self, view: KittiView) -> tuple[Choice, ...]:
        arrange = Choice(VERB, phrase("Ready"), Cards(view.hand, CARDS, CARDS), complete=False)
        return (arrange,) if view.legal else ()

    def describe(self, state: Deal, action: Action, viewer: Viewer) -> Text:
        seat, view = action[0], view_of(state, viewer if isinstance(viewer, int) else None)
        ready = view.tell(Event("ready", seat))
        split = state.splits[seat] if viewer == ALL_SEEING else view.splits[seat]
        hands = [" | ".join(labels(laid_out(hand)) for hand in split) + "."] if split else []
        return joined((ready, *hands, *([view.tell(state.events[-1])] if state.finish else [])))

    def turning_time(self, state: Deal) -> float:
        return sum(view_of(state, None).pauses)

    def events_so_far(self, state: Deal) -> int:
        return len(state.events)

    def made_for_you(self, token: str) -> Text:
        return phrase("The computer arranged your cards.")

    def facts(self, state: Deal) -> dict[str, Any]:
        return {"pot": state.pot, "showings": list(state.showings), "finish": state.finish}
