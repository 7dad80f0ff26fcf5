"""29."""

from games.protocol import About, Daily, Kind
from games.text import phrase

ABOUT = About(
    "twentynine",
    phrase("29"),
    phrase("Two pairs, jacks high. Bid for card points, and keep your trumps a secret until someone asks."),
    players=range(4, 5),
    minutes=20,
    kind=Kind.TRICKS,
    other_names=("Twenty-nine", "Twenty nine", "Twentynine", "Unantis", "उनन्तीस", "२९"),
    daily=Daily(6, phrase("%(count)s deals", count=6)),
)
