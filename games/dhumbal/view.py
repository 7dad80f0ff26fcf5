"""What one seat, or a spectator, may know of a deal of Dhumbal."""

from dataclasses import dataclass
from itertools import takewhile

from games.dhumbal import rules, telling
from games.dhumbal.hands import VALUES, Values, total
from games.dhumbal.rules import CALL, TURN_LIMIT, Deal
from games.kit.cards import Hand
from games.kit.events import Event, Flight, seen_by
from games.kit.tableview import ShownHand, TableView
from games.text import Text, phrase, who


@dataclass(frozen=True)
class DhumbalView(TableView):
    phase: str
    """One of "throw", "pick" and "finished"."""
    limit: int
    courts: str
    total: int | None
    """Of this seat's hand."""
    offer: Hand
    """The previous throw, from which the mover may take."""
    thrown: Hand
    """The mover's own throw, until they have picked."""
    stock_size: int
    dead_size: int
    turns_left: int
    """For the whole table, before the deal ends without a call."""
    caller: int | None
    shown: tuple[Hand, ...]
    """Per seat once the deal is over; empty before."""

    @property
    def values(self) -> Values:
        return VALUES[self.courts]

    @property
    def totals(self) -> tuple[int, ...]:
        """Of the hands that are `shown`."""
        return tuple(total(hand, self.values) for hand in self.shown)

    @property
    def may_call(self) -> bool:
        return CALL in self.legal

    @property
    def picking(self) -> bool:
        return "draw" in self.legal

    @property
    def low_enough(self) -> bool:
        """Whether this hand could call if the turn began now."""
        return self.total is not None and self.total <= self.limit and not self.picking

    @property
    def offered_by(self) -> int | None:
        """None for the card that was turned up."""
        if self.turns_left == TURN_LIMIT:
            return None
        return (self.dealer + TURN_LIMIT - self.turns_left) % len(self.cards_left)

    @property
    def offer_label(self) -> Text:
        seat = self.offered_by
        return phrase("Turned up") if seat is None else self._throw_of(seat)

    @property
    def thrown_label(self) -> Text | None:
        return self._throw_of(self.turn[0]) if self.thrown else None

    def _throw_of(self, seat: int) -> Text:
        return phrase("Your throw") if seat == self.seat else phrase("%(name)s’s throw", name=who(seat))

    @property
    def prompt(self) -> Text | None:
        if self.finished:
            return None
        if self.may_call:
            return phrase(
                "Think your %(total)s is the lowest hand? Call Dhumbal, or throw", total=self.total or 0
            )
        if self.picking:
            return phrase("Now pick one: tap the stock, or a card beside it")
        if self.legal:
            return phrase("Throw a high card, or cards of one rank, or a run")
        if self.thrown:
            return phrase("%(name)s is picking a card", name=who(self.turn[0]))
        return phrase("%(name)s is to throw", name=who(self.turn[0]))

    @property
    def showdown(self) -> tuple[ShownHand, ...]:
        if self.scores is None:
            return ()
        return tuple(
            ShownHand(
                seat,
                hand,
                note=telling.reckoning(self.totals, self.caller, seat),
                score=self.scores[seat],
                winner=self.scores[seat] == min(self.scores),
            )
            for seat, hand in enumerate(self.shown)
        )

    def chose(self, event: Event) -> bool:
        return event.seat == self.seat and event.kind in ("throw", "take", "draw", "call")

    def tell(self, event: Event) -> Text:
        return telling.tell(event, self.seat, self.totals)

    def flights(self, event: Event) -> tuple[Flight, ...]:
        if event.kind == "turn_up":
            return (Flight("stock", "offer", event.cards),)
        if event.kind == "reshuffle":
            return (Flight("dead", "stock", backs=event.count),)
        if event.seat is None or event.kind == "call":
            return ()
        if event.kind == "throw":
            return (Flight(event.seat, "thrown", event.cards),)
        source = "stock" if event.kind == "draw" else "offer"
        picked = Flight(source, event.seat, event.cards, backs=1 - len(event.cards))
        # Two draws by one seat are equal, so this one is found by identity.
        before = takewhile(lambda other: other is not event, self.events)
        *_, offer, thrown = (other.cards for other in before if other.kind in ("turn_up", "throw"))
        left = tuple(card for card in offer if card not in event.cards)
        return (picked, *([Flight("offer", "dead", left)] if left else []), Flight("thrown", "offer", thrown))


def view_of(state: Deal, seat: int | None) -> DhumbalView:
    legal, scores = rules.legal(state), rules.scores(state)
    return DhumbalView(
        seat=seat,
        dealer=state.dealer,
        turn=tuple(legal),
        hand=() if seat is None else state.hands[seat],
        legal=() if seat is None else legal.get(seat, ()),
        cards_left=tuple(map(len, state.hands)),
        events=seen_by(state.events, seat),
        scores=scores,
        phase=state.phase,
        limit=state.limit,
        courts=state.courts,
        total=None if seat is None else total(state.hands[seat], VALUES[state.courts]),
        offer=state.offer,
        thrown=state.thrown,
        stock_size=len(state.piles.stock),
        dead_size=len(state.piles.discards),
        turns_left=TURN_LIMIT - state.turns,
        caller=state.caller,
        shown=state.hands if scores else (),
    )
