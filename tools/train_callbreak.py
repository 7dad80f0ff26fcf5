"""Makes games/callbreak/bots/hard/weights.npz. It takes about ten minutes on two cores.

The regular's and the beginner's habits are fitted to rounds played by the normal and easy levels. The expert's
come from self-play against all three: at each of its choices every card is played out on the true deal, and the
weights move towards those that left it furthest ahead of the others. The yardstick takes no part.
"""

import argparse
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from pathlib import Path
from random import Random

import numpy as np

from games import registry
from games.callbreak.bots.hard import board, habits
from games.callbreak.bots.hard.board import CALLS, HANDS, SIZE, TRICKS_LEFT, TURN, WON, Floats, Ints
from games.callbreak.bots.hard.compiling import compiled
from games.callbreak.bots.hard.habits import BEGINNER, EACH, EXPERT, REGULAR, ROWS, SHARED, WIDTH, Desk
from games.protocol import Standing

THREADS = 2
ROUNDS_A_STEP = 100
"""For each thread."""


def rounds_played_by(level: str, count: int) -> Ints:
    """A row for each: the leader, the hands, the calls by seat, and the 52 cards."""
    game, rng, rows = registry.get("callbreak"), Random(level), []
    for seed in range(count):
        state, cards = game.start(game.deal(1, {}, None, rng)), []
        while legal := game.legal(state):
            [(seat, tokens)] = legal.items()
            view = game.view(state, seat) if len(tokens) > 1 else None
            cards.append(game.choose(view, level, seed, Standing.endless(4)) if view else tokens[0])
            state = game.apply(state, seat, cards[-1])
        rows.append(
            [
                (state.dealer + 1) % 4,
                *map(board.mask, state.dealt),
                *state.calls,
                *map(board.BITS.get, cards[4:]),
            ]
        )
    return np.array(rows)


@compiled
def push(weights: Floats, slopes: Floats, listed: int, desk: Desk, gradient: Floats) -> None:
    """Add the gradient of the weights, given the slope at each listed card's appeal."""
    for card in range(listed):
        own = SHARED + EACH * card
        for unit in range(WIDTH):
            total = desk.sums[unit]
            for place in range(own, own + EACH):
                total += weights[desk.rows[place], unit]
            gradient[0, unit] += slopes[card] * max(total, np.float32(0))
            slopes[13 + unit] = slopes[card] * weights[0, unit] * (total > 0)
        for place in range(SHARED + EACH):
            row = gradient[desk.rows[place if place < SHARED else own + place - SHARED]]
            for unit in range(len(row)):
                row[unit] += slopes[13 + unit]


@compiled
def imitate(
    rounds: Ints, weights: Floats, gradient: Floats, state: Ints, slopes: Floats, desk: Desk
) -> float:
    """Gives the share of the choices that the weights already make."""
    agreed = choices = 0
    for row in rounds:
        for place in range(8):
            state[place] = row[1 + place]
        board.begin(state, row[0])
        for card in row[9:]:
            cards = board.distinct(state)
            listed = habits.describe(state, cards, desk)
            if listed > 1:
                best = habits.weigh(weights, listed, desk)
                habits.to_chances(listed, best, desk)
                chosen = board.count(cards & ((2 << card) - 1)) - 1
                for place in range(listed):
                    slopes[place] = (place == chosen) - desk.appeal[place]
                push(weights, slopes, listed, desk, gradient)
                agreed += int(best == chosen)
                choices += 1
            board.play(state, card)
    return agreed / choices


@compiled
def margin(state: Ints, seat: int) -> float:
    total = 0
    for other in range(4):
        total += board.tenths(state[CALLS + other], state[WON + other]) * (3 if other == seat else -1)
    return total / 30


@compiled
def practise(
    deals: Ints,
    luck: Floats,
    weights: Floats,
    values: Floats,
    softness: float,
    gradient: Floats,
    states: Ints,
    slopes: Floats,
    desk: Desk,
    spare: Desk,
) -> float:
    """Gives the expert's mean margin in seat 0. A deal's row holds the hands and then the styles."""
    state, trial, total = states[0], states[1], 0.0
    for number in range(len(deals)):
        hands, styles = deals[number, :4], deals[number, 4:]
        for seat in range(4):
            state[HANDS + seat] = hands[seat]
            call = habits.expected_tricks(hands[seat], values) + luck[number, seat]
            state[CALLS + seat] = max(1, min(13, int(call)))
        board.begin(state, number & 3)
        while state[TRICKS_LEFT]:
            seat, listed = state[TURN], habits.describe(state, board.distinct(state), desk)
            best = habits.weigh(weights[styles[seat]], listed, desk)
            habits.to_chances(listed, best, desk)
            if listed > 1 and styles[seat] == EXPERT:
                mean = 0.0
                for place in range(listed):
                    board.copy(state, trial)
                    board.play(trial, desk.cards[place])
                    habits.play_out(trial, styles, weights, spare)
                    slopes[place] = margin(trial, seat) - softness * np.log(desk.appeal[place] + 1e-9)
                    mean += desk.appeal[place] * slopes[place]
                for place in range(listed):
                    # The root keeps a card that has fallen out of favour learning.
                    slopes[place] = np.sqrt(desk.appeal[place]) * (slopes[place] - mean)
                mean = 0.0
                for place in range(listed):
                    mean += slopes[place]
                for place in range(listed):
                    slopes[place] -= desk.appeal[place] * mean
                push(weights[EXPERT], slopes, listed, desk, gradient)
            board.play(state, desk.cards[best if np.random.random() > 0.04 else np.random.randint(listed)])
        for seat in range(4):
            error = state[WON + seat] - habits.expected_tricks(hands[seat], values)
            for place in range(7):
                values[habits.value_row(hands[seat], place)] += 0.02 * softness * error
        total += margin(state, 0)
    return total / len(deals)


def climb(
    weights: Floats, steps: int, rate: float, batch: Callable[[int, float, Floats], float], name: str
) -> None:
    """Adam, with a rate that falls to nothing. `batch` takes a thread's number and how far along we are."""
    gradients = np.zeros((THREADS, *weights.shape), np.float32)
    mean, square, seen = np.zeros_like(weights), np.zeros_like(weights), []
    with ThreadPoolExecutor(THREADS) as pool:
        for step in range(1, steps + 1):
            gradients[:] = 0
            seen += pool.map(batch, range(THREADS), [step / steps] * THREADS, gradients)
            gradient = gradients.sum(axis=0)
            mean += 0.1 * (gradient - mean)
            square += max(0.002, 1 / step) * (gradient * gradient - square)
            # The large constant keeps rows that are seldom seen from moving as fast as the common ones.
            weights += np.float32(rate * (1 - step / steps)) * mean / (np.sqrt(square) + 0.3)
            if step % (steps // 10) == 0:
                print(f"{name}, step {step}: {np.mean(seen):.3f}", flush=True)
                seen = []


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--steps", type=int, default=12_000, help="of self-play")
    parser.add_argument("--to", type=Path, default=habits.WEIGHTS)
    args, rng = parser.parse_args(), np.random.default_rng(1)
    weights = np.zeros((3, ROWS, WIDTH), np.float32)
    weights[:, : habits.CARD_ROWS] = rng.normal(0, 0.05, (3, habits.CARD_ROWS, WIDTH))
    weights[:, 0] = rng.normal(0, 0.3, (3, WIDTH))
    values = np.full(habits.VALUE_ROWS, 13 / 28, np.float32)
    rooms = [
        (
            np.zeros((2, SIZE), np.int64),
            np.zeros(13 + WIDTH, np.float32),
            habits.new_desk(),
            habits.new_desk(),
        )
        for _ in range(THREADS)
    ]
    rngs, bits = rng.spawn(THREADS), 1 << np.array(list(board.CARDS))

    with ProcessPoolExecutor(2) as pool:
        examples = list(pool.map(rounds_played_by, ("normal", "easy"), (8000, 8000)))
    for style, rounds in zip((REGULAR, BEGINNER), examples, strict=True):

        def copy_them(
            thread: int, _along: float, gradient: Floats, style: int = style, rounds: Ints = rounds
        ) -> float:
            states, slopes, desk, _spare = rooms[thread]
            return imitate(rngs[thread].choice(rounds, 30), weights[style], gradient, states[0], slopes, desk)

        climb(weights[style], 800, 0.02, copy_them, "Agreement")

    def play_them(thread: int, along: float, gradient: Floats) -> float:
        rng = rngs[thread]
        hands = rng.permuted(np.tile(bits, (ROUNDS_A_STEP, 1)), axis=1).reshape(-1, 4, 13).sum(axis=2)
        styles = rng.choice(3, (ROUNDS_A_STEP, 4), p=(0.5, 0.25, 0.25))
        styles[:, 0] = EXPERT
        luck = np.where(
            styles == EXPERT, rng.normal(0, 0.35, styles.shape), rng.normal(-0.4, 0.55, styles.shape)
        )
        softness = 0.1 * 0.3**along
        return practise(
            np.hstack([hands, styles]),
            luck.astype(np.float32),
            weights,
            values,
            softness,
            gradient,
            *rooms[thread],
        )

    climb(weights[EXPERT], args.steps, 0.01, play_them, "Margin")
    habits.save(args.to, weights, values)


if __name__ == "__main__":
    main()
