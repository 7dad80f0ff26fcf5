"""Badam Satti."""

from games.protocol import About, Kind
from games.text import phrase

ABOUT = About(
    "badamsatti",
    phrase("Badam Satti"),
    phrase("Build each suit up and down from its seven, and be the first with no cards left."),
    players=range(3, 7),
    minutes=10,
    kind=Kind.FAMILY,
    other_names=(
        "Badam Saat",
        "Satte pe Satta",
        "Sevens",
        "Seven of Hearts",
        "Fan Tan",
        "बदाम सात",
        "सत्ते पे सत्ता",
    ),
)
