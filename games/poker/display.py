"""What the table draws of a view. In a showdown, each part knows at which event it turns or changes."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING, NamedTuple

from games.kit.cards import Hand
from games.kit.chips import stacks
from games.kit.events import Event
from games.poker import hands
from games.poker.chances import percentages
from games.poker.naming import hand_name
from games.poker.rules import ALL_IN, STREETS
from games.text import Text, phrase

if TYPE_CHECKING:
    from games.poker.view import PokerView

PAYOUTS = ("return", "win", "share")
_WORDS = {
    "small_blind": phrase("Blind"),
    "big_blind": phrase("Blind"),
    "check": phrase("Checked"),
    "call": phrase("Called"),
    "bet": phrase("Bet"),
    "raise": phrase("Raised"),
    "folded": phrase("Folded"),
    ALL_IN: phrase("All-in"),
}
"""By a seat's state, or the kind of its last event."""


class Figure(NamedTuple):
    """A value that holds from one event until another. None leaves that end open."""

    at: int | None
    value: int | Text
    until: int | None = None


class Face(NamedTuple):
    card: str
    lit_at: int | None
    """The event from which it is marked as one of the five that won the main pot."""


class Street(NamedTuple):
    at: int
    faces: tuple[Face, ...]


class Place(NamedTuple):
    """A seat."""

    state: str
    chips: tuple[Figure, ...]
    bet: int
    word: Text | None
    """For its last move or blind in this round."""
    shown: Street | None
    chances: tuple[Figure, ...]
    """Percentages, while an all-in is dealt out."""
    wins_at: int | None


class Middle(NamedTuple):
    pot: tuple[Figure, ...]
    stacks: tuple[int, ...]
    layers: tuple[int, ...]
    """The main pot and the side pots, if there are any of those."""
    streets: tuple[Street, ...]
    to_come: int
    emptied_at: int | None


class Ahead(NamedTuple):
    """The moves that may be chosen before the turn."""

    round: int
    to_call: int


@dataclass(frozen=True)
class Display:
    view: "PokerView"

    @cached_property
    def places(self) -> tuple[Place, ...]:
        """Per seat."""
        view = self.view
        this_round = view.events[max((at for at, _ in self._numbered(*STREETS)), default=0) :]
        did = (
            {} if view.finished else {event.seat: event.kind for event in this_round if event.kind != "deal"}
        )
        shown = {event.seat: Street(at, self._faces(event.cards)) for at, event in self._numbered("show")}
        wins = {event.seat: at for at, event in reversed(self._numbered("win", "share"))}
        return tuple(
            Place(
                state,
                self._chips(seat),
                bet,
                _WORDS.get(did.get(seat, "") if state == "in" else state),
                shown.get(seat),
                self._chances(seat),
                wins.get(seat),
            )
            for seat, (state, bet) in enumerate(zip(view.states, view.bets, strict=True))
        )

    @property
    def middle(self) -> Middle:
        view, returned = self.view, self._numbered("return")
        pot = _figures([(None, view.pot), *((at, view.pot - event.count) for at, event in returned)])
        streets = tuple(Street(at, self._faces(event.cards)) for at, event in self._numbered(*STREETS))
        layers = tuple(each.amount for each in view.pots) if view.pots[1:] else ()
        emptied_at = max((at for at, _ in self._numbered("win", "share")), default=None)
        return Middle(pot, stacks(view.pot), layers, streets, 5 - len(view.community), emptied_at)

    @property
    def best_hand(self) -> tuple[Figure, ...]:
        """The name of what the viewer's cards make. A showdown has one for each card that is dealt out."""
        if not self.view.hand:
            return ()
        stages = self._stages() or [(0, self.view.community)]
        names = [(at, hand_name(hands.worth(self.view.hand + cards))) for at, cards in stages]
        return _figures([(None, names[0][1]), *names[1:]])

    @property
    def own_cards(self) -> tuple[Face, ...]:
        return self._faces(self.view.hand)

    @cached_property
    def winning_five(self) -> Hand:
        """The cards with which the main pot was won at a showdown."""
        view = self.view
        if not any(view.shown):
            return ()
        fives = (hands.best_five(view.community + view.shown[seat]) for seat in view.pots[0].winners)
        return tuple(card for five in fives for card in five)

    @property
    def presets(self) -> tuple[tuple[Text, int], ...]:
        if not (raises := self.view.raises):
            return ()
        return (
            (phrase("½ pot"), raises.half_pot),
            (phrase("Pot"), raises.pot),
            (phrase("All-in"), raises.most),
        )

    @property
    def ahead(self) -> Ahead | None:
        view = self.view
        return Ahead(len(view.community), view.to_call) if view.state == "in" and not view.finished else None

    def _numbered(self, *kinds: str) -> list[tuple[int, Event]]:
        return [(at, event) for at, event in enumerate(self.view.events) if event.kind in kinds]

    def _faces(self, cards: Hand) -> tuple[Face, ...]:
        five, wins = self.winning_five, self._numbered("win", "share")
        main = next((at for at, event in wins if event.word != "side"), None)
        return tuple(Face(card, main if card in five else None) for card in cards)

    def _chips(self, seat: int) -> tuple[Figure, ...]:
        payouts = [(at, event.count) for at, event in self._numbered(*PAYOUTS) if event.seat == seat]
        chips = self.view.chips[seat] - sum(count for _, count in payouts)
        return _figures([(None, chips), *((at, chips := chips + count) for at, count in payouts)])

    def _stages(self) -> list[tuple[int, Hand]]:
        """The shared cards as the last hand is turned up, and at each street after that."""
        if not (shows := self._numbered("show")):
            return []
        last, community = shows[-1][0], self.view.community
        later = [(at, STREETS[event.kind]) for at, event in self._numbered(*STREETS) if at > last]
        before = community[: later[0][1].start] if later else community
        return [(last, before), *((at, community[: places.stop]) for at, places in later)]

    def _chances(self, seat: int) -> tuple[Figure, ...]:
        shown = self.view.shown
        if not shown[seat]:
            return ()
        tabled, place = tuple(filter(None, shown)), sum(map(bool, shown[:seat]))
        return _figures((at, percentages(tabled, cards)[place]) for at, cards in self._stages())[:-1]


def _figures(changes: Iterable[tuple[int | None, int | Text]]) -> tuple[Figure, ...]:
    listed = list(changes)
    ends = (*(at for at, _ in listed[1:]), None)
    return tuple(Figure(at, value, until) for (at, value), until in zip(listed, ends, strict=False))
