"""Last Card."""

from games.protocol import About, Kind
from games.text import phrase

ABOUT = About(
    "lastcard",
    phrase("Last Card"),
    phrase("Match the suit or the rank, make the others pick up, and remember to call your last card."),
    players=range(2, 7),
    minutes=10,
    kind=Kind.FAMILY,
    other_names=("Crazy Eights", "Switch", "Mau Mau", "लास्ट कार्ड"),
)
