"""Small learned models of how people play, quick enough to play out thousands of rounds for one move.

Each fact about a seat's situation, or about one of its cards, picks a row of weights. A card's appeal is
the sum of its rows, cut off at zero and weighted by row 0. No fact depends on another seat's cards.
tools/train_callbreak.py makes the weights.
"""

from functools import cache
from itertools import accumulate
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from games.callbreak.bots.hard.board import (
    BEST,
    CALLS,
    HANDS,
    LACKS,
    LED,
    LIVE,
    PLAYED,
    SPADES,
    TRICKS_LEFT,
    TURN,
    WINNER,
    WON,
    Floats,
    Ints,
    above,
    beaters,
    count,
    distinct,
    lowest,
    play,
    suit_of,
)
from games.callbreak.bots.hard.compiling import compiled

EXPERT, STYLES = 0, 4
"""After the expert come a regular, a beginner and a timid player."""
ANSWERS = STYLES - 1
"""Weights number ANSWERS + s are an expert's who has learned to play against three of style s."""
WIDTH = 32
WEIGHTS = Path(__file__).with_name("weights.npz")

_SIZES = (
    1,
    52,
    91,
    84,
    18,
    7,
    112,
    224,
    32,
    48,
    43,
    6 * 88,
    6 * 160,
    6 * 64,
    6 * 48,
    6 * 112,
    6 * 96,
    6 * 26,
)
(
    _STAGE,
    _MY_NEED,
    _NEEDS,
    _CALLS,
    _MY_CALL,
    _SPADES_OUT,
    _SPADE_TOPS,
    _RUFFERS,
    _SIDE_TOPS,
    _WINNING,
    _LENGTHS,
    _TOPS,
    _FOLLOWERS,
    _HEIGHT,
    _PLACE,
    _THREATS,
    _RANK,
    ROWS,
) = accumulate(_SIZES)
CARD_ROWS = _LENGTHS
"""The first row that is about a card and not the situation."""
SHARED, EACH = 16, 7
"""The rows for the situation, and for each card."""

_HIGHEST = np.array([0, *(1 << cards.bit_length() - 1 for cards in range(1, 1 << 13))], np.int16)
_LEAD_SPADE, _LEAD_SIDE, _FOLLOW_SPADE, _FOLLOW_SIDE, _RUFF, _DISCARD = range(6)

VALUE_ROWS = 2 * 32 * 10 + 9 * 9


class Desk(NamedTuple):
    """Room to work in, since compiled code here allocates nothing."""

    cards: Ints
    rows: NDArray[np.uint16]
    sums: Floats
    appeal: Floats


def save(path: Path, weights: Floats, values: Floats) -> None:
    """A byte for each weight, but for row 0, which is far larger than the rest."""
    scale = np.abs(weights[:, 1:]).max(axis=1, keepdims=True) / 127
    rows = np.round(weights[:, 1:] / scale).astype(np.int8)
    np.savez_compressed(path, first=weights[:, :1], rows=rows, scale=scale, values=values)


@cache
def load(path: Path = WEIGHTS) -> tuple[Floats, Floats]:
    """The weights; and for each style, what a hand's rows add to its call. The expert's are in tricks."""
    with np.load(path) as stored:
        return np.concatenate([stored["first"], stored["rows"] * stored["scale"]], axis=1), stored["values"]


def new_desk() -> Desk:
    rows = np.zeros(SHARED + 13 * EACH, np.uint16)
    return Desk(np.zeros(13, np.int64), rows, np.zeros(WIDTH, np.float32), np.zeros(13, np.float32))


@compiled
def _tops(mine: int, live: int, depth: int) -> int:
    """Which of a suit's highest live cards are mine, as bits. Both are shifted down to the spades' place."""
    pattern = 0
    for _ in range(depth):
        top = _HIGHEST[np.uint64(live)]
        pattern = 2 * pattern + ((mine & top) != 0)
        live ^= top
    return pattern


@compiled
def _need(state: Ints, seat: int) -> int:
    """0 once the call is made, the tricks still needed up to 5, or 6 when it cannot be made."""
    need: int = state[CALLS + seat] - state[WON + seat]
    return 6 if need > state[TRICKS_LEFT] else max(0, min(5, need))


@compiled
def _might_hold(state: Ints, cards: int) -> int:
    """A bit for each seat still to play to this trick, set if it might hold one of these."""
    seats = 0
    for step in range(1, 4):
        seats |= ((cards & ~state[LACKS + ((state[TURN] + step) & 3)]) != 0) << (step - 1)
    later: int = 7 >> state[PLAYED]
    return seats & later


@compiled
def describe(state: Ints, cards: int, desk: Desk) -> int:
    """List these cards and their rows on the desk, and count them."""
    seat, played, left, rows = state[TURN], state[PLAYED], state[TRICKS_LEFT] - 1, desk.rows
    hand, live = state[HANDS + seat], state[LIVE]
    others, spades = live & ~hand, count(hand & SPADES)
    ruffers = _might_hold(state, others & SPADES)
    rows[0] = _STAGE + 4 * left + played
    rows[1] = _MY_NEED + 7 * left + _need(state, seat)
    rows[2] = _MY_CALL + min(7, state[CALLS + seat]) - 1
    rows[3] = _SPADES_OUT + 14 * min(7, spades) + count(others & SPADES)
    rows[4] = _SPADE_TOPS + 32 * min(6, spades) + _tops(hand & SPADES, live & SPADES, 5)
    rows[5] = _RUFFERS + 8 * played + ruffers
    rows[6] = _WINNING + 42
    if played:
        trumped = state[BEST] < 16 <= state[LED]
        rows[6] = (
            _WINNING + 14 * (((state[WINNER] - seat) & 3) - 1) + 7 * trumped + _need(state, state[WINNER])
        )
    for step in range(3):
        other, shift = (seat + step + 1) & 3, 16 * (step + 1)
        rows[7 + step] = _NEEDS + 28 * step + 7 * min(3, left // 3) + _need(state, other)
        rows[10 + step] = _CALLS + 6 * step + min(6, state[CALLS + other]) - 1
        mine = hand >> shift & SPADES
        rows[13 + step] = _SIDE_TOPS + 8 * min(5, count(mine)) + _tops(mine, live >> shift & SPADES, 3)

    listed, winning = 0, beaters(state[BEST]) if played else -1
    for shift in range(0, 64, 16):
        suit = SPADES << shift
        rest = cards & suit
        if not rest:
            continue
        kind = (_LEAD_SPADE if not played else _FOLLOW_SPADE if suit == suit_of(state[LED]) else _RUFF) + (
            shift > 0
        )
        mine, out = hand & suit, others & suit
        lengths = _LENGTHS + 88 * kind + 11 * (min(8, count(mine)) - 1) + min(10, count(out))
        tops = (
            _TOPS
            + 160 * kind
            + 32 * (min(5, count(mine)) - 1)
            + _tops(mine >> shift, live >> shift & SPADES, 5)
        )
        followers = _might_hold(state, others & (suit_of(state[LED]) if played else suit))
        while rest:
            card = lowest(rest)
            rest &= rest - 1
            higher, at = out & above(card), SHARED + EACH * listed
            over, mine_over = count(higher), count(mine & above(card))
            equals = count(mine & above(card) & ((higher & -higher) - 1))
            rows[at], rows[at + 1], rows[at + 2] = (
                lengths,
                tops,
                _FOLLOWERS + 64 * kind + 8 * followers + ruffers,
            )
            rows[at + 3] = _HEIGHT + 48 * kind + 12 * played + 2 * min(5, over) + (winning >> card & 1)
            place = 4 * min(3, count(mine) - mine_over - 1) + min(3, mine_over - equals)
            rows[at + 4] = _PLACE + 112 * kind + 7 * place + min(6, count(out) - over)
            rows[at + 5] = (
                _THREATS + 96 * kind + 12 * _might_hold(state, higher) + 3 * min(3, over) + min(2, equals)
            )
            rows[at + 6] = _RANK + 26 * kind + 2 * (card & 15) + (over == 0)
            desk.cards[listed] = card
            listed += 1
    return listed


@compiled
def weigh(weights: Floats, listed: int, desk: Desk) -> int:
    """Put the appeal of each listed card on the desk, and give the place of the greatest."""
    rows, sums, best = desk.rows, desk.sums, 0
    for unit in range(WIDTH):
        sums[unit] = 0
    for place in range(0, SHARED, 4):
        a, b, c, d = rows[place], rows[place + 1], rows[place + 2], rows[place + 3]
        for unit in range(WIDTH):
            sums[unit] += weights[a, unit] + weights[b, unit] + weights[c, unit] + weights[d, unit]
    for card in range(listed):
        at, appeal = SHARED + EACH * card, np.float32(0)
        a, b, c, d = rows[at], rows[at + 1], rows[at + 2], rows[at + 3]
        e, f, g = rows[at + 4], rows[at + 5], rows[at + 6]
        for unit in range(WIDTH):
            total = sums[unit] + weights[a, unit] + weights[b, unit] + weights[c, unit]
            total += weights[d, unit] + weights[e, unit] + weights[f, unit] + weights[g, unit]
            appeal += max(total, np.float32(0)) * weights[0, unit]
        desk.appeal[card] = appeal
        if appeal > desk.appeal[best]:
            best = card
    return best


@compiled
def to_chances(listed: int, best: int, desk: Desk) -> None:
    """Turn each appeal into the chance that the card is chosen."""
    most, total = desk.appeal[best], np.float32(0)
    for card in range(listed):
        desk.appeal[card] = np.exp(desk.appeal[card] - most)
        total += desk.appeal[card]
    for card in range(listed):
        desk.appeal[card] /= total


@compiled
def play_out(state: Ints, styles: Ints, weights: Floats, desk: Desk) -> None:
    """Each seat plays the card that appeals most to its style, until the round ends."""
    while state[TRICKS_LEFT]:
        cards = distinct(state)
        if cards & (cards - 1):
            play(state, desk.cards[weigh(weights[styles[state[TURN]]], describe(state, cards, desk), desk)])
        else:
            play(state, lowest(cards))


@compiled
def value_row(hand: int, place: int) -> int:
    """A hand has seven: each suit's honours and length, then each side suit's length with the spades'."""
    cards = hand >> 16 * (place if place < 4 else place - 3) & SPADES
    if place < 4:
        return int(320 * (place > 0) + 10 * (cards >> 8) + min(9, count(cards)))
    return int(640 + 9 * min(8, count(cards)) + min(8, count(hand & SPADES)))


@compiled
def expected_tricks(hand: int, values: Floats) -> float:
    tricks = 0.0
    for place in range(7):
        tricks += values[value_row(hand, place)]
    return tricks
