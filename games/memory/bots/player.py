"""Memory's computer, as the site asks it."""

from collections import Counter
from random import Random

from games.kit.cards import RANKS, SUITS
from games.memory.bots.odds import Position, worth_a_new_card
from games.memory.bots.recall import PERFECT, Retention, recalled
from games.memory.rules import kind_of
from games.memory.view import MemoryView
from games.protocol import LEVELS, Computer, MatchScore

RETENTION = {"easy": Retention(0.6, 4), "normal": Retention(0.9, 12)}
"""The other levels forget nothing."""
EXPLOITS = ("notebook", "miser")
"""With no pair in sight, the first always tries a new second card, and the second never does."""


class MemoryComputer(Computer[MemoryView]):
    levels = (*LEVELS, *EXPLOITS)
    covers_in_earnest = False

    def choose(self, view: MemoryView, level: str, seed: int, standing: MatchScore) -> str:
        known = recalled(view, RETENTION.get(level, PERFECT))
        if place := _pairing_place(view, known):
            return f"flip {place}"
        new = [place for place in view.face_down if place not in known]
        if not new or (view.first and known and _plays_safe(view, level, known)):
            # The card seen last is the one that reminds the others least.
            return f"flip {next(iter(known))}"
        return f"flip {Random(f'{seed} {view.flips_made}').choice(new)}"

    def timeout_move(self, view: MemoryView) -> str:
        return f"flip {view.face_down[0]}"


def _pairing_place(view: MemoryView, known: dict[int, str]) -> int | None:
    if view.first:
        sought = kind_of(view.first.card, view.match)
        return next((place for place, kind in known.items() if kind == sought), None)
    counts = Counter(known.values())
    # The older card first, while it is still remembered.
    return next((place for place in reversed(known) if counts[known[place]] > 1), None)


def _plays_safe(view: MemoryView, level: str, known: dict[int, str]) -> bool:
    if level != "hard":
        return level == "miser"
    assert view.first
    left = Counter(kind_of(suit + rank, view.match) for rank in RANKS[: view.size // 4] for suit in SUITS)
    left -= Counter(kind_of(card, view.match) for cards in view.kept for card in cards)
    sought = kind_of(view.first.card, view.match)
    seen = {sought, *known.values()}
    kinds = Counter((count, kind in seen) for kind, count in left.items())
    position = Position(kinds[4, False], kinds[4, True], kinds[2, False], kinds[2, True])
    return not worth_a_new_card(position, left[sought], len(view.kept))
