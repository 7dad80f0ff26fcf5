"""What one seat, or a spectator, may know of a deal of Dehla Pakad."""

from dataclasses import dataclass

from games.dehlapakad import rules
from games.dehlapakad.rules import KOT, Deal, Pile
from games.kit.cards import SUIT_NAMES, Hand, labels
from games.kit.events import Event, Flight
from games.kit.tricks import SEATS, TRICKS, Trick
from games.kit.tricktable import TrickTableView, seen_fields
from games.text import Text, phrase, who


@dataclass(frozen=True)
class DehlaPakadView(TrickTableView):
    """`phase` is "trumps", "play" or "finished"."""

    pile: Pile
    tens: tuple[Hand, Hand]
    """Those taken by seats 0 and 2, and by seats 1 and 3."""

    @property
    def since_dealt(self) -> tuple[Trick, ...]:
        """A suit that was missing from the first five cards may have come with the rest."""
        kinds = [event.kind for event in self.events]
        return self.all_tricks[kinds[: kinds.index("dealt")].count("trick") if "dealt" in kinds else 0 :]

    @property
    def on_last_trick(self) -> bool:
        return len(self.tricks) == TRICKS - 1

    @property
    def must_cut(self) -> bool:
        """Whether this seat's next card makes trumps."""
        led = self.trick and self.trick.suit_led
        return self.trump is None and led is not None and any(card[0] != led for card in self.legal)

    @property
    def own_tens(self) -> Hand:
        """A spectator is given the side of seat 0, which is drawn at the bottom."""
        return self.tens[(self.seat or 0) % 2]

    @property
    def their_tens(self) -> Hand:
        return self.tens[1 - (self.seat or 0) % 2]

    @property
    def tens_by_seat(self) -> tuple[Hand, ...]:
        piles = [event for event in self.events if event.kind == "pile"]
        return tuple(
            tuple(ten for pile in piles if pile.seat == seat for ten in pile.cards) for seat in SEATS
        )

    @property
    def stake(self) -> Text | None:
        """Who would take the pile by winning this trick."""
        if self.finished:
            return None
        if self.on_last_trick:
            return phrase("The winner of this last trick takes the pile")
        if self.pile.claimant is None:
            return phrase("Win two tricks running to take the pile")
        if self.pile.claimant == self.seat:
            return phrase("Win this trick and you take the pile")
        return phrase("%(name)s takes the pile by winning this trick", name=who(self.pile.claimant))

    @property
    def prompt(self) -> Text | None:
        if self.must_cut:
            return phrase("You cannot follow suit: the suit that you play becomes trumps")
        return super().prompt

    @property
    def verdict(self) -> Text | None:
        if self.scores is None:
            return None
        side = 0 if self.scores[0] else 1
        pair = {"first": who(side), "second": who(side + 2)}
        if KOT in self.scores:
            return phrase("Kot! %(first)s and %(second)s took all four tens", **pair)
        if len(self.tens[side]) == 3:
            return phrase("%(first)s and %(second)s took three tens", **pair)
        return phrase("Two tens each: %(first)s and %(second)s win, because they did not deal", **pair)

    def note(self, seat: int) -> Text:
        tens = self.tens_by_seat[seat]
        return phrase("took %(cards)s", cards=labels(tens)) if tens else phrase("took no ten")

    def tell(self, event: Event) -> Text:
        if event.kind == "uncut":
            return phrase("Everyone followed five times, so %(suit)s are trumps", suit=SUIT_NAMES[event.word])
        if event.kind != "pile" or event.seat is None:
            return super().tell(event)
        tens, name = labels(event.cards), who(event.seat)
        if event.seat == self.seat:
            if tens:
                return phrase("You took the pile, with %(tens)s", tens=tens)
            return phrase("You took the pile, with no ten in it")
        if tens:
            return phrase("%(name)s took the pile, with %(tens)s", name=name, tens=tens)
        return phrase("%(name)s took the pile, with no ten in it", name=name)

    def flights(self, event: Event) -> tuple[Flight, ...]:
        if event.kind != "pile" or event.seat is None or event.count == 1:
            return ()
        side = "own-tens" if event.seat % 2 == (self.seat or 0) % 2 else "their-tens"
        tricks = Flight("pile", event.seat, backs=event.count - 1)
        return (tricks, Flight("pile", side, event.cards)) if event.cards else (tricks,)


def view_of(state: Deal, seat: int | None) -> DehlaPakadView:
    seen = seen_fields(state, seat, phase=state.phase, legal=rules.legal(state), scores=rules.scores(state))
    return DehlaPakadView(**seen, trump=state.trump, pile=state.pile, tens=state.tens)
