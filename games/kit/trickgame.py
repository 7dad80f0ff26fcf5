"""A trick game that deals out its whole pack, and is played at `templates/cards/board.html`."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any, TypeVar

from games.kit.cards import RANK, SUIT_NAMES, SUITS, card_label
from games.kit.events import seen_by
from games.kit.packgame import PackGame
from games.kit.trickplay import TRUMP_TOKENS, Deal
from games.kit.tricks import TRICK_PAUSE, tricks_won
from games.kit.tricktable import TrickTableView
from games.protocol import Action, Choice, Options, Position, Viewer, choices_in
from games.text import Text, joined, phrase

View = TypeVar("View", bound=TrickTableView)

TRUMP_CHOICE = Choice(
    "trump", phrase("Make trumps"), words=tuple(SUITS), advice=phrase("Choose a suit first"), tone="primary"
)


class TrickGame(PackGame[Deal, View]):
    partners = False
    """Whether seats 0 and 2 play seats 1 and 3."""

    def cards_dealt(self, options: Options) -> int:
        return len(self.pack)

    def positions(self, options: Options) -> tuple[Position, ...]:
        alone = super().positions(options)
        return tuple(replace(each, side=each.side % 2) for each in alone) if self.partners else alone

    def result(self, scores: Sequence[int], seat: int) -> int:
        return scores[seat] - scores[seat - 1] if self.partners else scores[seat]

    def choices(self, view: View) -> tuple[Choice, ...]:
        return (TRUMP_CHOICE,) if view.naming_trumps else choices_in(view.legal)

    def describe(self, state: Deal, action: Action, viewer: Viewer) -> Text:
        view = self.view(state, None)
        start = max(at for at, event in enumerate(state.events) if event.kind in view.moves)
        return joined(map(view.tell, seen_by(state.events[start:], viewer)), " · ")

    def events_so_far(self, state: Deal) -> int:
        return len(state.events)

    def made_for_you(self, token: str) -> Text | None:
        if token in TRUMP_TOKENS:
            return phrase("The computer made %(suit)s trumps for you.", suit=SUIT_NAMES[token[-1]])
        if token in RANK:
            return phrase("The computer played the %(card)s for you.", card=card_label(token))
        return None

    def milestone(self, state: Deal) -> bool:
        return state.trick is not None and not state.trick.plays

    def breather(self, state: Deal) -> float:
        return TRICK_PAUSE if state.tricks and self.milestone(state) else 0.0

    def facts(self, state: Deal) -> dict[str, Any]:
        return {"tricks": list(tricks_won(state.tricks, len(state.hands)))}
