"""Dehla Pakad."""

from games.protocol import About, Kind
from games.text import phrase

ABOUT = About(
    "dehlapakad",
    phrase("Dehla Pakad"),
    phrase("Two pairs hunt the four tens. Win two tricks running to take the pile."),
    players=range(4, 5),
    minutes=15,
    kind=Kind.TRICKS,
    other_names=("Dahla Pakad", "Dehla Pakar", "Dahal Mara", "Kot", "Coat", "दहला पकड़"),
)
