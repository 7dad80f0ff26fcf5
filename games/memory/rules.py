"""A deal of Memory: turn up two cards, keep a pair and go again, or miss and pass the turn."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from games.kit.cards import Hand
from games.protocol import IllegalMove
from games.text import phrase

MISS_LIMIT = 60
COLUMNS = {16: 4, 24: 4, 36: 6, 52: 7}
"""For each size of pack."""


@dataclass(frozen=True, slots=True)
class Flip:
    seat: int
    place: int
    card: str


@dataclass(frozen=True, slots=True)
class Deal:
    dealer: int
    match: str
    layout: Hand
    """Place n holds the nth card."""
    face_down: tuple[int, ...]
    """The places that may be turned, lowest first. A missed two are among them at once."""
    kept: tuple[Hand, ...]
    """Per seat, its pairs one after another."""
    turn: int
    flips: tuple[Flip, ...] = ()
    misses: int = 0
    """In a row."""

    @property
    def turned(self) -> tuple[Flip, ...]:
        """What is on view: a turn's first card, or else the last two."""
        return self.flips[-1:] if len(self.flips) % 2 else self.flips[-2:]

    @property
    def over(self) -> bool:
        return not self.face_down or self.misses == MISS_LIMIT


def kind_of(card: str, match: str) -> str:
    """Two cards of one kind are a pair."""
    return card[1] + ("" if match == "rank" else "r" if card[0] in "HD" else "b")


def start(dealer: int, seats: int, layout: Hand, match: str) -> Deal:
    places = tuple(range(1, len(layout) + 1))
    return Deal(dealer, match, layout, places, kept=((),) * seats, turn=(dealer + 1) % seats)


def legal(state: Deal) -> Mapping[int, tuple[str, ...]]:
    return {} if state.over else {state.turn: tuple(f"flip {place}" for place in state.face_down)}


def flip(state: Deal, seat: int, place: int) -> Deal:
    if state.over:
        raise IllegalMove(phrase("The deal is over"))
    if seat != state.turn:
        raise IllegalMove(phrase("It is not your turn"))
    if place not in state.face_down:
        raise IllegalMove(phrase("There is no face-down card in place %(place)s", place=place))
    state = replace(
        state,
        face_down=tuple(other for other in state.face_down if other != place),
        flips=(*state.flips, Flip(seat, place, state.layout[place - 1])),
    )
    return _compared(state, *state.turned) if state.turned[1:] else state


def _compared(state: Deal, first: Flip, second: Flip) -> Deal:
    if kind_of(first.card, state.match) == kind_of(second.card, state.match):
        kept = list(state.kept)
        kept[state.turn] += first.card, second.card
        return replace(state, kept=tuple(kept), misses=0)
    face_down = tuple(sorted((*state.face_down, first.place, second.place)))
    following = (state.turn + 1) % len(state.kept)
    return replace(state, face_down=face_down, turn=following, misses=state.misses + 1)


def scores(state: Deal) -> tuple[int, ...] | None:
    return tuple(len(cards) // 2 for cards in state.kept) if state.over else None
