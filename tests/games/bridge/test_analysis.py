import re
from random import Random

import pytest

from games import registry
from games.analysis import SUMMARY
from games.bridge import solver
from games.bridge.par import Par, par
from games.protocol import Setup
from games.recorded import Recorded, study
from tests.harness.outside import outside_file

BRIDGE = registry.get("bridge")
VULNERABLE = {"None": "none", "NS": "ns", "EW": "ew", "All": "both", "Both": "both"}


def stated_boards(name):
    """Each distinct deal of a file, with its tags and its table of tricks as the file gives them."""
    text, boards = outside_file(f"bridge-files/{name}").read_text("latin-1"), {}
    for game in re.split(r"\n\s*\n", text):
        tags = {key: value.strip() for key, value in re.findall(r'\[(\w+) "(.*)"\]', game)}
        rows = re.findall(r"^([NESW]) +([NSHDC])T? +(\d+)", game, re.MULTILINE)
        if len(rows) == 20:
            first, *written = re.split("[: ]", tags["Deal"])
            hands = [
                tuple(
                    suit + rank for suit, ranks in zip("SHDC", hand.split("."), strict=True) for rank in ranks
                )
                for hand in written
            ]
            hands = [hands[(seat - "NESW".index(first)) % 4] for seat in range(4)]
            tricks = {(seat, strain): int(count) for seat, strain, count in rows}
            table = {strain: [tricks[seat, strain] for seat in "NESW"] for strain in "CDHSN"}
            boards[tags["Deal"]] = tags, hands, table
    return list(boards.values())


# The last writes 6 wherever no contract makes.
@pytest.mark.parametrize(
    ("name", "least"),
    [("bridgecomposer_club_crlf.pbn", 0), ("realbridge_2021_qualifier.pbn", 0), ("bridgenz_txt2pbn.pbn", 6)],
)
def test_the_makeable_contracts_are_those_in_the_files(name, least):
    sample = stated_boards(name)[:3]
    assert len(sample) == 3
    for _tags, hands, table in sample:
        found = solver.makeable(hands).items()
        assert {strain: [max(least, count) for count in tricks] for strain, tricks in found} == table


@pytest.mark.parametrize("name", ["bridgecomposer_club_crlf.pbn", "realbridge_2021_qualifier.pbn"])
def test_par_is_the_optimum_score_in_the_files(name):
    boards = stated_boards(name)
    assert len(boards) >= 10
    for tags, _hands, table in boards:
        side, points = tags["OptimumScore"].split()
        found = par(table, "NESW".index(tags["Dealer"]), "duplicate", VULNERABLE[tags["Vulnerable"]])
        assert found.score == int(points) * (1 if side == "NS" else -1), tags["Board"]
        assert found.contracts


def table_of(**tricks):
    """North–South's tricks in each strain named, and East–West's; 5 for both elsewhere."""
    return {strain: list(tricks.get(strain, (5, 5))) * 2 for strain in "CDHSN"}


def contracts(found):
    return {(contract.token, contract.declarer % 2) for contract, _taken in found.contracts}


def test_a_sacrifice_that_pays_under_house_scoring_is_too_dear_at_duplicate():
    table = table_of(H=(12, 1), S=(5, 7))
    house, duplicate = par(table, 0, "house", "none"), par(table, 0, "duplicate", "none")
    assert (house.score, contracts(house)) == (900, {("6SX", 1)})
    assert (duplicate.score, contracts(duplicate)) == (980, {("6H", 0)})


def test_a_par_contract_outbids_what_the_others_can_make():
    found = par(table_of(C=(9, 4), H=(8, 4), S=(3, 8)), 3, "duplicate", "both")
    assert (found.score, contracts(found)) == (110, {("3C", 0)})


def test_the_dealers_side_gets_a_contract_that_both_can_make_and_nothing_is_passed_out():
    assert [par(table_of(N=(7, 7)), dealer, "duplicate", "both").score for dealer in (0, 1)] == [90, -90]
    assert par(table_of(), 0, "house", "none") == Par(0, ())


def test_the_costs_of_the_cards_add_up_to_the_difference_from_best_play():
    rng = Random(3)
    setup = BRIDGE.deal(1, {}, None, rng)
    state, actions = BRIDGE.start(setup), []
    for call in ("2H", "P", "P", "P", *[None] * 52):
        [(seat, legal)] = BRIDGE.legal(state).items()
        actions.append((seat, call or rng.choice([token for token in legal if token != "claim"])))
        state = BRIDGE.apply(state, *actions[-1])
    deal, findings = Recorded(BRIDGE, setup, tuple(actions)), {}
    for part in range(BRIDGE.analyst.parts(deal.states)):
        findings |= study(deal.to_json(), part)
    best = dict(findings.pop(SUMMARY)["makeable"])[0][2]
    assert list(findings) == list(map(str, range(56)))
    given = [0, 0]
    for position, verdict in list(findings.items())[4:]:
        seat, _card = actions[int(position)]
        assert {*verdict["values"], "claim"} == {*BRIDGE.legal(deal.states[int(position)])[seat], "claim"}
        given[seat % 2] += verdict["cost"]
    assert all(given) and state.won[0] + state.won[2] == best - given[0] + given[1]


def test_a_deal_that_stops_early_is_analysed_as_far_as_it_goes():
    hands = tuple(tuple(suit + rank for rank in "AKQJT98765432") for suit in "SHDC")
    bare = Recorded(BRIDGE, Setup(0, hands, {"scoring": "house"}))
    assert BRIDGE.analyst.parts(bare.states) == 1
    bid = Recorded(BRIDGE, bare.setup, ((0, "7S"), (1, "P"), (2, "P"), (3, "P")))
    assert BRIDGE.analyst.parts(bid.states) == 2
    assert study(bid.to_json(), 1) == {"4": {"values": dict.fromkeys(hands[1], 0), "cost": 0, "points": 0}}
