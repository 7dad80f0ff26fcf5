"""Kitti."""

from games.protocol import About, Kind
from games.text import phrase

ABOUT = About(
    "kitti",
    phrase("Kitti"),
    phrase("Split nine cards into three hands. Win two showings in a row to take the pot."),
    players=range(2, 6),
    minutes=10,
    kind=Kind.CHIPS,
    other_names=("Kitty", "9 Patti", "Nau Patti", "किट्टी", "किटी", "नौ पत्ती"),
)
