"""What the table and the review say of a deal of Memory."""

from games.kit.cards import card_label, labels
from games.kit.events import Event
from games.text import Text, phrase, who


def pairs(count: int) -> Text:
    return phrase("1 pair") if count == 1 else phrase("%(count)s pairs", count=count)


def tell(event: Event, reader: int | None = None) -> Text:
    """An event as a sentence, in which the `reader`'s seat is "you"."""
    if event.seat is None:
        if event.kind == "miss_limit":
            return phrase("After 60 misses in a row, the deal ends.")
        return phrase("Every pair has been found.")
    card = card_label(event.cards[-1])
    if event.seat == reader:
        turned = phrase("You turn up the %(card)s in place %(place)s.", card=card, place=event.count)
    else:
        turned = phrase(
            "%(name)s turns up the %(card)s in place %(place)s.",
            name=who(event.seat),
            card=card,
            place=event.count,
        )
    if event.kind == "pair":
        return phrase("%(turned)s A pair: %(cards)s!", turned=turned, cards=labels(event.cards))
    return phrase("%(turned)s No pair.", turned=turned) if event.kind == "miss" else turned
