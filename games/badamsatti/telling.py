"""A deal of Badam Satti in words."""

from collections.abc import Sequence

from games.kit.cards import SUIT_NAMES, card_label
from games.kit.events import Event
from games.text import Text, joined, phrase, who


def tell(event: Event, you: int | None) -> Text:
    assert event.seat is not None
    name, mine = who(event.seat), event.seat == you
    if event.kind == "pass":
        return passes([event.seat], you)
    if event.kind == "out":
        return (
            phrase("You played your last card")
            if mine
            else phrase("%(name)s played their last card", name=name)
        )
    [card] = event.cards
    label, suit = card_label(card), SUIT_NAMES[card[0]]
    if card[1] == "7" and mine:
        return phrase("You opened %(suit)s with the %(card)s", suit=suit, card=label)
    if card[1] == "7":
        return phrase("%(name)s opened %(suit)s with the %(card)s", name=name, suit=suit, card=label)
    if mine:
        return phrase("You played the %(card)s", card=label)
    return phrase("%(name)s played the %(card)s", name=name, card=label)


def passes(seats: Sequence[int], you: int | None) -> Text:
    """Of seats that passed one after another."""
    others = [who(seat) for seat in seats if seat != you]
    names = joined(others, ", ")
    if not others:
        return phrase("No card of yours fits, so you pass")
    if you in seats:
        return phrase("No card of yours fits, so you pass. So did: %(names)s", names=names)
    if len(others) == 1:
        return phrase("%(name)s cannot play, and passes", name=names)
    return phrase("%(names)s cannot play, and pass", names=names)


def cards_left(count: int) -> Text:
    if count < 2:
        return phrase("1 card left") if count else phrase("Out first")
    return phrase("%(count)s cards left", count=count)
