"""What one seat, or a spectator, may know of a deal of Teen Patti."""

from dataclasses import dataclass
from typing import NamedTuple

from games.kit.cards import Hand
from games.kit.chips import chips_held, stacks
from games.kit.events import Event, Flight, seen_by
from games.kit.tableview import ShownHand, TableView
from games.kit.three_cards import hand_name, place_of
from games.teenpatti import rules, telling
from games.teenpatti.rules import Deal
from games.text import Text, phrase, who


class Player(NamedTuple):
    """What the table shows at a seat."""

    state: str
    """One of "blind", "seen" and "packed"."""
    purse: int
    """Its chips, but for its match total, which has a finished deal in it already."""


@dataclass(frozen=True)
class TeenPattiView(TableView):
    """`hand` is empty while this seat is blind, until it packs or the deal ends."""

    a23: str
    pot: int
    stake: int
    paid: tuple[int, ...]
    """Per seat, the boot included."""
    seen: tuple[bool, ...]
    """Per seat. One that packed blind stays false."""
    packed: tuple[bool, ...]
    """Per seat."""
    shown: tuple[Hand, ...]
    """Per seat, the cards that this viewer has seen: its own, a sideshow's, and those shown at the end."""
    asker: int | None
    """The seat that is waiting for the answer to a sideshow."""
    finish: str | None
    """How the pot was won: "packed" (by all the others), "show" or "limit"."""
    winners: tuple[int, ...]

    @property
    def rivals(self) -> tuple[int, ...]:
        """The others still in, from the one after this seat round to the one before it."""
        seats = len(self.paid)
        order = (((self.seat or 0) + step) % seats for step in range(1, seats + 1))
        return tuple(seat for seat in order if seat != self.seat and not self.packed[seat])

    def cost(self, token: str) -> int:
        """What this seat would pay for a move."""
        if token not in ("chaal", "raise", "show", "sideshow"):
            return 0
        return rules.price(self.stake * (2 if token == "raise" else 1), seen=bool(self.hand))

    @property
    def players(self) -> tuple[Player, ...]:
        """Per seat."""
        return tuple(
            Player(
                "packed" if packed else "seen" if seen else "blind",
                chips_held(0, 0 if self.finished else paid),
            )
            for packed, seen, paid in zip(self.packed, self.seen, self.paid, strict=True)
        )

    @property
    def me(self) -> Player | None:
        return None if self.seat is None else self.players[self.seat]

    @property
    def prices(self) -> tuple[int, int]:
        """Of a turn played blind, and of one played seen."""
        return rules.price(self.stake, seen=False), rules.price(self.stake, seen=True)

    @property
    def pot_limit(self) -> int:
        return rules.POT_LIMIT

    @property
    def stacks(self) -> tuple[int, ...]:
        return stacks(self.pot)

    @property
    def asked(self) -> int | None:
        return None if self.asker is None else self.turn[0]

    @property
    def face_down(self) -> int:
        """How many of its own cards this seat has yet to see."""
        return 0 if self.seat is None or self.hand else 3

    @property
    def hand_name(self) -> Text | None:
        return hand_name(self.hand) if self.hand else None

    @property
    def hands_beaten(self) -> int | None:
        """The percentage of all hands that are worse than this seat's, rounded down."""
        return int(100 * (1 - place_of(self.hand, self.a23))) if self.hand else None

    @property
    def has_moved(self) -> bool:
        return any(event.seat == self.seat and event.kind in rules.MOVES for event in self.events)

    @property
    def sideshow(self) -> tuple[ShownHand, ...]:
        """The two hands of this seat's latest sideshow, the better first, until it next plays."""
        for event in reversed(self.events):
            if event.kind == "beaten" and event.cards and event.seat is not None and event.other is not None:
                return tuple(
                    ShownHand(
                        seat, self.shown[seat], note=hand_name(self.shown[seat]), winner=seat == event.other
                    )
                    for seat in (event.other, event.seat)
                )
            if event.seat == self.seat:
                break
        return ()

    @property
    def prompt(self) -> Text | None:
        if self.finished:
            return None
        if self.asker is not None:
            if self.legal:
                return phrase("Compare with %(name)s? The worse hand packs", name=who(self.asker))
            return phrase("Waiting for %(name)s to answer the sideshow", name=who(self.turn[0]))
        if self.seat is not None and self.packed[self.seat]:
            return phrase("You have packed, and play again in the next deal")
        if not self.legal:
            return phrase("Waiting for %(name)s", name=who(self.turn[0]))
        if self.pot + self.cost("chaal") >= rules.POT_LIMIT:
            return phrase("One more bet fills the pot, and everyone shows")
        if self.hand and len(self.rivals) == 1 and "show" not in self.legal:
            return phrase("Stay in or pack. There is no show against a blind player")
        if self.hand:
            return phrase("Pay %(chips)s to stay in, or pack", chips=self.cost("chaal"))
        return phrase("See your cards, or stay blind at half the price")

    @property
    def showdown(self) -> tuple[ShownHand, ...]:
        if self.scores is None:
            return ()
        return tuple(
            ShownHand(
                seat,
                cards,
                0 if cards else self.cards_left[seat],
                self._note(seat),
                score,
                seat in self.winners,
            )
            for seat, (cards, score) in enumerate(zip(self.shown, self.scores, strict=True))
        )

    def _note(self, seat: int) -> Text:
        cards = self.shown[seat]
        if self.packed[seat]:
            return phrase("Packed: %(hand)s", hand=hand_name(cards)) if cards else phrase("Packed")
        if self.finish == "packed":
            return phrase("Not shown: %(hand)s", hand=hand_name(cards)) if cards else phrase("Not shown")
        return hand_name(cards)

    def chose(self, event: Event) -> bool:
        return event.seat == self.seat and event.kind in (
            "see",
            "chaal",
            "raise",
            "pack",
            "show",
            "sideshow",
            "accept",
            "refuse",
        )

    def tell(self, event: Event) -> Text:
        return telling.tell(event, self.seat)

    def flights(self, event: Event) -> tuple[Flight, ...]:
        if event.kind == "boot":
            return tuple(Flight(seat, "pot", chips=event.count) for seat in range(len(self.paid)))
        assert event.seat is not None
        if event.kind == "deal":
            return tuple(Flight("pot", seat, backs=3) for seat in range(len(self.paid)))
        if event.kind in ("pack", "beaten"):
            return (Flight(event.seat, "pot", backs=3),)
        if not event.count:
            return ()
        if event.kind == "win":
            return (Flight("pot", event.seat, chips=event.count),)
        return (Flight(event.seat, "pot", chips=event.count),)


def view_of(deal: Deal, seat: int | None) -> TeenPattiView:
    legal, seats, known = rules.legal(deal), range(len(deal.hands)), _hands_known(deal, seat)
    shown = tuple(deal.hands[each] if each in known else () for each in seats)
    return TeenPattiView(
        seat=seat,
        dealer=deal.dealer,
        turn=tuple(legal),
        hand=() if seat is None else shown[seat],
        legal=() if seat is None else legal.get(seat, ()),
        cards_left=tuple(0 if each in deal.packed else 3 for each in seats),
        events=seen_by(deal.events, seat),
        scores=rules.scores(deal),
        a23=deal.a23,
        pot=deal.pot,
        stake=deal.stake,
        paid=deal.paid,
        seen=tuple(each in deal.seen for each in seats),
        packed=tuple(each in deal.packed for each in seats),
        shown=shown,
        asker=None if deal.asked is None else deal.turn,
        finish=deal.finish,
        winners=deal.winners,
    )


def _hands_known(deal: Deal, viewer: int | None) -> set[int]:
    known = set(range(len(deal.hands))) - deal.packed if deal.finish in ("show", "limit") else set()
    if viewer is not None and deal.finish:
        known.add(viewer)
    for event in deal.events:
        if event.witnesses and viewer in event.witnesses:
            known.update(event.witnesses)
    return known
