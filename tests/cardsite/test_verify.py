import json

import pytest

from cardsite.cli import main
from tests.harness.tables import Party


@pytest.fixture
def exported(db, client):
    party = Party(deals=2).start().play(*"P" * 8)
    return client.get(f"/api/v1/tables/{party.id}/deals").json()["items"]


def verify(tmp_path, records, encoding="utf-8"):
    (path := tmp_path / "deals.jsonl").write_text("\r\n".join(map(json.dumps, records)), encoding)
    return main(["verify", str(path)])


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_exported_deals_are_verified_and_their_hashes_shown(exported, tmp_path, capsys, encoding):
    assert verify(tmp_path, exported, encoding) == 0
    lines = capsys.readouterr().out.splitlines()
    assert [line.split()[4] for line in lines] == [f"{each['shuffle']['hash']}," for each in exported]


def test_swapped_cards_and_a_missing_shuffle_fail_without_stopping_the_rest(exported, tmp_path, capsys):
    rigged, sound = exported
    hands = rigged["hands"]
    hands[0][0], hands[1][0] = hands[1][0], hands[0][0]
    assert verify(tmp_path, [rigged, sound | {"shuffle": None}, sound]) == 1
    first, second, third = capsys.readouterr().out.splitlines()
    assert "NOT VERIFIED: the hands are not" in first and 'it has no "shuffle"' in second
    assert third.startswith("line 3: verified")


def test_a_malformed_shuffle_is_refused_with_its_cause(exported, tmp_path, capsys):
    faults = {"hash": "abc", "secret": None, "randomness": ["x"], "deal": 0}
    shuffles = [exported[0]["shuffle"] | {key: value} for key, value in faults.items()]
    assert verify(tmp_path, [exported[0] | {"shuffle": each} for each in [*shuffles, []]]) == 1
    for line, key in zip(capsys.readouterr().out.splitlines(), [*faults, "shuffle"], strict=True):
        assert "NOT VERIFIED" in line and f'"{key}" must be' in line


def test_no_file_and_no_deal_are_not_a_success(tmp_path, capsys):
    assert (main(["verify", str(tmp_path / "none")]), verify(tmp_path, [])) == (2, 2)
    assert "no deal in it" in capsys.readouterr().err
