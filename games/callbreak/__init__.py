"""Call Break."""

from games.protocol import About, Daily, Kind
from games.text import phrase

ABOUT = About(
    "callbreak",
    phrase("Call Break"),
    phrase("Four players, each alone. Call your tricks, then win them, with spades as trumps."),
    players=range(4, 5),
    minutes=15,
    kind=Kind.TRICKS,
    other_names=("Callbreak", "Call Bridge", "Lakdi", "लकडी"),
    daily=Daily(3, phrase("%(count)s rounds", count=3)),
)
