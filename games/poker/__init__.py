"""Poker: no-limit Texas hold'em."""

from games.protocol import About, Kind
from games.text import phrase

ABOUT = About(
    "poker",
    phrase("Poker"),
    phrase("No-limit Texas hold’em. Two cards of your own, five to share, and all your chips to bet."),
    players=range(2, 7),
    minutes=20,
    kind=Kind.CHIPS,
    other_names=("Texas Holdem", "Hold'em", "Holdem", "पोकर"),
)
