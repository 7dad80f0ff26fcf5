"""Contract Bridge."""

from games.protocol import About, Daily, Kind
from games.text import phrase

ABOUT = About(
    "bridge",
    phrase("Bridge"),
    phrase("Two pairs bid for a contract, then play to make it or break it."),
    players=range(4, 5),
    minutes=30,
    kind=Kind.TRICKS,
    other_names=("Contract Bridge",),
    daily=Daily(4, phrase("%(count)s boards", count=4)),
)
