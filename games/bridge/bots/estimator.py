"""Double-dummy tricks, estimated by a small network in microseconds. tools/train_bridge.py makes its weights.

Each suit is read alone, as trumps and as a side suit. A contract's tricks come from its trumps' reading and
the sum of the others', so nothing depends on which suit is which.
"""

from collections.abc import Mapping, Sequence
from functools import cache
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from games.kit.cards import PACK, Hand

Floats = NDArray[np.float32]
Ints = NDArray[np.int64]
Weights = Mapping[str, Floats]

WEIGHTS = Path(__file__).with_suffix(".npz")
STRAINS = "SHDCN"
"""In the order of the answers: the pack's suits, then no trump."""
HIGH_CARDS, LENGTHS = 6, 7
FEATURES = 4 * (HIGH_CARDS + LENGTHS)
_PLACES = {card: place for place, card in enumerate(PACK)}
_FROM_DECLARER = (np.arange(4)[:, None] + np.arange(4)) % 4


def owners_of(hands: Sequence[Hand]) -> Ints:
    """The seat that holds each card of the pack."""
    owners = np.zeros(len(PACK), np.int64)
    for seat, hand in enumerate(hands):
        owners[[_PLACES[card] for card in hand]] = seat
    return owners


def features(owners: Ints) -> Floats:
    """By layout, declarer and suit: each hand's high cards and length, clockwise from declarer's."""
    held = owners.reshape(-1, 4, 1, 13) == np.arange(4)[:, None]
    longer = held.sum(3, keepdims=True) > np.arange(LENGTHS)
    by_seat = np.concatenate((held[..., :HIGH_CARDS], longer), 3)
    return by_seat[:, :, _FROM_DECLARER].transpose(0, 2, 1, 3, 4).reshape(-1, 4, FEATURES).astype(np.float32)


def layers(weights: Weights, given: Floats) -> tuple[Floats, Floats, Floats, Floats]:
    """Every layer's output, which training needs. The last is the tricks in each strain."""
    first = np.maximum(given.reshape(-1, FEATURES) @ weights["first"] + weights["first_bias"], 0)
    side, trumps, plain = np.split((first @ weights["second"]).reshape(len(given), 4, -1), 3, 2)
    suits = side.sum(1, keepdims=True) - side + trumps
    summed = np.concatenate((suits, plain.sum(1, keepdims=True)), 1) + weights["second_bias"][[0, 0, 0, 0, 1]]
    second = np.maximum(summed, 0).reshape(-1, summed.shape[2])
    third = np.maximum(second @ weights["third"] + weights["third_bias"], 0)
    return first, second, third, (third @ weights["last"] + weights["last_bias"]).reshape(-1, len(STRAINS))


@cache
def _weights() -> Weights:
    with np.load(WEIGHTS) as stored:
        return {name: stored[name].astype(np.float32) for name in stored.files}


def tricks(owners: Ints) -> Floats:
    """By layout, declarer and strain."""
    return layers(_weights(), features(owners))[-1].reshape(-1, 4, len(STRAINS))
