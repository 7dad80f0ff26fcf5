"""Memory."""

from games.protocol import About, Kind
from games.text import phrase

ABOUT = About(
    "memory",
    phrase("Memory"),
    phrase("Turn up two cards, and keep them if they are a pair. Remember where the others lie."),
    players=range(2, 5),
    minutes=5,
    kind=Kind.FAMILY,
    other_names=("Concentration", "Pairs", "Pelmanism", "मेमोरी", "जोडी मिलाउने"),
)
