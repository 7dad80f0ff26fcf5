"""What one seat, or a spectator, may know of a deal of Jutpatti."""

from dataclasses import dataclass

from games.jutpatti import rules, telling
from games.jutpatti.pairs import Pairing, pairing
from games.jutpatti.rules import TURN_LIMIT, Deal
from games.kit import piles
from games.kit.cards import RANK_PLURALS, Hand, card_label
from games.kit.events import Event, Flight, seen_by
from games.kit.tableview import ShownHand, TableView
from games.text import Text, phrase, who


@dataclass(frozen=True)
class JutpattiView(TableView):
    phase: str
    """One of "pick", "throw" and "finished"."""
    turned: str
    joker: str
    """The rank."""
    top: str | None
    """Of the discards."""
    stock_size: int
    discards_size: int
    turns_left: int
    """For the whole table, before the deal ends with no winner."""
    winner: int | None
    shown: tuple[Hand, ...]
    """Per seat once the deal is over; empty before."""

    @property
    def held(self) -> Pairing:
        return pairing(self.hand, self.joker)

    @property
    def picking(self) -> bool:
        return "draw" in self.legal

    @property
    def picked(self) -> str | None:
        """The card that this seat has just picked up."""
        return self.events[-1].cards[0] if self.legal and not self.picking else None

    @property
    def top_is_joker(self) -> bool:
        return self.top is not None and self.top[1] == self.joker

    @property
    def top_helps(self) -> bool:
        """Whether this seat may take the top discard now, and would be a pair nearer for it."""
        return (
            self.picking
            and self.top is not None
            and (self.top_is_joker or bool(self.held.partner_of(self.top)))
        )

    @property
    def joker_name(self) -> Text:
        return RANK_PLURALS[self.joker]

    @property
    def distance(self) -> Text | None:
        if not self.hand:
            return None
        return phrase("All pairs") if self.seat == self.winner else telling.distance(self.held)

    @property
    def prompt(self) -> Text | None:
        if self.finished:
            return None
        if not self.legal:
            if self.phase == "pick":
                return phrase("%(name)s is picking a card", name=who(self.turn[0]))
            return phrase("%(name)s is to throw", name=who(self.turn[0]))
        if not self.picking:
            return phrase("Now throw an odd card")
        if self.top is None:
            return phrase("Tap the stock to draw a card")
        return phrase("Draw from the stock, or take the %(card)s", card=card_label(self.top))

    @property
    def showdown(self) -> tuple[ShownHand, ...]:
        lines = []
        for seat, hand in enumerate(self.shown):
            held, won = pairing(hand, self.joker), seat == self.winner
            note = phrase("All pairs") if won else telling.distance(held)
            lines.append(ShownHand(seat, held.laid_out, note=note, score=int(won), winner=won))
        return tuple(lines)

    def chose(self, event: Event) -> bool:
        return event.seat == self.seat and event.kind in ("draw", "take", "throw")

    def tell(self, event: Event) -> Text:
        return telling.tell(event, self.seat)

    def flights(self, event: Event) -> tuple[Flight, ...]:
        return (Flight("stock", "turned", event.cards),) if event.kind == "turn_up" else piles.flights(event)


def view_of(state: Deal, seat: int | None) -> JutpattiView:
    legal, scores = rules.legal(state), rules.scores(state)
    return JutpattiView(
        seat=seat,
        dealer=state.dealer,
        turn=tuple(legal),
        hand=() if seat is None else state.hands[seat],
        legal=() if seat is None else legal.get(seat, ()),
        cards_left=tuple(map(len, state.hands)),
        events=seen_by(state.events, seat),
        scores=scores,
        phase=state.phase,
        turned=state.turned,
        joker=state.joker,
        top=next(iter(state.piles.top), None),
        stock_size=len(state.piles.stock),
        discards_size=len(state.piles.discards),
        turns_left=TURN_LIMIT - state.turns,
        winner=state.winner,
        shown=state.hands if scores else (),
    )
