"""The view that `templates/cards/board.html` shows: tricks, with the shared table's news and showdown."""

from abc import abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, ClassVar

from games.kit.cards import SUIT_NAMES, SUIT_SIGNS, labels
from games.kit.events import Event, News, seen_by
from games.kit.tableview import NEWS_SHOWN, ShownHand, TableView
from games.kit.trickplay import TRUMP_TOKENS, TrickDeal, sorted_hand
from games.kit.tricks import Trick, tricks_won
from games.kit.trickview import TrickView
from games.text import Text, joined, phrase, who


@dataclass(frozen=True)
class TrickTableView(TrickView, TableView):
    """The phase in which a suit is to be named is "trumps". No hand is ever `shown`."""

    moves: ClassVar[frozenset[str]] = frozenset({"play", "trump"})
    """The kinds of event that are a player's own action."""

    scores: tuple[int, ...] | None
    trump: str | None
    """As far as this viewer knows."""

    @property
    @abstractmethod
    def verdict(self) -> Text | None:
        """A finished deal in one sentence."""

    def note(self, seat: int) -> Text | None:
        """The sum behind this seat's score in a finished deal."""
        return None

    @property
    def naming_trumps(self) -> bool:
        return TRUMP_TOKENS[0] in self.legal

    @property
    def closing_trick(self) -> Trick | None:
        return self.last_trick if self.finished else None

    @property
    def prompt(self) -> Text | None:
        if self.finished:
            return None
        if self.naming_trumps:
            return phrase("Choose a suit to be trumps")
        if self.legal:
            return phrase("Your turn") if self.trick and self.trick.plays else phrase("Your lead")
        if self.phase == "trumps":
            return phrase("%(name)s is choosing trumps", name=who(self.turn[0]))
        return phrase("%(name)s is to play", name=who(self.turn[0]))

    @property
    def showdown(self) -> tuple[ShownHand, ...]:
        heights = self.trick_kind.heights
        return tuple(
            ShownHand(seat, sorted_hand(hand, self.trump, heights), 0, self.note(seat), score, score > 0)
            for seat, (hand, score) in enumerate(zip(self.dealt, self.scores or (), strict=True))
        )

    @property
    def news(self) -> tuple[News, ...]:
        """The trick itself shows each card, and reads it out."""
        told = [(number, event) for number, event in enumerate(self.events) if event.kind != "play"]
        return tuple(
            News(number, self.tell(event), self.flights(event), self.chose(event))
            for number, event in told[-NEWS_SHOWN:]
        )

    @property
    def yet_to_move(self) -> bool:
        return self.seat is not None and not any(map(self.chose, self.events))

    def chose(self, event: Event) -> bool:
        return event.seat == self.seat and event.kind in self.moves

    def tell(self, event: Event) -> Text:
        if event.seat is None:
            return phrase("Everyone is dealt %(count)s more cards", count=event.count)
        mine, name = event.seat == self.seat, who(event.seat)
        if event.kind == "play":
            return phrase("%(name)s played the %(card)s", name=name, card=labels(event.cards))
        if event.kind == "trick":
            if mine:
                return phrase("You won trick %(number)s", number=event.count)
            return phrase("%(name)s won trick %(number)s", name=name, number=event.count)
        if mine:
            return phrase("You made %(suit)s trumps", suit=SUIT_NAMES[event.word])
        return phrase("%(name)s made %(suit)s trumps", name=name, suit=SUIT_NAMES[event.word])


def suit_label(suit: str) -> Text:
    """As printed in a sentence: "♥ hearts"."""
    return joined((SUIT_SIGNS[suit], SUIT_NAMES[suit]), "\N{NO-BREAK SPACE}")


def seen_fields(
    state: TrickDeal,
    seat: int | None,
    *,
    phase: str,
    legal: Mapping[int, tuple[str, ...]],
    scores: tuple[int, ...] | None,
) -> dict[str, Any]:
    """The fields of a TrickTableView, but for `trump`."""
    return {
        "seat": seat,
        "phase": phase,
        "dealer": state.dealer,
        "turn": tuple(legal),
        "hand": () if seat is None else state.hands[seat],
        "legal": () if seat is None else legal.get(seat, ()),
        "cards_left": tuple(map(len, state.hands)),
        "shown": ((),) * len(state.hands),
        "trick": state.trick if scores is None else None,
        "tricks": state.tricks,
        "won": tricks_won(state.tricks, len(state.hands)),
        "events": seen_by(state.events, seat),
        "scores": scores,
        "dealt": () if scores is None else state.dealt,
    }
