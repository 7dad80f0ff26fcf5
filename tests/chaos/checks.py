"""What the players were told, held against what the database holds."""

from collections import Counter
from dataclasses import dataclass

# A match starts at version 1 and each action adds one, so the action chosen at version v has index v - 1.
FIRST_VERSION = 1
PROGRESS = 4
"""Moves that each table must make after the last fault: enough to need every seat."""


@dataclass
class Evidence:
    """Each is keyed by table."""

    tables: dict
    moves: dict
    screens: dict
    versions_after_faults: dict


def lost(evidence):
    for key, moves in evidence.moves.items():
        stored = dict(enumerate(evidence.tables[key]["actions"], FIRST_VERSION + 1))
        for move in moves:
            for ack in move.acks:
                if stored.get(ack) != (move.action, "person"):
                    yield f"{key}: {move} was acknowledged, but the record has {stored.get(ack)}"


def applied_twice(evidence):
    for key, table in evidence.tables.items():
        chosen = {(move.version, move.action) for move in evidence.moves[key]}
        for version, (token, author) in enumerate(table["actions"], FIRST_VERSION):
            if author == "person" and (version, token) not in chosen:
                yield f"{key}: nobody chose {token} at version {version}"
        acks = Counter(move.version for move in evidence.moves[key] for _ in move.acks)
        yield from (f"{key}: version {version} was played twice" for version in acks if acks[version] > 1)


def misinformed(evidence):
    for key, moves in evidence.moves.items():
        stored = dict(enumerate(evidence.tables[key]["actions"], FIRST_VERSION))
        for move in moves:
            if not move.acks and not move.in_doubt and stored.get(move.version) == (move.action, "person"):
                yield f"{key}: {move} was only ever refused, yet it was made"


def stuck(evidence):
    for key, table in evidence.tables.items():
        if (
            table["status"] != "finished"
            and table["version"] < evidence.versions_after_faults[key] + PROGRESS
        ):
            yield f"{key} is {table['status']} and stays at version {table['version']}"


def timed_out(evidence):
    for key, table in evidence.tables.items():
        by_clock = any(author == "clock" for _token, author in table["actions"])
        if by_clock or table["missed"] or table["ending"] not in ("", "points", "draw"):
            yield f"{key}: a clock ran out (ending {table['ending']!r})"


def stale(evidence):
    for key, table in evidence.tables.items():
        true = str(table["version"]), str(table["revision"]), " ".join(table["turn"])
        for screen in evidence.screens[key]:
            if (shown := tuple(screen.get(name) for name in ("version", "revision", "turn"))) != true:
                yield f"{key}: a player sees {shown}, not {true}"


CHECKS = (lost, applied_twice, misinformed, stuck, timed_out, stale)


def failures(evidence):
    """Only the checks that fail, each with its findings."""
    return {check.__name__: found for check in CHECKS if (found := list(check(evidence)))}
