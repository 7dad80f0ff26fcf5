"""Makes games/bridge/bots/estimator.npz from the `training` deals of benchmarks/solved, in under a minute.

`python -m tools.train_bridge` prints the error on the `working` deals, which it never learns from.
"""

import argparse
from pathlib import Path

import numpy as np

from benchmarks import solved
from games.bridge.bots import estimator
from games.bridge.bots.estimator import FEATURES, STRAINS, Floats

FIRST, SECOND, THIRD = 64, 40, 32
BATCH, RATE, DECAY = 128, 0.004, 0.15


def examples(name: str, most: int | None) -> tuple[Floats, Floats]:
    boards = solved.boards(name)[:most]
    owners = np.array([estimator.owners_of(board.hands) for board in boards])
    tricks = [[board.makeable[strain][seat] for strain in STRAINS] for board in boards for seat in range(4)]
    return estimator.features(owners), np.array(tricks, np.float32)


def untrained(rng: np.random.Generator) -> dict[str, Floats]:
    shapes = {
        "first": (FEATURES, FIRST),
        "second": (FIRST, 3 * SECOND),
        "third": (SECOND, THIRD),
        "last": (THIRD, 1),
    }
    weights = {name: rng.normal(0, 0.7 / shape[0] ** 0.5, shape) for name, shape in shapes.items()}
    biases = {
        "first": np.zeros(FIRST),
        "second": np.zeros((2, SECOND)),
        "third": np.zeros(THIRD),
        "last": [6.3],
    }
    weights |= {f"{name}_bias": np.array(bias) for name, bias in biases.items()}
    return {name: values.astype(np.float32) for name, values in weights.items()}


def gradients(weights: dict[str, Floats], given: Floats, tricks: Floats) -> dict[str, Floats]:
    """Of the mean squared error."""
    first, second, third, guessed = estimator.layers(weights, given)
    at_last = ((guessed - tricks) / tricks.size).reshape(-1, 1)
    at_third = at_last @ weights["last"].T * (third > 0)
    at_sums = (at_third @ weights["third"].T * (second > 0)).reshape(len(given), len(STRAINS), SECOND)
    suits, no_trump = at_sums[:, :4], at_sums[:, 4:]
    readings = (suits.sum(1, keepdims=True) - suits, suits, no_trump.repeat(4, 1))
    at_second = np.concatenate(readings, 2).reshape(len(first), -1)
    at_first = at_second @ weights["second"].T * (first > 0)
    return {
        "first": given.reshape(-1, FEATURES).T @ at_first,
        "first_bias": at_first.sum(0),
        "second": first.T @ at_second,
        "second_bias": np.stack((suits.sum((0, 1)), no_trump.sum((0, 1)))),
        "third": second.T @ at_third,
        "third_bias": at_third.sum(0),
        "last": third.T @ at_last,
        "last_bias": at_last.sum(0),
    }


def trained(given: Floats, tricks: Floats, epochs: int) -> dict[str, Floats]:
    """By Adam with weight decay, at a rate that falls to nothing."""
    rng = np.random.default_rng(0)
    weights, steps = untrained(rng), epochs * len(given) // BATCH
    mean, square = ({name: np.zeros_like(values) for name, values in weights.items()} for _ in range(2))
    for step in range(steps):
        batch, rate = rng.integers(len(given), size=BATCH), RATE * min(step / 100, 1 - step / steps)
        for name, slope in gradients(weights, given[batch], tricks[batch]).items():
            mean[name] += 0.1 * (slope - mean[name])
            square[name] += 0.01 * (slope**2 - square[name])
            decay = 0 if name.endswith("bias") else DECAY
            weights[name] -= rate * (mean[name] / (square[name] ** 0.5 + 1e-8) + decay * weights[name])
    return weights


def main(arguments: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int)
    parser.add_argument("--epochs", type=int, default=80)
    parser.add_argument("--to", type=Path, default=estimator.WEIGHTS)
    args = parser.parse_args(arguments)
    weights = trained(*examples("training", args.deals), args.epochs)
    np.savez_compressed(
        args.to, allow_pickle=False, **{name: each.astype(np.float16) for name, each in weights.items()}
    )
    given, tricks = examples("working", args.deals)
    squared = (estimator.layers(weights, given)[-1] - tricks) ** 2
    suits, no_trumps = squared[:, :4].mean() ** 0.5, squared[:, 4].mean() ** 0.5
    print(f"Error in tricks: {suits:.2f} with trumps, {no_trumps:.2f} without")


if __name__ == "__main__":
    main()
