"""What is on the table in a deal of Memory. Only a computer's view holds anything earlier."""

from dataclasses import dataclass

from games.kit.cards import Hand
from games.kit.events import Event, Flight, News
from games.kit.tableview import ShownHand
from games.kit.turning import Beat, TurningView
from games.memory import rules, words
from games.memory.rules import Deal, Flip
from games.text import Text, phrase, who

ENDING = (2.2, 0.8)
"""Seconds for which the table lingers on a deal's last card, and on its end."""
LAST_MISSES = 15


@dataclass(frozen=True, slots=True)
class Place:
    number: int
    state: str
    """`down`, `gap`, or for a card on view `first`, `miss` or `pair`, or `left` once the deal is over."""
    card: str | None = None


@dataclass(frozen=True)
class MemoryView(TurningView):
    """Its `events` are only the last flip, and then the deal's end."""

    size: int
    columns: int
    match: str
    face_down: tuple[int, ...]
    turned: tuple[Flip, ...]
    kept: tuple[Hand, ...]
    """Per seat, its pairs one after another."""
    flips_made: int
    misses_left: int
    layout: Hand
    """Every place's card once the deal is over; empty before."""

    @property
    def sightings(self) -> tuple[Flip, ...]:
        """The latest flips, first to last."""
        return self.turned

    @property
    def first(self) -> Flip | None:
        """The card that the mover is trying to pair."""
        return self.turned[0] if len(self.turned) == 1 else None

    @property
    def grid(self) -> tuple[Place, ...]:
        places = {
            number: Place(number, "left", self.layout[number - 1]) if self.layout else Place(number, "down")
            for number in self.face_down
        }
        places |= {flip.place: Place(flip.place, self.events[0].kind, flip.card) for flip in self.turned}
        return tuple(places.get(number) or Place(number, "gap") for number in range(1, self.size + 1))

    @property
    def last_two(self) -> tuple[Place, ...]:
        return tuple(self.grid[flip.place - 1] for flip in self.turned)

    @property
    def pairs_kept(self) -> tuple[Hand, ...]:
        """Per seat, one card of each pair."""
        return tuple(cards[::2] for cards in self.kept)

    @property
    def aim(self) -> Text:
        if self.match == "colour":
            return phrase("Find two cards of the same rank and colour.")
        return phrase("Find two cards of the same rank.")

    @property
    def yet_to_move(self) -> bool:
        return self.seat is not None and not self.events

    @property
    def pairs_left(self) -> int:
        return (self.size - sum(map(len, self.kept))) // 2

    @property
    def last_misses(self) -> int | None:
        """The misses that would end the deal, once they are few enough to matter."""
        return self.misses_left if self.misses_left <= LAST_MISSES else None

    @property
    def news(self) -> tuple[News, ...]:
        return tuple(
            News(number, self.tell(event), self.flights(event), self.chose(event))
            for number, event in enumerate(self.events, self.flips_made - 1)
        )

    @property
    def pauses(self) -> tuple[float, ...]:
        return ENDING if self.finished else ()

    @property
    def beats(self) -> tuple[Beat, ...]:
        return tuple(map(Beat, self.news, self.pauses))

    @property
    def prompt(self) -> Text | None:
        if self.finished:
            return None
        if not self.legal:
            return phrase("%(name)s is looking for a pair.", name=who(self.turn[0]))
        if self.first and self.match == "colour":
            return phrase("Now find its pair: the same rank and colour.")
        if self.first:
            return phrase("Now find its pair: the same rank.")
        if self.events and self.events[0].kind == "pair":
            return phrase("A pair! Go again.")
        return phrase("Your turn. Turn up a card.")

    @property
    def showdown(self) -> tuple[ShownHand, ...]:
        most = max(self.scores or (0,))
        return tuple(
            ShownHand(seat, self.pairs_kept[seat], note=words.pairs(score), score=score, winner=score == most)
            for seat, score in enumerate(self.scores or ())
        )

    def chose(self, event: Event) -> bool:
        return event.seat is not None and event.seat == self.seat

    def tell(self, event: Event) -> Text:
        return words.tell(event, self.seat)

    def flights(self, event: Event) -> tuple[Flight, ...]:
        """Of the last pair. memory.js sends off the others, once they have been seen."""
        if event.kind != "cleared":
            return ()
        return tuple(Flight(f"place-{flip.place}", flip.seat, (flip.card,)) for flip in self.turned)


@dataclass(frozen=True)
class WatchfulView(MemoryView):
    """A computer's: with every card that has been turned up, for it to recall as well as its level allows."""

    flips: tuple[Flip, ...]

    @property
    def sightings(self) -> tuple[Flip, ...]:
        return self.flips


def latest_events(state: Deal) -> tuple[Event, ...]:
    if not state.turned:
        return ()
    cards, last = tuple(flip.card for flip in state.turned), state.turned[-1]
    event = Event(
        "first" if len(cards) == 1 else "miss" if state.misses else "pair", last.seat, cards, last.place
    )
    return (event, Event("miss_limit" if state.misses else "cleared")) if state.over else (event,)


def view_of(state: Deal, seat: int | None) -> MemoryView:
    legal = rules.legal(state)
    return MemoryView(
        seat=seat,
        dealer=state.dealer,
        turn=tuple(legal),
        hand=(),
        legal=() if seat is None else legal.get(seat, ()),
        cards_left=(0,) * len(state.kept),
        events=latest_events(state),
        scores=rules.scores(state),
        size=len(state.layout),
        columns=rules.COLUMNS[len(state.layout)],
        match=state.match,
        face_down=state.face_down,
        turned=state.turned,
        kept=state.kept,
        flips_made=len(state.flips),
        misses_left=rules.MISS_LIMIT - state.misses,
        layout=state.layout if state.over else (),
    )


def watchful_view_of(state: Deal, seat: int) -> WatchfulView:
    return WatchfulView(**vars(view_of(state, seat)), flips=state.flips)
