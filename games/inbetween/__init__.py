"""In Between."""

from games.protocol import About, Kind
from games.text import phrase

ABOUT = About(
    "inbetween",
    phrase("In Between"),
    phrase("Two cards are turned up. Will the third fall between them? Bet against the pot, or pass."),
    players=range(2, 9),
    minutes=10,
    kind=Kind.CHIPS,
    other_names=("Inbetween", "Acey Deucey", "Between the Sheets", "इन बिटविन", "इन बिट्विन"),
)
