"""Whole deals that fit the auction so far, drawn many at a time: first the shapes, then the honours."""

from functools import cache
from math import factorial

import numpy as np

from games.bridge.auction import contract_of
from games.bridge.bidding import system
from games.bridge.bots.estimator import Floats, Ints, owners_of
from games.bridge.bots.evidence import Evidence, usual_points
from games.bridge.view import BridgeView
from games.kit.cards import PACK, SUITS, of_suit

SHAPES_TRIED = 60
"""For each layout. One try in about twenty gives every hand thirteen cards."""
DEALT = 5
"""For each layout that is kept by its points."""
TRUST = 2.2
"""A bidder leans on the calls harder than a card player, who has more to go by."""
POINTS = np.array([4, 3, 2, 1] + [0] * 9)
_COUNTS = np.arange(38)


@cache
def _splits(cards: int) -> tuple[Ints, Floats]:
    """Each way to share so many cards of a suit among three hands, and its odds."""
    ways = [(a, b, cards - a - b) for a in range(cards + 1) for b in range(cards + 1 - a)]
    return np.array(ways), np.array([1 / factorial(a) / factorial(b) / factorial(c) for a, b, c in ways])


def _drawn(weights: Floats, count: int, rng: np.random.Generator) -> Ints:
    """Places in proportion to their weights, each about as often as is its due, in any order."""
    edges = np.cumsum(weights, dtype=np.float64)
    return rng.permutation(np.searchsorted(edges, (np.arange(count) + rng.random()) * edges[-1] / count))


def _shapes(
    view: BridgeView, evidence: Evidence, hidden: list[int], count: int, rng: np.random.Generator
) -> Ints:
    """By layout, suit and hidden hand. The last suit is whatever the others leave."""
    misfits = TRUST * np.array([[evidence.of_lengths(seat, suit) for seat in hidden] for suit in SUITS])
    misfits -= misfits.min(2, keepdims=True)
    columns = []
    for suit, misfit in zip(SUITS[:3], misfits, strict=False):
        ways, odds = _splits(13 - len(of_suit(view.hand, suit)))
        columns.append(
            ways[_drawn(odds * np.exp(-misfit[np.arange(3), ways].sum(1)), SHAPES_TRIED * count // 4, rng)]
        )
    last = 13 - np.sum(columns, 0)
    possible, lengths = (last >= 0).all(1), last.clip(0, 13)
    odds = 1 / np.array([float(factorial(length)) for length in range(14)])[lengths].prod(1)
    weights = possible * odds * np.exp(-misfits[3][np.arange(3), lengths].sum(1))
    return np.stack((*columns, last), 1)[_drawn(weights, DEALT * count, rng)]


def _leanings(misfits: Floats, missing: int) -> Floats:
    """For each hidden hand, how much likelier than usual to make each point, so that most deals fit."""
    first, second = _COUNTS[:, None], _COUNTS[None]
    points = np.stack(np.broadcast_arrays(first, second, missing - first - second))
    spread = 0.55 * missing + 1
    misfit = misfits[np.arange(3)[:, None, None], points.clip(0, 37)].sum(0)
    misfit += ((points - missing / 3) ** 2).sum(0) / (3 * spread)
    weights = np.exp(misfit.min() - misfit) * (points[2] >= 0)
    leanings: Floats = ((points * weights).sum((1, 2)) / weights.sum() - missing / 3) / (1.5 * spread)
    return leanings


def _for_their_contract(view: BridgeView, shapes: Ints, points: Ints) -> Floats | float:
    """Opponents who bid to the three level or beyond mostly have the trumps and the points for it."""
    contract = contract_of(view.calls)
    if contract is None or contract.level < 3 or (contract.declarer - (view.seat or 0)) % 2 == 0:
        return 0.0
    bids = [call for call in view.calls if call.is_bid and call.seat % 2 == contract.declarer % 2]
    if len(bids) < 2 or system.meanings(view.calls)[view.calls.index(bids[-1])].artificial:
        return 0.0
    trumps = shapes[:, SUITS.index(contract.trump), ::2].sum(1) if contract.trump else np.full(len(shapes), 8)
    least = np.array([usual_points(contract, count) for count in range(14)])[trumps]
    misfit: Floats = 0.6 * (least - points[:, ::2].sum(1)).clip(0) + 2.0 * (8 - trumps).clip(0)
    return misfit


def layouts(view: BridgeView, count: int, rng: np.random.Generator) -> Ints:
    """By layout, the seat that holds each card of the pack. Nobody has played a card yet."""
    assert view.seat is not None
    evidence, hidden = Evidence(view, reading_play=False), [(view.seat + step) % 4 for step in (1, 2, 3)]
    shapes = _shapes(view, evidence, hidden, count, rng)
    room = shapes.copy()
    misfits = TRUST * np.array(
        [[evidence.of_points(seat, points) for points in range(38)] for seat in hidden]
    )
    unseen = np.flatnonzero(owners_of([(), view.hand]) == 0)
    leanings = _leanings(misfits, int(POINTS[unseen % 13].sum()))
    rows = np.arange(len(room))
    owners, points = np.full((len(room), len(PACK)), view.seat), np.zeros((len(room), 3), np.int64)
    misfit = np.zeros(len(room))
    for card in unseen:
        worth, places = POINTS[card % 13], room[:, card // 13]
        edges = np.cumsum(places * np.exp(worth * leanings), 1)
        hand = (edges[:, :2] <= (rng.random(len(room)) * edges[:, 2])[:, None]).sum(1)
        if worth:
            # What the leaning did to the odds is undone here.
            misfit += worth * leanings[hand] - np.log(edges[:, 2] / places.sum(1))
            points[rows, hand] += worth
        places[rows, hand] -= 1
        owners[:, card] = (view.seat + 1 + hand) % 4
    misfit += misfits[np.arange(3), points].sum(1) + _for_their_contract(view, shapes, points)
    return owners[_drawn(np.exp(misfit.min() - misfit), count, rng)]
