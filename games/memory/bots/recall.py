"""What a computer remembers of the cards that have been turned up."""

from dataclasses import dataclass
from hashlib import blake2b

from games.memory.rules import Flip, kind_of
from games.memory.view import MemoryView


@dataclass(frozen=True, slots=True)
class Retention:
    noticed: float
    """The share of cards that are taken in at all."""
    half_life: float
    """The flips after which half of those have been forgotten."""

    def chance(self, age: int) -> float:
        return float(self.noticed * 0.5 ** (age / self.half_life))


PERFECT = Retention(1, float("inf"))


def recalled(view: MemoryView, retention: Retention) -> dict[int, str]:
    """The kind of card in each face-down place that is remembered, the latest seen first.

    A card that has been forgotten stays forgotten until it is turned up again.
    """
    kinds: dict[int, str] = {}
    face_down, on_view = set(view.face_down), len(view.turned)
    for age, flip in enumerate(reversed(view.sightings)):
        if flip.place not in face_down or flip.place in kinds:
            continue
        if age < on_view or _elusiveness(view.seat, view.flips_made - age, flip) < retention.chance(age):
            kinds[flip.place] = kind_of(flip.card, view.match)
    return kinds


def _elusiveness(seat: int | None, number: int, flip: Flip) -> float:
    """From 0 to 1. It is not drawn from a move's seed, which would let a lost card come back by chance."""
    digest = blake2b(f"{seat} {number} {flip.place} {flip.card}".encode(), digest_size=4).digest()
    return int.from_bytes(digest, "big") / 2**32
