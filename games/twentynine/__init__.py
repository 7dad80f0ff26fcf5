"""29."""

from games.protocol import About, Kind
from games.text import phrase

ABOUT = About(
    "twentynine",
    phrase("29"),
    phrase("Two pairs, jacks high. Bid for card points, and keep your trumps a secret until someone asks."),
    players=range(4, 5),
    minutes=20,
    kind=Kind.TRICKS,
    other_names=("Twenty-nine", "Twenty nine", "Twentynine", "Unantis", "उनन्तीस", "२९"),
)
