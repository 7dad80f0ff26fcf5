"""The events of a deal of Poker as sentences."""

from games.kit.cards import labels
from games.kit.events import Event
from games.poker.rules import ALL_IN
from games.text import Text, joined, phrase, who

_SENTENCES = {
    "deal": (phrase("%(name)s has the button."), phrase("You have the button.")),
    "small_blind": (
        phrase("%(name)s posted the small blind, %(chips)s."),
        phrase("You posted the small blind, %(chips)s."),
    ),
    "big_blind": (
        phrase("%(name)s posted the big blind, %(chips)s."),
        phrase("You posted the big blind, %(chips)s."),
    ),
    "check": (phrase("%(name)s checked."), phrase("You checked.")),
    "call": (phrase("%(name)s called %(chips)s."), phrase("You called %(chips)s.")),
    "bet": (phrase("%(name)s bet %(chips)s."), phrase("You bet %(chips)s.")),
    "raise": (phrase("%(name)s raised to %(chips)s."), phrase("You raised to %(chips)s.")),
    "fold": (phrase("%(name)s folded."), phrase("You folded.")),
    "flop": (phrase("The flop is %(cards)s."),) * 2,
    "turn": (phrase("The turn is %(cards)s."),) * 2,
    "river": (phrase("The river is %(cards)s."),) * 2,
    "return": (
        phrase("%(name)s took back %(chips)s that nobody matched."),
        phrase("You took back %(chips)s that nobody matched."),
    ),
    "show": (phrase("%(name)s showed %(cards)s."), phrase("You showed %(cards)s.")),
    "win unseen": (
        phrase("Everyone else folded, so %(name)s took the pot of %(chips)s."),
        phrase("Everyone else folded, so you took the pot of %(chips)s."),
    ),
    "win pot": (phrase("%(name)s won the pot of %(chips)s."), phrase("You won the pot of %(chips)s.")),
    "win main": (
        phrase("%(name)s won the main pot of %(chips)s."),
        phrase("You won the main pot of %(chips)s."),
    ),
    "win side": (phrase("%(name)s won a side pot of %(chips)s."), phrase("You won a side pot of %(chips)s.")),
    "share": (
        phrase("%(name)s tied, and took %(chips)s from the pot."),
        phrase("You tied, and took %(chips)s from the pot."),
    ),
    "share side": (
        phrase("%(name)s tied, and took %(chips)s from a side pot."),
        phrase("You tied, and took %(chips)s from a side pot."),
    ),
    "out": (phrase("%(name)s is out of chips."), phrase("You are out of chips.")),
}
"""By an event's kind, and its word where that matters: as told to others, and to the player."""


def tell(event: Event, reader: int | None, hand: Text | None = None) -> Text:
    """`hand` names the cards with which a pot was won."""
    of_others, of_you = _SENTENCES.get(f"{event.kind} {event.word}") or _SENTENCES[event.kind]
    values = ("name", who(event.seat or 0)), ("chips", event.count), ("cards", labels(event.cards))
    told = Text((of_you if event.seat == reader else of_others).template, values)
    if event.word == ALL_IN:
        return joined((told, phrase("All-in!")))
    return joined((told, phrase("%(hand)s.", hand=hand))) if hand else told
