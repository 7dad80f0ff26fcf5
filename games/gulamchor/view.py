"""What one seat, or a spectator, may know of a deal of Gulam Chor."""

from dataclasses import dataclass

from games.gulamchor import rules, words
from games.gulamchor.rules import Deal
from games.kit.cards import RANK, Hand
from games.kit.events import Event, Flight, seen_by
from games.kit.tableview import ShownHand
from games.kit.turning import TurningView
from games.text import Text, phrase, who

PAUSES = {"take": 0.9, "keep": 1.2, "pair": 1.5, "out": 0.9, "thief": 2.4, "take_limit": 2.0, "missing": 2.0}
"""Seconds for which the table lingers on each kind of event."""


@dataclass(frozen=True, slots=True)
class Take:
    """The last take as this viewer saw it, for the table to act out."""

    taker: int
    giver: int
    place: int
    among: int
    card: str | None
    """None for one who did not see it."""
    mate: str | None
    turned_at: int
    """The number of the event that says what came of it."""


@dataclass(frozen=True)
class GulamChorView(TurningView):
    """docs/games/gulamchor.md lists the kinds of `events`."""

    giver: int | None
    laid: tuple[Hand, ...]
    """Per seat, its pairs one after another."""
    takes_left: int
    thief: int | None
    missing: str | None
    shown: tuple[Hand, ...]
    """Every hand once the deal is over; empty before."""

    @property
    def taker(self) -> int | None:
        return self.turn[0] if self.turn else None

    @property
    def offered(self) -> int:
        """The cards that the giver holds out."""
        return 0 if self.giver is None else self.cards_left[self.giver]

    @property
    def pairs(self) -> int:
        return sum(map(len, self.laid)) // 2

    @property
    def top_pair(self) -> Hand:
        return self._top_pair(len(self.events))

    @property
    def take(self) -> Take | None:
        at = last_move(self.events)
        take, *after = self.events[at:]
        if take.seat is None or take.other is None:
            return None
        card, mate, *_ = *after[0].cards, None, None
        return Take(take.seat, take.other, take.count, self.cards_left[take.other] + 1, card, mate, at + 1)

    @property
    def pairs_before(self) -> int:
        return self.pairs - bool(self.take and self.take.mate)

    @property
    def top_pair_before(self) -> Hand:
        """What the last take found on the pile."""
        return self._top_pair(last_move(self.events))

    @property
    def leaving(self) -> str | None:
        """The card that the last take removed from this seat's hand, if the seat still sees it."""
        take = self.take
        if take is None or self.seat not in (take.giver, take.taker):
            return None
        return take.card if self.seat == take.giver else take.mate

    @property
    def hand_before(self) -> Hand:
        """As the last take found it."""
        taken = self.take and self.take.card
        return by_rank((*(card for card in self.hand if card != taken), *filter(None, [self.leaving])))

    @property
    def ended_at(self) -> int | None:
        """The number of the event that names the thief. The next shows the missing jack."""
        return len(self.events) - 2 if self.finished else None

    @property
    def verdict(self) -> Text | None:
        return self.tell(self.events[-2]) if self.finished else None

    @property
    def pauses(self) -> tuple[float, ...]:
        return pauses(self.events)

    @property
    def yet_to_move(self) -> bool:
        return bool(self.hand) and not any(map(self.chose, self.events))

    @property
    def prompt(self) -> Text | None:
        if self.taker is None or self.giver is None:
            return None
        taker, giver = who(self.taker), who(self.giver)
        if self.legal:
            return phrase("Your turn. Take a card from %(name)s.", name=giver)
        if self.giver == self.seat:
            return phrase("%(name)s is choosing one of your cards.", name=taker)
        return phrase("%(name)s is choosing a card from %(other)s.", name=taker, other=giver)

    @property
    def showdown(self) -> tuple[ShownHand, ...]:
        return tuple(
            ShownHand(seat, cards, score=int(seat == self.thief), winner=seat != self.thief)
            for seat, cards in enumerate(self.shown)
        )

    def chose(self, event: Event) -> bool:
        return event.kind == "take" and event.seat == self.seat

    def tell(self, event: Event) -> Text:
        return words.tell(event, self.seat)

    def flights(self, event: Event) -> tuple[Flight, ...]:
        if event.kind == "laid":
            return tuple(Flight(seat, "pairs", cards[:2]) for seat, cards in enumerate(self.laid) if cards)
        if event.kind == "take":
            return (Flight("chosen", "taken", backs=1),)
        if event.kind == "pair" and event.seat is not None:
            return (Flight(event.seat, "mate", event.cards[1:]),)
        if event.kind == "keep" and event.seat is not None and not event.cards:
            return (Flight("taken", event.seat, backs=1),)
        return ()

    def _top_pair(self, before: int) -> Hand:
        made = (event.cards for event in reversed(self.events[:before]) if event.kind == "pair")
        later = {card for event in self.events[before:] if event.kind == "pair" for card in event.cards}
        return (
            next(made, None) or tuple(card for cards in self.laid for card in cards if card not in later)[-2:]
        )


def last_move(events: tuple[Event, ...]) -> int:
    """The number of the last take's event, or 0 before the first."""
    return next((at for at in reversed(range(len(events))) if events[at].kind == "take"), 0)


def pauses(events: tuple[Event, ...]) -> tuple[float, ...]:
    """The last take is acted out with all that came of it. Before the first, only an ending is."""
    first = last_move(events) or len(events) - 2 * (events[-1].kind == "missing")
    return tuple(PAUSES[event.kind] for event in events[first:])


def by_rank(cards: Hand) -> Hand:
    return tuple(sorted(cards, key=RANK.__getitem__, reverse=True))


def view_of(state: Deal, seat: int | None) -> GulamChorView:
    legal, hand = rules.legal(state), () if seat is None else by_rank(state.hands[seat])
    return GulamChorView(
        seat=seat,
        dealer=state.dealer,
        turn=tuple(legal),
        hand=hand,
        legal=() if seat is None else legal.get(seat, ()),
        cards_left=tuple(map(len, state.hands)),
        # A player who is out sees what spectators see.
        events=seen_by(state.events, seat if hand else None),
        scores=rules.scores(state),
        giver=state.giver if legal else None,
        laid=state.laid,
        takes_left=rules.TAKE_LIMIT - state.takes,
        thief=state.thief,
        missing=None if legal else state.missing,
        shown=() if legal else tuple(map(by_rank, state.hands)),
    )
