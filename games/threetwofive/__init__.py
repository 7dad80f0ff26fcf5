"""3-2-5."""

from games.protocol import About, Kind
from games.text import phrase

ABOUT = About(
    "threetwofive",
    phrase("3-2-5"),
    phrase(
        "Three players need five, three and two tricks. Win more, and pull cards from those who fell short."
    ),
    players=range(3, 4),
    minutes=15,
    kind=Kind.TRICKS,
    other_names=("325", "2-3-5", "5-3-2", "Teen Do Paanch", "Teen Do Panch", "Do Teen Panch", "तीन दो पाँच"),
)
