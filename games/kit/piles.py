"""A stock that is refilled from the discards, and the words and flights of drawing and throwing."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from games.kit.cards import Hand, labels
from games.kit.events import Event, Flight
from games.kit.packgame import reshuffled
from games.text import Text, phrase, who


@dataclass(frozen=True, slots=True)
class Piles:
    seed: str
    stock: Hand
    """Top first."""
    discards: Hand = ()
    """Top last."""
    shuffles: int = 0

    @property
    def top(self) -> Hand:
        """The top discard, if there is one."""
        return self.discards[-1:]

    def draw(self, count: int = 1) -> tuple[Hand, "Piles"]:
        """Fewer cards, if the stock is short."""
        return self.stock[:count], replace(self, stock=self.stock[count:])

    def take(self) -> tuple[Hand, "Piles"]:
        return self.top, replace(self, discards=self.discards[:-1])

    def throw(self, cards: Iterable[str]) -> "Piles":
        return replace(self, discards=(*self.discards, *cards))

    def refill(self, keep: int = 1) -> tuple[tuple[Event, ...], "Piles"]:
        """An empty stock is made anew from all but the top `keep` discards. The event says so, if it was."""
        count = len(self.discards) - keep
        if self.stock or count <= 0:
            return (), self
        stock = reshuffled(self.discards[:count], self.seed, self.shuffles + 1)
        refilled = Piles(self.seed, stock, self.discards[count:], self.shuffles + 1)
        return (Event("reshuffle", count=count),), refilled


def tell(event: Event, you: int | None) -> Text:
    """A `turn_up`, `reshuffle`, `throw`, `take` or one card's `draw`, as its reader saw it."""
    cards = labels(event.cards)
    if event.kind == "turn_up":
        return phrase("The %(card)s is turned up", card=cards)
    if event.seat is None:
        return phrase("The discards are shuffled into a new stock")
    if event.seat == you:
        return {
            "throw": phrase("You threw %(cards)s", cards=cards),
            "take": phrase("You took the %(card)s", card=cards),
            "draw": phrase("You drew the %(card)s", card=cards),
        }[event.kind]
    name = who(event.seat)
    if event.kind == "throw":
        return phrase("%(name)s threw %(cards)s", name=name, cards=cards)
    if event.kind == "take":
        return phrase("%(name)s took the %(card)s", name=name, card=cards)
    if cards:
        return phrase("%(name)s drew the %(card)s from the stock", name=name, card=cards)
    return phrase("%(name)s drew from the stock", name=name)


def flights(event: Event) -> tuple[Flight, ...]:
    """Of the same events, between the spots `stock` and `discards`. Any other event has none."""
    if event.kind == "turn_up":
        return (Flight("stock", "discards", event.cards),)
    if event.kind == "reshuffle":
        return (Flight("discards", "stock", backs=event.count),)
    if event.seat is None:
        return ()
    return {
        "throw": (Flight(event.seat, "discards", event.cards),),
        "take": (Flight("discards", event.seat, event.cards),),
        "draw": (Flight("stock", event.seat, event.cards, backs=event.count - len(event.cards)),),
    }.get(event.kind, ())


def made_for_you(verb: str, cards: Iterable[str] = ()) -> Text:
    """Of a `throw`, `take` or `draw` that the clock made."""
    if verb == "throw":
        return phrase("The computer threw %(cards)s for you.", cards=labels(cards))
    if verb == "draw":
        return phrase("The computer drew from the stock for you.")
    if taken := labels(cards):
        return phrase("The computer took the %(card)s for you.", card=taken)
    return phrase("The computer took the top discard for you.")
