"""Guessing the hidden hands, and playing the round out from each guess.

A guess, or world, is drawn evenly from all the layouts that the rules still allow. It is then weighted by how
likely the others' calls and cards would have been with those hands, in any of the known styles.
"""

from math import erf
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from games.callbreak.bots.hard import board, habits
from games.callbreak.bots.hard.board import CALLS, HANDS, LACKS, LIVE, SIZE, TURN, WON, Floats, Ints
from games.callbreak.bots.hard.compiling import cached, compiled
from games.callbreak.bots.hard.habits import EXPERT, Desk

Doubles = NDArray[np.float64]

CALL_BIAS, CALL_SPREAD = -0.3, 0.5
"""Others are taken to call their expected tricks plus a normal error of this mean and spread, rounded down."""
WHIM = 0.1
"""The chance that a card is chosen in no known style."""
DRAWS = 8
"""Layouts are cheap, so each world is the pick of this many by how well they fit the calls."""


class Known(NamedTuple):
    """One seat's knowledge. A call of 0 is still to be made."""

    seat: int
    leader: int
    hand: int
    calls: Ints
    cards: Ints
    """As played, in order."""


class Room(NamedTuple):
    now: Ints
    world: Ints
    trial: Ints
    unseen: Ints
    ways: Doubles
    drawn: Ints
    fits: Doubles
    styles: Ints
    played: Ints
    """Per seat, as a mask."""


def new_room() -> Room:
    states, seats = np.zeros((3, SIZE), np.int64), np.zeros((3, 4), np.int64)
    ways, fits = np.zeros((40, 14, 14)), np.zeros((4, len(habits.STYLES)))
    return Room(
        states[0], states[1], states[2], np.zeros(39, np.int64), ways, seats[0], fits, seats[1], seats[2]
    )


@compiled
def _may_hold(known: Known, room: Room, step: int, card: int) -> bool:
    return not room.now[LACKS + ((known.seat + step) & 3)] >> card & 1


@cached
def survey(known: Known, room: Room) -> None:
    """Replay the round, and count the ways to deal out the unseen cards from each one on.

    `ways[i, a, b]` is for cards i and later, when the next seat still needs a and the one after it b.
    """
    now, ways = room.now, room.ways
    for seat in range(4):
        now[HANDS + seat], now[CALLS + seat], room.played[seat] = 0, known.calls[seat], 0
    board.begin(now, known.leader)
    for card in known.cards:
        room.played[now[TURN]] |= 1 << card
        board.play(now, card)
    now[HANDS + known.seat], rest = known.hand, now[LIVE] & ~known.hand
    total = board.count(rest)
    for place in range(total):
        room.unseen[place] = board.lowest(rest)
        rest &= rest - 1
    for place in range(total, -1, -1):
        for a in range(14):
            for b in range(14):
                found = 1.0 if place == total and a + b == 0 else 0.0
                if place < total and a + b <= total - place:
                    card = room.unseen[place]
                    found += ways[place + 1, a - 1, b] if a and _may_hold(known, room, 1, card) else 0
                    found += ways[place + 1, a, b - 1] if b and _may_hold(known, room, 2, card) else 0
                    found += ways[place + 1, a, b] if _may_hold(known, room, 3, card) else 0
                ways[place, a, b] = found


@compiled
def draw(known: Known, room: Room) -> None:
    """One layout, into `drawn`. Every layout that the play allows is equally likely."""
    ways, first, second, third = room.ways, 0, 0, 0
    a = 13 - board.count(room.played[(known.seat + 1) & 3])
    b = 13 - board.count(room.played[(known.seat + 2) & 3])
    # The layouts are numbered, so one random number picks them all. Rounding is allowed for below.
    ticket = 0.0
    for place in range(board.count(room.now[LIVE] & ~known.hand)):
        if place % 13 == 0:
            ticket = np.random.random() * ways[place, a, b]
        card = room.unseen[place]
        to_first = ways[place + 1, a - 1, b] if a and _may_hold(known, room, 1, card) else 0.0
        to_second = ways[place + 1, a, b - 1] if b and _may_hold(known, room, 2, card) else 0.0
        to_third = ways[place + 1, a, b] if _may_hold(known, room, 3, card) else 0.0
        if ticket < to_first or to_second + to_third == 0:
            first, a = first | 1 << card, a - 1
        elif ticket < to_first + to_second or to_third == 0:
            second, b, ticket = second | 1 << card, b - 1, ticket - to_first
        else:
            third, ticket = third | 1 << card, ticket - to_first - to_second
        ticket = max(ticket, 0.0)
    for step, hand in enumerate((known.hand, first, second, third)):
        room.drawn[(known.seat + step) & 3] = hand


_STEPS = 20
_ERRORS = np.arange(-15 * _STEPS, 15 * _STEPS) / _STEPS
_BELOW = np.array([(1 + erf(error / CALL_SPREAD / 2**0.5)) / 2 for error in _ERRORS])


@compiled
def _call_fit(call: int, tricks: float) -> float:
    at = max(0, min(len(_BELOW) - _STEPS - 1, int((call - tricks - CALL_BIAS + 15) * _STEPS)))
    fit: float = _BELOW[at + _STEPS] - (_BELOW[at] if call > 1 else 0)
    # Some people call wildly, and then the call says little.
    return fit + 0.01


@compiled
def _deal_world(known: Known, room: Room, values: Floats) -> float:
    """Hands that fit the calls, into `world`, with calls for those yet to make one. Gives its weight."""
    board.copy(room.now, room.world)
    total = 0.0
    for _ in range(DRAWS):
        draw(known, room)
        fit = 1.0
        for seat in range(4):
            if seat != known.seat and known.calls[seat]:
                fit *= _call_fit(
                    known.calls[seat], habits.expected_tricks(room.drawn[seat] | room.played[seat], values)
                )
        total += fit
        if np.random.random() * total <= fit:
            for seat in range(4):
                room.world[HANDS + seat] = room.drawn[seat]
    for seat in range(4):
        if not known.calls[seat]:
            tricks = habits.expected_tricks(room.world[HANDS + seat], values)
            room.world[CALLS + seat] = max(1, int(tricks + np.random.normal(CALL_BIAS, CALL_SPREAD)))
    return total


@compiled
def _explain_play(known: Known, room: Room, weights: Floats, desk: Desk) -> float:
    """How likely the others' cards were in this world. Each gets a style, by how well it explains them."""
    state, fits = room.trial, room.fits
    for seat in range(4):
        state[HANDS + seat], state[CALLS + seat] = (
            room.world[HANDS + seat] | room.played[seat],
            room.world[CALLS + seat],
        )
        for style in range(len(weights)):
            fits[seat, style] = 1.0
    board.begin(state, known.leader)
    for card in known.cards:
        cards = board.distinct(state)
        if state[TURN] != known.seat and cards & (cards - 1):
            listed, chosen = habits.describe(state, cards, desk), board.count(cards & ((2 << card) - 1)) - 1
            for style in range(len(weights)):
                habits.to_chances(listed, habits.weigh(weights[style], listed, desk), desk)
                fits[state[TURN], style] *= (1 - WHIM) * desk.appeal[chosen] + WHIM / listed
        board.play(state, card)
    weight = 1.0
    for seat in range(4):
        total = 0.0
        for style in range(len(weights)):
            total += fits[seat, style]
            if np.random.random() * total <= fits[seat, style]:
                room.styles[seat] = style
        weight *= total
    room.styles[known.seat] = EXPERT
    return weight


@cached
def explore(
    known: Known,
    choices: Ints,
    seed: int,
    room: Room,
    weights: Floats,
    values: Floats,
    desk: Desk,
    worth: Doubles,
    tricks: Ints,
    calls: Ints,
) -> int:
    """Try each choice, a call or a card, in up to `len(worth)` worlds. Gives the number of worlds tried.

    Each gets its weight in `worth`, and for each choice every seat's call and tricks. Needs `survey` first.
    """
    np.random.seed(seed)
    kept, total, state = 0, 0.0, room.trial
    for number in range(len(worth)):
        weight = _deal_world(known, room, values) * _explain_play(known, room, weights, desk)
        total += weight
        # An unlikely world is not worth playing out. One in so many stands for them all.
        usual = total / (number + 1)
        if np.random.random() * usual > weight:
            continue
        worth[kept] = max(weight, usual)
        for place, choice in enumerate(choices):
            board.copy(room.world, state)
            if known.calls[known.seat]:
                board.play(state, choice)
            else:
                state[CALLS + known.seat] = choice
            habits.play_out(state, room.styles, weights, desk)
            for seat in range(4):
                calls[kept, place, seat], tricks[kept, place, seat] = state[CALLS + seat], state[WON + seat]
        kept += 1
    return kept


@cached
def first_thoughts(
    known: Known, room: Room, weights: Floats, values: Floats, desk: Desk
) -> tuple[int, float]:
    """Without search: the number of distinct cards, on the desk with their appeal; and the hand's tricks."""
    listed = 0
    if known.calls[known.seat]:
        listed = habits.describe(room.now, board.distinct(room.now), desk)
        habits.weigh(weights[EXPERT], listed, desk)
    return listed, habits.expected_tricks(known.hand | room.played[known.seat], values)
