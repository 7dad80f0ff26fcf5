"""What one seat, or a spectator, may know of a deal of Badam Satti."""

from dataclasses import dataclass
from itertools import groupby
from typing import NamedTuple

from games.badamsatti import rules, telling
from games.badamsatti.rows import CARDS, SUITS, in_rows, open_cards, points
from games.badamsatti.rules import Deal
from games.kit.cards import RANK_NAMES, SUIT_NAMES, Hand, card_label, of_suit
from games.kit.events import Event, Flight, News
from games.kit.tableview import NEWS_SHOWN, ShownHand, TableView
from games.text import Text, phrase, who


class Place(NamedTuple):
    """Where one card belongs in its row."""

    card: str
    down: bool
    latest: bool
    open: bool
    mine: bool

    @property
    def rank(self) -> str:
        return card_label(self.card)[1:]


class Row(NamedTuple):
    suit: str
    places: tuple[Place, ...]
    spoken: Text


@dataclass(frozen=True)
class BadamSattiView(TableView):
    count: str
    down: Hand
    """The cards in the rows."""
    points: int | None
    """What this seat would score if the deal ended now."""
    shown: tuple[Hand, ...]
    """Per seat once the deal is over; empty before."""

    @property
    def rows(self) -> tuple[Row, ...]:
        fitting = () if self.finished else open_cards(self.down)
        latest = next((event.cards for event in reversed(self.events) if event.cards), ())
        marks = (self.down, latest, fitting, self.hand)
        places = {card: Place(card, *(card in cards for cards in marks)) for card in CARDS}
        return tuple(
            Row(suit, tuple(places[card] for card in of_suit(CARDS, suit)), self._spoken(suit))
            for suit in SUITS
        )

    def _spoken(self, suit: str) -> Text:
        name, ranks = SUIT_NAMES[suit], [RANK_NAMES[card[1]] for card in of_suit(self.down, suit)]
        if len(ranks) > 1:
            return phrase("%(suit)s: from %(low)s to %(high)s", suit=name, low=ranks[0], high=ranks[-1])
        return (
            phrase("%(suit)s: only the seven", suit=name)
            if ranks
            else phrase("%(suit)s: not opened", suit=name)
        )

    @property
    def passed(self) -> tuple[bool, ...]:
        """Per seat, whether it passed on its last turn and is waiting for the next."""
        latest = {event.seat: event.kind for event in self.events}
        return tuple(
            latest.get(seat) == "pass" and seat not in self.turn for seat in range(len(self.cards_left))
        )

    @property
    def prompt(self) -> Text | None:
        if self.finished:
            return None
        if not self.legal:
            return phrase("%(name)s is to play", name=who(self.turn[0]))
        if not self.down:
            return phrase("You hold the ♥7, so you start with it")
        if len(self.legal) == 1:
            return phrase("Only the %(card)s fits, so play it", card=card_label(self.legal[0]))
        return phrase("Play a seven, or the next card at either end of a row")

    @property
    def showdown(self) -> tuple[ShownHand, ...]:
        return tuple(
            ShownHand(seat, hand, note=telling.cards_left(len(hand)), score=score, winner=not hand)
            for seat, (hand, score) in enumerate(zip(self.shown, self.scores or (), strict=True))
        )

    @property
    def news(self) -> tuple[News, ...]:
        """Passes in a row make one line, or they would push the card before them out of sight."""
        news = []
        recent = list(enumerate(self.events))[-NEWS_SHOWN * len(self.cards_left) :]
        for passing, run in groupby(recent, key=lambda numbered: numbered[1].kind == "pass"):
            if passing:
                seats = {number: event.seat or 0 for number, event in run}
                news.append(News(max(seats), telling.passes(list(seats.values()), self.seat)))
            else:
                news += (
                    News(at, self.tell(event), self.flights(event), self.chose(event)) for at, event in run
                )
        return tuple(news[-NEWS_SHOWN:])

    def chose(self, event: Event) -> bool:
        return event.seat == self.seat and event.kind == "play"

    def tell(self, event: Event) -> Text:
        return telling.tell(event, self.seat)

    def flights(self, event: Event) -> tuple[Flight, ...]:
        return tuple(Flight(event.seat or 0, f"row-{card[0]}", (card,)) for card in event.cards)


def view_of(state: Deal, seat: int | None) -> BadamSattiView:
    legal, scores = rules.legal(state), rules.scores(state)
    return BadamSattiView(
        seat=seat,
        dealer=state.dealer,
        turn=tuple(legal),
        hand=() if seat is None else state.hands[seat],
        legal=() if seat is None else legal.get(seat, ()),
        cards_left=tuple(map(len, state.hands)),
        events=state.events,
        scores=scores,
        count=state.count,
        down=in_rows(state.down),
        points=None if seat is None else points(state.hands[seat], state.count),
        shown=state.hands if scores else (),
    )
