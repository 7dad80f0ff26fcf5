"""What the table and the review say of a deal of Gulam Chor."""

from games.kit.cards import labels
from games.kit.events import Event
from games.text import Text, phrase, who


def tell(event: Event, reader: int | None = None) -> Text:
    """An event as a sentence, in which the `reader`'s seat is "you"."""
    if event.seat is None:
        return _of_the_table(event)
    name, mine, shown = who(event.seat), event.seat == reader, labels(event.cards)
    match event.kind:
        case "out" if mine:
            return phrase("You have no cards left. You are safe!")
        case "out":
            return phrase("%(name)s has no cards left and is safe.", name=name)
        case "thief" if mine:
            return phrase("You are left with the %(card)s. You are the thief!", card=shown)
        case "thief":
            return phrase("%(name)s is left with the %(card)s, and is the thief!", name=name, card=shown)
        case "pair" if mine:
            return phrase("A pair! You lay down %(cards)s.", cards=shown)
        case "pair":
            return phrase("A pair! %(name)s lays down %(cards)s.", name=name, cards=shown)
        case "keep" if not event.cards:
            return phrase("No pair, so %(name)s keeps it.", name=name)
        case "keep" if mine:
            return phrase("No pair, so you keep the %(card)s.", card=shown)
        case "keep":
            return phrase("No pair, so %(name)s keeps the %(card)s.", name=name, card=shown)
    assert event.other is not None
    if mine:
        return phrase("You take a card from %(name)s.", name=who(event.other))
    if event.other == reader:
        return phrase("%(name)s takes a card from you.", name=name)
    return phrase("%(name)s takes a card from %(other)s.", name=name, other=who(event.other))


def _of_the_table(event: Event) -> Text:
    if event.kind == "missing":
        return phrase("The missing jack was the %(card)s.", card=labels(event.cards))
    if event.kind == "take_limit":
        return phrase("After 300 turns, the deal ends with no thief.")
    return phrase("One jack is put aside, and everyone lays down their pairs.")
