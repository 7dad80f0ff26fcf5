"""What one seat, or a spectator, may know of a deal of Last Card."""

from dataclasses import dataclass

from games.kit import piles
from games.kit.cards import RANK_NAMES, SUIT_NAMES, SUIT_SIGNS, SUITS, Hand, arrange, of_suit
from games.kit.events import Event, Flight, seen_by
from games.kit.tableview import ShownHand, TableView
from games.lastcard import rules, telling
from games.lastcard.powers import ACE
from games.lastcard.rules import TURN_LIMIT, Deal, Play
from games.lastcard.telling import DRAWS, PLAYS
from games.text import Text, phrase, who


@dataclass(frozen=True)
class LastCardView(TableView):
    fives: bool
    top: str
    suit: str
    """The top card's, unless an ace named another."""
    step: int
    """From one seat to the next: 1 in rising order, and -1 in falling."""
    debt: int
    """Cards that the seat to move owes."""
    stock_size: int
    pile_size: int
    turns_left: int
    """For the whole table, before the deal ends with nobody out."""
    shown: tuple[Hand, ...]
    """Per seat once the deal is over; empty before."""

    @property
    def plays(self) -> tuple[Play, ...]:
        """The legal ones that make the call when it is due."""
        plays = (Play.of(token) for token in self.legal if token != "draw")
        return tuple(play for play in plays if play.called or not self.call_due)

    @property
    def call_due(self) -> bool:
        """Whether this seat's next play will leave it one card."""
        return len(self.hand) == 2 and not self.finished

    @property
    def can_play(self) -> bool:
        return len(self.legal) > 1

    @property
    def debts(self) -> tuple[int, ...]:
        """Per seat."""
        return tuple(self.debt * (seat in self.turn) for seat in range(len(self.cards_left)))

    @property
    def owing(self) -> bool:
        return bool(self.debt and self.legal)

    @property
    def suit_lengths(self) -> tuple[tuple[str, int], ...]:
        """How many this seat holds of each suit, aces apart, if it has an ace to name one with."""
        plain = [card for card in self.hand if card[1] != ACE]
        return (
            tuple((suit, len(of_suit(plain, suit))) for suit in SUITS) if len(plain) < len(self.hand) else ()
        )

    @property
    def following(self) -> int | None:
        """The seat after the one that is to move, unless there are only two."""
        seats = len(self.cards_left)
        return (self.turn[0] + self.step) % seats if self.turn and seats > 2 else None

    @property
    def suit_name(self) -> Text:
        return SUIT_NAMES[self.suit]

    @property
    def prompt(self) -> Text | None:
        if self.finished:
            return None
        if not self.legal:
            if self.debt:
                return phrase(
                    "%(name)s must draw %(count)s or pass them on", name=who(self.turn[0]), count=self.debt
                )
            return phrase("%(name)s is to play", name=who(self.turn[0]))
        rank, suit = RANK_NAMES[self.top[1]], SUIT_SIGNS[self.suit]
        if self.debt and self.can_play:
            return phrase(
                "Play your %(rank)s to pass on the debt, or draw %(count)s", rank=rank, count=self.debt
            )
        if self.debt:
            return phrase("You have no %(rank)s: draw %(count)s cards", rank=rank, count=self.debt)
        if not self.can_play:
            return phrase("Nothing matches: tap the stock to draw")
        if self.top[1] == ACE:
            return phrase("Play %(suit)s or an ace, or draw", suit=suit)
        return phrase("Play %(suit)s, another %(rank)s or an ace, or draw", suit=suit, rank=rank)

    @property
    def showdown(self) -> tuple[ShownHand, ...]:
        fewest = min(self.cards_left)
        return tuple(
            ShownHand(
                seat, hand, note=telling.cards_left(len(hand)), score=len(hand), winner=len(hand) == fewest
            )
            for seat, hand in enumerate(self.shown)
        )

    def chose(self, event: Event) -> bool:
        return event.seat == self.seat and event.kind in (*PLAYS, "draw", "pay")

    def tell(self, event: Event) -> Text:
        return telling.tell(event, self.seat)

    def flights(self, event: Event) -> tuple[Flight, ...]:
        kind = "throw" if event.kind in PLAYS else "draw" if event.kind in DRAWS else event.kind
        return piles.flights(Event(kind, event.seat, event.cards, event.count))


def view_of(state: Deal, seat: int | None) -> LastCardView:
    legal, scores = rules.legal(state), rules.scores(state)
    return LastCardView(
        seat=seat,
        dealer=state.dealer,
        turn=tuple(legal),
        hand=() if seat is None else arrange(state.hands[seat]),
        legal=() if seat is None else legal.get(seat, ()),
        cards_left=tuple(map(len, state.hands)),
        events=seen_by(state.events, seat),
        scores=scores,
        fives=state.fives,
        top=state.top,
        suit=state.suit,
        step=state.step,
        debt=state.debt,
        stock_size=len(state.piles.stock),
        pile_size=len(state.piles.discards),
        turns_left=TURN_LIMIT - state.turns,
        shown=tuple(map(arrange, state.hands)) if scores else (),
    )
