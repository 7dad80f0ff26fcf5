"""A search for trick games: deal the unseen cards in ways that fit what a seat knows, and try each move."""

from games.kit.sampling.layouts import Situation, positions, voids
from games.kit.sampling.model import Model, Position, Trumps
from games.kit.sampling.pack import Pack
from games.kit.sampling.playout import play_out
from games.kit.sampling.race import Prospect, never
from games.kit.sampling.search import prospects

__all__ = [
    "Model",
    "Pack",
    "Position",
    "Prospect",
    "Situation",
    "Trumps",
    "never",
    "play_out",
    "positions",
    "prospects",
    "voids",
]
