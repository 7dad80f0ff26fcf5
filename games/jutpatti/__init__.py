"""Jutpatti."""

from games.protocol import About, Kind
from games.text import phrase

ABOUT = About(
    "jutpatti",
    phrase("Jutpatti"),
    phrase("Pick a card and throw a card. The first to hold nothing but pairs wins."),
    players=range(2, 7),
    minutes=10,
    kind=Kind.MELDS,
    other_names=("Jut Patti", "Jor Patti", "Jorpatti", "जुटपत्ती", "जुट पत्ती", "जोरपत्ती"),
)
