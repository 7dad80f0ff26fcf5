"""A deal of Marriage in words."""

from games.kit import piles
from games.kit.cards import labels
from games.kit.events import Event
from games.marriage.groups import GROUP
from games.text import Text, joined, phrase, who

GROUP_NAMES = {
    "pure": phrase("Pure"),
    "tunnela": phrase("Tunnela"),
    "trial": phrase("Trial"),
    "dirty": phrase("Dirty"),
    "dublee": phrase("Dublee"),
}


def tell(event: Event, you: int | None) -> Text:
    """`event` is as its reader saw it."""
    if event.kind == "turn_limit":
        return phrase("Nobody finished in %(count)s turns, so nobody scores", count=event.count)
    if event.seat is None or event.kind in ("draw", "take", "throw"):
        return piles.tell(event, you)
    return _own(event) if event.seat == you else _of_another(event, who(event.seat))


def _own(event: Event) -> Text:
    card = labels(event.cards[:1])
    if event.kind == "show":
        return (
            phrase("You showed %(cards)s", cards=_groups(event))
            if card
            else phrase("You showed your tunnelas")
        )
    return {
        "tunnela": phrase("You laid a tunnela of %(card)s", card=card),
        "dublee": phrase("You showed seven dublees"),
        "see": phrase("You see the tiplu: it is the %(card)s", card=card),
        "finish": phrase("You finished, throwing the %(card)s", card=card),
    }[event.kind]


def _of_another(event: Event, name: Text) -> Text:
    card = labels(event.cards[:1])
    if event.kind == "show":
        if not card:
            return phrase("%(name)s showed their tunnelas", name=name)
        return phrase("%(name)s showed %(cards)s", name=name, cards=_groups(event))
    if event.kind == "see":
        if not card:
            return phrase("%(name)s has seen the tiplu", name=name)
        return phrase("%(name)s sees the tiplu: it is the %(card)s", name=name, card=card)
    return {
        "tunnela": phrase("%(name)s laid a tunnela of %(card)s", name=name, card=card),
        "dublee": phrase("%(name)s showed seven dublees", name=name),
        "finish": phrase("%(name)s finished, throwing the %(card)s", name=name, card=card),
    }[event.kind]


def _groups(event: Event) -> Text:
    return joined((labels(event.cards[at : at + GROUP]) for at in range(0, len(event.cards), GROUP)), ", ")


def made_for_you(verb: str, cards: list[str]) -> Text:
    return {
        "tunnela": phrase("The computer laid your tunnela for you."),
        "show": phrase("The computer showed your groups for you."),
        "dublee": phrase("The computer showed your dublees for you."),
        "finish": phrase("The computer finished for you."),
    }.get(verb) or piles.made_for_you(verb, cards)
