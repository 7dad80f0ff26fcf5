"""Poker as the site sees it."""

from collections.abc import Mapping, Sequence
from typing import Any

from games.kit.cards import Hand
from games.kit.options import DIRECTION, deals_option, seats_option
from games.kit.packgame import PackGame
from games.kit.tokens import Part
from games.poker import ABOUT, rules
from games.poker.bots.player import Player
from games.poker.course import PokerCourse, carried
from games.poker.rules import MOVES, STREETS, Deal
from games.poker.view import PokerView, view_of
from games.protocol import Action, Choice, Options, Secrecy, Setup, Viewer
from games.text import Text, joined, phrase

STREET_PAUSE = 1.0
"""Seconds to take in new shared cards."""


class Poker(PackGame[Deal, PokerView]):
    about = ABOUT
    options = (seats_option(ABOUT.players), deals_option(12, 20, 40, default=20), DIRECTION)
    grammar = {"check": (), "call": (), "raise": (Part.NUMBER,), "fold": ()}
    course = PokerCourse(secrecy=Secrecy.MATCH, sets_opening=True, tournament_formats=("swiss", "knockout"))
    computer = Player()
    minutes_per_deal = 1.0
    arena_measure = "Chips a deal"
    undertaking = phrase("Showdowns won")

    def cards_dealt(self, options: Options) -> int:
        return 2 * len(self.positions(options))

    def start(self, setup: Setup) -> Deal:
        _options, hands, stock = self.checked(setup)
        return rules.start(setup.dealer, hands, stock, *carried(setup))

    def legal(self, state: Deal) -> Mapping[int, tuple[str, ...]]:
        return rules.legal(state)

    def apply(self, state: Deal, seat: int, token: str) -> Deal:
        return rules.apply(state, seat, token)

    def view(self, state: Deal, seat: int | None) -> PokerView:
        return view_of(state, seat)

    def scores(self, state: Deal) -> tuple[int, ...] | None:
        return rules.scores(state)

    def choices(self, view: PokerView) -> tuple[Choice, ...]:
        """The keyboard lands on the first button, so that is never the one that folds."""
        if not view.legal:
            return ()
        if not view.to_call:
            return Choice("check", phrase("Check"), caption=phrase("it is free"), tone="primary"), *_raise(
                view
            )
        caption = phrase("all-in") if view.to_call == view.chips[view.turn[0]] else phrase("stay in")
        return (
            Choice("call", phrase("Call %(chips)s", chips=view.to_call), caption=caption, tone="primary"),
            *_raise(view),
            Choice("fold", phrase("Fold"), caption=phrase("give up"), tone="quiet"),
        )

    def describe(self, state: Deal, action: Action, viewer: Viewer) -> Text:
        latest = max(at for at, event in enumerate(state.events) if event.kind in MOVES)
        view = view_of(state, viewer if isinstance(viewer, int) else None)
        return joined(map(view.tell, state.events[latest:]))

    def hands(self, state: Deal, seats: int) -> tuple[Hand, ...]:
        return state.hands

    def out_of_play(self, state: Deal) -> set[int]:
        """Nobody before the first move, so that one just knocked out sees it happen at its own pace."""
        if not any(event.kind in MOVES for event in state.events):
            return set()
        return set(range(len(state.hands))) - set(state.betting.still_in)

    def knocked_out(self, state: Deal) -> set[int]:
        return {seat for seat, hand in enumerate(state.hands) if not hand}

    def breather(self, state: Deal) -> float:
        return STREET_PAUSE if self.milestone(state) else 0.0

    def turning_time(self, state: Deal) -> float:
        return sum(view_of(state, None).pauses) if state.shown_down else 0.0

    def milestone(self, state: Deal) -> bool:
        return state.events[-1].kind in STREETS

    def events_so_far(self, state: Deal) -> int:
        return len(state.events)

    def made_for_you(self, token: str) -> Text | None:
        return {
            "check": phrase("The computer checked for you."),
            "fold": phrase("The computer folded for you."),
        }.get(token)

    def facts(self, state: Deal) -> dict[str, Any]:
        return {
            "community": list(state.community),
            "pots": [
                {"amount": pot.amount, "seats": list(pot.seats), "winners": list(pot.winners)}
                for pot in state.won
            ],
            "showdown": sorted(state.betting.still_in) if state.shown_down else [],
        }

    def undertakings(self, scores: Sequence[int], facts: Mapping[str, Any]) -> Mapping[int, bool]:
        winners = {seat for pot in facts.get("pots", ()) for seat in pot["winners"]}
        return {seat: seat in winners for seat in facts.get("showdown", ())}


def _raise(view: PokerView) -> tuple[Choice, ...]:
    if not view.raises:
        return ()
    totals = range(view.raises.least, view.raises.most + 1)
    label = phrase("Raise to") if view.bet else phrase("Bet")
    caption = phrase("make them pay") if totals[1:] else phrase("all-in")
    return (Choice("raise", label, amounts=totals, complete=False, caption=caption),)
