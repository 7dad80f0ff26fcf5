"""Andar Bahar."""

from games.protocol import About, Kind
from games.text import phrase

ABOUT = About(
    "andarbahar",
    phrase("Andar Bahar"),
    phrase("One card lies in the middle. Bet on the side where its match will fall. Pure luck."),
    players=range(2, 7),
    minutes=5,
    kind=Kind.CHIPS,
    other_names=("Andarbahar", "Ander Bahar", "Katti", "अन्दर बाहर", "अंदर बाहर", "कट्टी"),
)
