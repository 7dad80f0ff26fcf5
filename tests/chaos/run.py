"""One run: seat the players, inflict the faults, let things settle and gather the evidence."""

import time
from contextlib import ExitStack
from random import Random

from tests.chaos import checks
from tests.chaos.deployment import CLOCK
from tests.chaos.players import Player, Signals
from tests.harness.client import Guest

# The game, its length, and how many of the seats are people's.
TABLES = (
    ("bridge", 8, 4),
    ("callbreak", 5, 2),
    ("marriage", 5, 4),
    ("twentynine", 24, 2),
    ("dhumbal", 7, 2),
    ("lastcard", 5, 4),
    ("threetwofive", 9, 2),
    ("memory", 3, 4),
)
BLACKOUT_EVERY = 20


def plan(kinds, count, random):
    """Every kind equally often, in a seeded order, with a blackout among each twenty."""
    faults = []
    while len(faults) < count:
        faults += random.sample(kinds, len(kinds))
    for start in range(0, count, BLACKOUT_EVERY):
        faults[random.randrange(start, min(count, start + BLACKOUT_EVERY))] = "blackout"
    return faults[:count]


def seat(sites, game, deals, people):
    """Start a match through the pages. Returns its id and each person's cookies."""
    with ExitStack() as stack:
        guests = [stack.enter_context(Guest(sites[n % len(sites)].url)) for n in range(people)]
        path = guests[0].create(game, clock=str(CLOCK), deals=str(deals), bots="easy")
        for guest in guests[1:]:
            guest.get(path)
            guest.post(f"{path}sit/")
        guests[0].press("start")
        return path.split("/")[2], ["; ".join(map("=".join, each.http.cookies.items())) for each in guests]


def run(deployment, faults, *, seed, tables, think, patience=60, report=lambda _line: None):
    """Returns the evidence and the players."""
    random, signals, players = Random(seed), Signals(), []
    ports = [site.port for site in deployment.sites]

    def gather():
        truth = deployment.truth()
        at = {key: [player for player in players if player.table == key] for key in truth}
        moves = {key: [move for player in at[key] for move in player.moves] for key in truth}
        return checks.Evidence(truth, moves, {key: [each.state for each in at[key]] for key in truth}, after)

    def settle(*wanted):
        deadline = time.monotonic() + patience
        while True:
            evidence = gather()
            quiet = not signals.hands_off.is_set() or not any(player.pending for player in players)
            if time.monotonic() > deadline or (quiet and not any(any(check(evidence)) for check in wanted)):
                return evidence
            time.sleep(0.2)

    try:
        for number in range(tables):
            key, people = seat(deployment.sites, *TABLES[number % len(TABLES)])
            for cookies in people:
                players.append(Player(key, cookies, ports, Random(random.random()), signals, think))
                players[-1].start()
        for number, kind in enumerate(faults, 1):
            time.sleep(random.uniform(1, 3) * think)
            # Strike within moments of a move being sent, when a fault can do most harm.
            signals.sent.clear()
            signals.sent.wait(CLOCK)
            time.sleep(random.uniform(0, 0.03))
            report(f"{number:3} {kind}")
            deployment.inflict(kind, random)
        after = {key: table["version"] for key, table in deployment.truth().items()}
        settle(checks.stuck)
        signals.hands_off.set()
        return settle(checks.stale, checks.lost, checks.misinformed), players
    finally:
        signals.stop.set()
        for player in players:
            player.join()
