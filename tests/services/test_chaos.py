"""A short run of `make chaos`, and proof that each of its checks can fail."""

from copy import deepcopy

import pytest

from tests.chaos import checks
from tests.chaos.deployment import Deployment
from tests.chaos.run import run


@pytest.fixture(scope="module")
def evidence():
    with Deployment(large=False) as deployment:
        return run(deployment, ["blackout"], seed=1, tables=2, think=0.15)[0]


def test_one_process_on_sqlite_loses_nothing_in_an_outage_longer_than_the_clock(evidence):
    assert checks.failures(evidence) == {}


def test_many_processes_lose_nothing_when_each_kind_dies():
    with Deployment(large=True) as deployment:
        evidence, players = run(deployment, deployment.kinds, seed=1, tables=2, think=0.15)
    assert checks.failures(evidence) == {}
    assert any(move.acks for player in players for move in player.moves)


@pytest.mark.parametrize("check", [check.__name__ for check in checks.CHECKS])
def test_each_check_notices_a_doctored_record(evidence, check):
    doctored = deepcopy(evidence)
    key, table = next(iter(doctored.tables.items()))
    move = next(move for move in doctored.moves[key] if move.acks)
    match check:
        case "lost":
            del table["actions"][move.version - 1 :]
        case "applied_twice":
            table["actions"].append((move.action, "person"))
        case "misinformed":
            move.sent, move.acks, move.refusals = 1, [], ["Your move was not made."]
        case "stuck":
            table["version"] = doctored.versions_after_faults[key]
        case "timed_out":
            table["ending"] = "timeout"
        case "stale":
            doctored.screens[key][0]["version"] = str(table["version"] - 1)
    assert check in checks.failures(doctored)
