"""A deal of Last Card in words."""

from games.kit import piles
from games.kit.cards import SUIT_NAMES, labels
from games.kit.events import Event
from games.text import Text, joined, phrase, who

PLAYS = ("play", "attack", "skip", "reverse", "out")
DRAWS = ("draw", "pay", "penalty")
"""The kinds of event in which a card goes to the pile, and in which cards come from the stock."""


def tell(event: Event, you: int | None) -> Text:
    """`event` is as its reader saw it."""
    if event.kind == "turn_limit":
        return phrase("Nobody went out in %(count)s turns, so everyone scores their cards", count=event.count)
    if event.kind == "reshuffle":
        return phrase("The pile is shuffled into a new stock")
    if event.seat is None:
        return piles.tell(event, you)
    name, mine = who(event.seat), event.seat == you
    if event.kind == "call":
        return (
            phrase("You called “Last card!”") if mine else phrase("%(name)s called “Last card!”", name=name)
        )
    if event.kind in DRAWS:
        return _drawn(event, name, you)
    card = labels(event.cards)
    if event.kind == "out":
        if mine:
            return phrase("You went out with the %(card)s", card=card)
        return phrase("%(name)s went out with the %(card)s", name=name, card=card)
    played = (
        phrase("You played %(card)s", card=card)
        if mine
        else phrase("%(name)s played %(card)s", name=name, card=card)
    )
    power = _power(event, you)
    return joined((played, power), ": ") if power else played


def cards_left(count: int) -> Text:
    if count == 1:
        return phrase("1 card left")
    return phrase("%(count)s cards left", count=count) if count else phrase("Went out")


def _power(event: Event, you: int | None) -> Text | None:
    if event.word:
        return phrase("the suit is %(suit)s", suit=SUIT_NAMES[event.word])
    if event.other is None:
        return phrase("play turns round") if event.kind == "reverse" else None
    if event.kind == "skip":
        return (
            phrase("you miss a turn")
            if event.other == you
            else phrase("%(name)s misses a turn", name=who(event.other))
        )
    if event.other == you:
        return phrase("you owe %(count)s", count=event.count)
    return phrase("%(name)s owes %(count)s", name=who(event.other), count=event.count)


def _drawn(event: Event, name: Text, you: int | None) -> Text:
    mine = event.seat == you
    if event.kind == "penalty":
        if mine:
            return phrase("You did not call “Last card!”, and drew %(count)s", count=event.count)
        return phrase("%(name)s did not call “Last card!”, and drew %(count)s", name=name, count=event.count)
    if not event.count:
        if mine:
            return phrase("There was nothing left for you to draw")
        return phrase("There was nothing left for %(name)s to draw", name=name)
    if event.count == 1:
        return piles.tell(Event("draw", event.seat, event.cards), you)
    if mine:
        return phrase("You drew %(count)s cards", count=event.count)
    return phrase("%(name)s drew %(count)s cards", name=name, count=event.count)
