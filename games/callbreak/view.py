"""What one seat, or a spectator, may know of a round of Call Break."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from games.callbreak import rules
from games.callbreak.rules import Round
from games.callbreak.scoring import EIGHT, TENTHS, score_lines
from games.kit.cards import Hand, of_suit
from games.kit.tricks import SEATS, TRICKS, tricks_won
from games.kit.trickview import ScoreLine, TrickView
from games.text import Text, phrase, who


class Progress(NamedTuple):
    """How one seat stands against its call."""

    seat: int
    call: int | None
    won: int
    made: bool
    missed: bool
    """Too few tricks remain for the call to be made."""


@dataclass(frozen=True)
class CallBreakView(TrickView):
    """`phase` is "calling", "play" or "finished". Only a hand that is thrown in is `shown`."""

    calls: tuple[int | None, ...]
    """Per seat; None until that seat has called."""
    eight: bool = False
    redeal: bool = False
    """The house rules in force."""
    thrown_in_by: int | None = None
    """The seat that asked for a redeal."""

    @property
    def highest_call(self) -> int:
        return EIGHT if self.eight else TRICKS

    @property
    def may_redeal(self) -> bool:
        """Now, or when this seat's turn to call comes."""
        return self.redeal and self.has_yet_to_call and rules.earns_a_redeal(self.hand)

    @property
    def hand_thrown_in(self) -> Hand:
        return () if self.thrown_in_by is None else self.shown[self.thrown_in_by]

    @property
    def why_thrown_in(self) -> Text | None:
        if self.thrown_in_by is None:
            return None
        name = who(self.thrown_in_by)
        if of_suit(self.hand_thrown_in, rules.TRUMP):
            return phrase("%(name)s had nothing above a ten, so the cards were dealt again", name=name)
        return phrase("%(name)s had no spade, so the cards were dealt again", name=name)

    @property
    def trump(self) -> str:
        return rules.TRUMP

    @cached_property
    def progress(self) -> tuple[Progress, ...]:
        """Per seat."""
        left = TRICKS - len(self.tricks)
        return tuple(
            Progress(seat, call, won, made=call is not None and won >= call, missed=won + left < (call or 0))
            for seat, call, won in zip(SEATS, self.calls, self.won, strict=True)
        )

    @property
    def calling(self) -> bool:
        return self.phase == "calling"

    @property
    def has_yet_to_call(self) -> bool:
        return self.calling and self.seat is not None and self.calls[self.seat] is None

    @property
    def prompt(self) -> Text | None:
        """What this seat is being waited on for."""
        if not self.legal:
            return None
        if self.may_redeal:
            return phrase("Call, or ask for a redeal")
        if self.calling:
            return phrase("How many tricks will you take?")
        return phrase("Your turn") if self.trick and self.trick.plays else phrase("Your lead")

    @property
    def total_called(self) -> int:
        return sum(call or 0 for call in self.calls)

    @property
    def refusals(self) -> dict[str, Text]:
        """On this seat's turn to play, the reason for each card that may not be played."""
        trick = self.trick
        if trick is None or not self.legal:
            return {}
        return {
            card: rules.card_refusal(self.hand, trick, card) for card in self.hand if card not in self.legal
        }

    @property
    def score_lines(self) -> tuple[tuple[ScoreLine, ...], ...]:
        """Per seat once the round is over, the sum in tenths: call of 4 (40), 2 extra (2)."""
        if not self.finished:
            return ()
        if self.thrown_in_by is not None:
            return ((),) * len(SEATS)
        return tuple(score_lines(self.calls[seat] or 0, self.won[seat], self.eight) for seat in SEATS)

    @property
    def sums(self) -> tuple[tuple[float, ...], ...]:
        """The terms of `score_lines` in points: 4.0 and 0.2."""
        return tuple(tuple(line.units / TENTHS for line in lines) for lines in self.score_lines)


def view_of(state: Round, seat: int | None) -> CallBreakView:
    phase, legal, scores = state.phase, rules.legal(state), rules.scores(state)
    return CallBreakView(
        seat=seat,
        phase=phase,
        dealer=state.dealer,
        turn=tuple(legal),
        hand=() if seat is None else state.hands[seat],
        legal=() if seat is None else legal.get(seat, ()),
        cards_left=tuple(map(len, state.hands)),
        shown=tuple(state.hands[other] if other == state.thrown_in_by else () for other in SEATS),
        trick=state.trick if phase == "play" else None,
        tricks=state.tricks,
        won=tricks_won(state.tricks),
        scores=tuple(units / TENTHS for units in scores) if scores else None,
        dealt=state.dealt if phase == "finished" else (),
        calls=state.calls,
        eight=state.eight,
        redeal=state.redeal,
        thrown_in_by=state.thrown_in_by,
    )
