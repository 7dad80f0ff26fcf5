"""Guessing the hidden hands, and playing the round out from each guess.

A guess, or world, is one of the layouts that the rules still allow. It is weighted by how likely the
others' calls and cards would have been with those hands, in any of the known styles. Draws lean towards the
places where earlier guesses found each card likely, and the weights allow for that.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from games.callbreak.bots.hard import board, habits
from games.callbreak.bots.hard.board import CALLS, HANDS, LACKS, LIVE, SIZE, SPADES, TURN, WON, Floats, Ints
from games.callbreak.bots.hard.compiling import cached, compiled
from games.callbreak.bots.hard.habits import ANSWERS, EXPERT, STYLES, Desk

Doubles = NDArray[np.float64]

DRAWS = 4
"""Layouts are cheap, so each world is the pick of this many by how well they fit the calls."""
KEEPS_A_BAD_HAND = 0.15
"""The chance that a player calls with a hand that could have been dealt again."""
HONOURS = board.mask(suit + rank for suit in "SHDC" for rank in "AKQJ")


class Model(NamedTuple):
    """What is believed of the others before they have done anything."""

    weights: Floats
    values: Floats
    call_spreads: Doubles
    """For each style, the standard deviation of a call about its values, before rounding down."""
    shares: Doubles
    """How common each style is."""
    alike: float = 0.6
    """The chance that all three have one style, as computers at one table do. Otherwise each has its own."""
    whim: float = 0.04
    """The chance that a card is chosen in no known style."""


class Known(NamedTuple):
    """One seat's knowledge. A call of 0 is still to be made."""

    seat: int
    leader: int
    hand: int
    calls: Ints
    cards: Ints
    """As played, in order."""
    highest_call: int
    redeal: bool


class Room(NamedTuple):
    now: Ints
    world: Ints
    trial: Ints
    unseen: Ints
    ways: Doubles
    drawn: Ints
    fits: Doubles
    """By seat and style, how likely the moves were: in the world at hand, and in the layout just drawn."""
    styles: Ints
    played: Ints
    """Per seat, as a mask."""
    odds: Doubles
    """How much draws favour each card for each seat."""
    found: Doubles
    """How often each card fell to each seat in the last batch: by weight, and by count."""


def new_room() -> Room:
    now, world, trial = np.zeros((3, SIZE), np.int64)
    drawn, styles, played = np.zeros((3, 4), np.int64)
    unseen, ways, fits = np.zeros(39, np.int64), np.zeros((40, 14, 14)), np.zeros((2, 4, STYLES))
    return Room(
        now, world, trial, unseen, ways, drawn, fits, styles, played, np.ones((64, 4)), np.zeros((2, 64, 4))
    )


@compiled
def _onwards(seat: int, room: Room, place: int, a: int, b: int) -> tuple[float, float, float]:
    """The weight of the layouts in which this unseen card goes to each of the three after `seat`."""
    card, ways = room.unseen[place], room.ways
    return (
        room.odds[card, (seat + 1) & 3] * ways[place + 1, a - 1, b] if a else 0.0,
        room.odds[card, (seat + 2) & 3] * ways[place + 1, a, b - 1] if b else 0.0,
        room.odds[card, (seat + 3) & 3] * ways[place + 1, a, b],
    )


@cached
def survey(known: Known, room: Room) -> None:
    """Replay the round, and add up the ways to deal out the unseen cards from each one on.

    `ways[i, a, b]` is for cards i and later, when the next seat still needs a and the one after it b.
    """
    now = room.now
    for seat in range(4):
        now[HANDS + seat], now[CALLS + seat], room.played[seat] = 0, known.calls[seat], 0
    board.begin(now, known.leader)
    for card in known.cards:
        room.played[now[TURN]] |= 1 << card
        board.play(now, card)
    now[HANDS + known.seat], rest = known.hand, now[LIVE] & ~known.hand
    total = board.count(rest)
    for place in range(total):
        card = room.unseen[place] = board.lowest(rest)
        rest &= rest - 1
        for seat in range(4):
            room.odds[card, seat] *= ~now[LACKS + seat] >> card & 1
    room.ways[total, 0, 0] = 1
    for place in range(total - 1, -1, -1):
        for a in range(14):
            for b in range(14):
                first, second, third = _onwards(known.seat, room, place, a, b)
                room.ways[place, a, b] = first + second + third


@compiled
def draw(known: Known, room: Room) -> float:
    """One layout that the play allows, into `drawn`. Its chance is in proportion to the number returned."""
    a = 13 - board.count(room.played[(known.seat + 1) & 3])
    b = 13 - board.count(room.played[(known.seat + 2) & 3])
    favour = 1.0
    for seat in range(4):
        room.drawn[seat] = known.hand if seat == known.seat else 0
    for place in range(board.count(room.now[LIVE] & ~known.hand)):
        first, second, third = _onwards(known.seat, room, place, a, b)
        ticket = np.random.random() * (first + second + third)
        step = 1 + (ticket >= first and second + third > 0) + (ticket >= first + second and third > 0)
        card, seat = room.unseen[place], (known.seat + step) & 3
        room.drawn[seat] |= 1 << card
        a, b, favour = a - (step == 1), b - (step == 2), favour * room.odds[card, seat]
    return favour


@compiled
def _call_fit(known: Known, call: int, hand: int, style: int, model: Model) -> float:
    # The logistic curve at 1.7 is within a hundredth of the normal distribution's, and much quicker.
    steepness, over = (
        1.7 / model.call_spreads[style],
        habits.expected_tricks(hand, model.values[style]) - call,
    )
    fit: float = 1 / (1 + np.exp(min(30, steepness * (over - 1)))) if call < known.highest_call else 1.0
    fit -= 1 / (1 + np.exp(min(30, steepness * over))) if call > 1 else 0
    # Some people call wildly, and then the call says little.
    fit += 0.02
    return fit * KEEPS_A_BAD_HAND if known.redeal and not (hand & SPADES and hand & HONOURS) else fit


@compiled
def _alike_fit(fits: Doubles, seat: int, style: int) -> float:
    fit: float = fits[(seat + 1) & 3, style] * fits[(seat + 2) & 3, style] * fits[(seat + 3) & 3, style]
    return fit


@compiled
def _fit(fits: Doubles, seat: int, model: Model) -> float:
    """How likely the moves of the three beside `seat` were, whatever their styles."""
    alike, apart = 0.0, 1.0
    for style in range(STYLES):
        alike += model.shares[style] * _alike_fit(fits, seat, style)
    for step in range(1, 4):
        total = 0.0
        for style in range(STYLES):
            total += model.shares[style] * fits[(seat + step) & 3, style]
        apart *= total
    return model.alike * alike + (1 - model.alike) * apart


@compiled
def _deal_world(known: Known, room: Room, model: Model) -> float:
    """Hands that fit the calls, into `world`. Gives the factor that undoes having favoured them."""
    board.copy(room.now, room.world)
    total, chosen, fits = 0.0, 1.0, room.fits[1]
    for _ in range(DRAWS):
        favour = draw(known, room)
        for seat in range(4):
            call, hand = known.calls[seat] * (seat != known.seat), room.drawn[seat] | room.played[seat]
            for style in range(STYLES):
                fits[seat, style] = _call_fit(known, call, hand, style, model) if call else 1.0
        fit = _fit(fits, known.seat, model)
        total += fit
        if np.random.random() * total <= fit:
            chosen = fit * favour
            for seat in range(4):
                room.world[HANDS + seat] = room.drawn[seat]
                for style in range(STYLES):
                    room.fits[0, seat, style] = fits[seat, style]
    return total / chosen


@compiled
def _explain_play(known: Known, room: Room, model: Model, desk: Desk) -> float:
    """How likely the others' calls and cards were in this world."""
    state, fits = room.trial, room.fits[0]
    for seat in range(4):
        state[HANDS + seat], state[CALLS + seat] = (
            room.world[HANDS + seat] | room.played[seat],
            known.calls[seat],
        )
    board.begin(state, known.leader)
    for card in known.cards:
        cards = board.distinct(state)
        if state[TURN] != known.seat and cards & (cards - 1):
            listed, chosen = habits.describe(state, cards, desk), board.count(cards & ((2 << card) - 1)) - 1
            mine = fits[state[TURN]]
            negligible = max(mine[0], mine[1], mine[2], mine[3]) / 1000
            for style in range(STYLES):
                if mine[style] < negligible:
                    mine[style] = 0
                else:
                    habits.to_chances(listed, habits.weigh(model.weights[style], listed, desk), desk)
                    mine[style] *= (1 - model.whim) * desk.appeal[chosen] + model.whim / listed
        board.play(state, card)
    return _fit(fits, known.seat, model)


@compiled
def _cast(known: Known, room: Room, model: Model) -> None:
    """Give each seat a style, by how well it explains their moves, and a call if it has yet to make one."""
    fits, shared = room.fits[0], -1
    ticket = np.random.random() * _fit(fits, known.seat, model)
    for style in range(STYLES):
        ticket -= model.alike * model.shares[style] * _alike_fit(fits, known.seat, style)
        if ticket < 0 and shared < 0:
            shared = style
    for seat in range(4):
        total = 0.0
        for style in range(STYLES):
            fit = model.shares[style] * fits[seat, style]
            total += fit
            if style == shared or (shared < 0 and np.random.random() * total <= fit):
                room.styles[seat] = style
        if not known.calls[seat]:
            own = room.styles[seat]
            tricks = habits.expected_tricks(room.world[HANDS + seat], model.values[own])
            call = int(np.random.normal(tricks, model.call_spreads[own]))
            room.world[CALLS + seat] = max(1, min(known.highest_call, call))
    room.styles[known.seat] = ANSWERS + shared if shared > EXPERT else EXPERT


@compiled
def _note(room: Room, weight: float) -> None:
    for seat in range(4):
        cards = room.world[HANDS + seat]
        while cards:
            room.found[0, board.lowest(cards), seat] += weight
            room.found[1, board.lowest(cards), seat] += 1
            cards &= cards - 1


@cached
def explore(
    known: Known,
    choices: Ints,
    seed: int,
    room: Room,
    model: Model,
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
        weight = _deal_world(known, room, model) * _explain_play(known, room, model, desk)
        total += weight
        _note(room, weight)
        # An unlikely world is not worth playing out. One in so many stands for them all.
        usual = total / (number + 1)
        if np.random.random() * usual > weight:
            continue
        worth[kept] = max(weight, usual)
        _cast(known, room, model)
        for place, choice in enumerate(choices):
            board.copy(room.world, state)
            if known.calls[known.seat]:
                board.play(state, choice)
            else:
                state[CALLS + known.seat] = choice
            habits.play_out(state, room.styles, model.weights, desk)
            for seat in range(4):
                calls[kept, place, seat], tricks[kept, place, seat] = state[CALLS + seat], state[WON + seat]
        kept += 1
    return kept


@cached
def first_thoughts(known: Known, room: Room, model: Model, desk: Desk) -> tuple[int, float]:
    """Without search: the number of distinct cards, on the desk with their appeal; and the hand's tricks."""
    listed = 0
    if known.calls[known.seat]:
        listed = habits.describe(room.now, board.distinct(room.now), desk)
        habits.weigh(model.weights[EXPERT], listed, desk)
    return listed, habits.expected_tricks(known.hand | room.played[known.seat], model.values[EXPERT])
