"""The events of a deal of In Between as sentences."""

from games.inbetween.rules import BETWEEN, OUTSIDE, PASS, POST
from games.inbetween.turns import Turn
from games.kit.cards import card_label
from games.kit.events import Event
from games.text import Text, joined, phrase, who

_SENTENCES = {
    "shuffle": (phrase("A new deal: the whole pack was shuffled."),) * 2,
    "ante": (phrase("The pot was empty, so everyone paid %(chips)s."),) * 2,
    "posts": (phrase("%(name)s got %(card)s and %(other)s."), phrase("You got %(card)s and %(other)s.")),
    "no_gap": (
        phrase("No gap, so %(name)s’s turn passed."),
        phrase("No gap, so your turn passed."),
    ),
    PASS: (phrase("%(name)s passed."), phrase("You passed.")),
    "bet": (phrase("%(name)s bet %(chips)s."), phrase("You bet %(chips)s.")),
    "third": (phrase("The third card was the %(card)s."),) * 2,
    BETWEEN: (
        phrase("In between! %(name)s took %(chips)s from the pot."),
        phrase("In between! You took %(chips)s from the pot."),
    ),
    OUTSIDE: (
        phrase("Outside. %(name)s paid %(chips)s into the pot."),
        phrase("Outside. You paid %(chips)s into the pot."),
    ),
    POST: (
        phrase("It hit a post. %(name)s paid %(chips)s into the pot."),
        phrase("It hit a post. You paid %(chips)s into the pot."),
    ),
}
"""By an event's kind: as told to others, and to the player."""


def tell(event: Event, reader: int | None) -> Text:
    cards = zip(("card", "other"), map(card_label, event.cards), strict=False)
    sentence = _SENTENCES[event.kind][event.seat == reader]
    return Text(sentence.template, (("name", who(event.seat or 0)), ("chips", event.count), *cards))


def summary(turn: Turn, score: int) -> Text:
    """The sum behind a seat's score."""
    if turn.gain > 0:
        played = phrase("Won %(chips)s", chips=turn.gain)
    elif turn.gain:
        played = phrase("Lost %(chips)s", chips=-turn.gain)
    else:
        played = phrase("No bet") if turn.open else phrase("No gap")
    if filled := turn.gain - score:
        return joined((played, phrase("%(chips)s to fill the pot", chips=filled)), ", ")
    return played
