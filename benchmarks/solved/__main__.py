"""Solve a set of deals, or lengthen one: `python -m benchmarks.solved NAME COUNT`."""

import argparse
from concurrent.futures import ProcessPoolExecutor
from functools import partial

from benchmarks.solved import FOLDER, solve


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("name")
    parser.add_argument("count", type=int)
    args = parser.parse_args()
    with (FOLDER / f"{args.name}.txt").open("a+") as file, ProcessPoolExecutor() as pool:
        file.seek(0)
        for line in pool.map(partial(solve, args.name), range(len(file.readlines()), args.count)):
            print(line, file=file, flush=True)


if __name__ == "__main__":
    main()
