"""Gulam Chor."""

from games.protocol import About, Kind
from games.text import phrase

ABOUT = About(
    "gulamchor",
    phrase("Gulam Chor"),
    phrase("Take a card from your neighbour and lay down pairs. Whoever is left with the jack is the thief."),
    players=range(3, 9),
    minutes=10,
    kind=Kind.FAMILY,
    other_names=("Jack Thief", "Old Maid", "Ghulam Chor", "गुलाम चोर", "गुलामचोर"),
)
