"""The events of a deal of Kitti as sentences."""

from games.kit.events import Event
from games.kitti.hands import Ranking
from games.text import Text, phrase, who

SHOWINGS = (phrase("First showing"), phrase("Second showing"), phrase("Third showing"))

_SENTENCES = {
    "boot": (phrase("Everyone paid a boot of %(chips)s into the pot."),) * 2,
    "ready": (phrase("%(name)s is ready."), phrase("You are ready.")),
    "showing": (phrase("%(showing)s…"),) * 2,
    "shows": (phrase("%(name)s: %(hand)s."), phrase("You: %(hand)s.")),
    "best": (phrase("%(showing)s: %(name)s won."), phrase("%(showing)s: you won.")),
    "tie": (phrase("%(showing)s: a tie, so nobody won."),) * 2,
    "win": (
        phrase("%(name)s won two showings and took the pot of %(chips)s."),
        phrase("You won two showings and took the pot of %(chips)s."),
    ),
    "salami": (
        phrase("Salami! %(name)s won all three showings and collected %(chips)s."),
        phrase("Salami! You won all three showings and collected %(chips)s."),
    ),
    "kitti": (phrase("Kitti! The pot of %(chips)s stays for the next deal."),) * 2,
    "shared": (phrase("Kitti in the last deal, so everyone shares the pot of %(chips)s."),) * 2,
}
"""By an event's kind: as told to others, and to the player."""


def tell(event: Event, reader: int | None, ranking: Ranking) -> Text:
    sentence = _SENTENCES[event.kind][event.seat == reader]
    values: dict[str, Text | int] = {"name": who(event.seat or 0), "chips": event.count}
    if event.cards or event.kind == "showing":
        values["showing"] = SHOWINGS[event.count - 1]
    if event.cards:
        values["hand"] = ranking.name(event.cards)
    return Text(sentence.template, tuple(values.items()))
