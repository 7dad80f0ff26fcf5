"""`make chaos`. Exits with 1 if any check fails."""

import argparse
import sys
import tempfile
import time
from collections import Counter
from contextlib import redirect_stdout
from random import Random

from tests.chaos import checks
from tests.chaos.deployment import SABOTAGE, Deployment
from tests.chaos.run import plan, run


def main():
    parser = argparse.ArgumentParser(prog="make chaos", description="Play while processes are killed.")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--faults", type=int, default=50)
    parser.add_argument("--tables", type=int, default=8)
    parser.add_argument("--think", type=float, default=0.7, help="a player's mean seconds for a move")
    parser.add_argument("--patience", type=float, default=60, help="seconds for tables to recover at the end")
    parser.add_argument("--sqlite", action="store_true", help="one process on SQLite, with no Redis")
    parser.add_argument("--sabotage", choices=SABOTAGE, help="break the site, to see the checks fail")
    options = vars(parser.parse_args())
    deployment = Deployment(large=not options.pop("sqlite"), sabotage=options.pop("sabotage"))
    faults = plan(deployment.kinds, options.pop("faults"), Random(options["seed"]))

    began, screen = time.monotonic(), sys.stdout
    with tempfile.NamedTemporaryFile("w", prefix="cardsite-chaos-", suffix=".log", delete=False) as log:
        print(f"The processes' logs will be in {log.name}")
        with redirect_stdout(log), deployment:
            evidence, players = run(
                deployment, faults, report=lambda line: print(line, file=screen, flush=True), **options
            )

    moves = [move for player in players for move in player.moves]
    print(f"{len(faults)} faults in {time.monotonic() - began:.0f} s: {dict(Counter(faults))}")
    print(f"{len(players)} people opened {sum(player.connections for player in players)} sockets")
    print(f"{sum(len(table['actions']) for table in evidence.tables.values())} moves stored")
    print(f"{sum(len(move.acks) for move in moves)} acknowledged")
    print(f"{sum(move.sent > 1 for move in moves)} sent more than once")
    for refusal, count in Counter(refusal for move in moves for refusal in move.refusals).items():
        print(f"{count} refused: {refusal}")
    failures = checks.failures(evidence)
    for check in checks.CHECKS:
        found = failures.get(check.__name__, [])
        print(f"{check.__name__}: {len(found)}", *found[:5], sep="\n    ")
    return bool(failures)


if __name__ == "__main__":
    sys.exit(main())
