import json
import subprocess
import sys
from argparse import ArgumentParser, Namespace
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cardsite.commands import replay
from games import records
from games.exchange.jsonlines import MAX_LINE
from tests.games.deals import ONE_SUIT_EACH

ROOT = Path(__file__).parents[2]
AUCTION = [[0, "7N"], [1, "P"], [2, "P"], [3, "P"], [1, "HT"]]
BRIDGE = {"game": "bridge", "dealer": 0, "hands": [list(hand) for hand in ONE_SUIT_EACH], "actions": AUCTION}
CLAIMED = {**BRIDGE, "actions": [*AUCTION, [0, "claim"], [3, "accept"], [1, "accept"]]}
SCORED = {
    "finished": True,
    "legal": {},
    "tricks": [13, 0, 0, 0],
    "scores": [1520, 0, 1520, 0],
    "contract": "7N",
    "declarer": 0,
}


def lines(*objects):
    return "".join(json.dumps(item) + "\n" for item in objects)


@pytest.fixture
def run(tmp_path, capsys):
    def run(content, *options):
        path = tmp_path / "deals.jsonl"
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        parser = ArgumentParser()
        replay.add_arguments(parser)
        status = replay.run(parser.parse_args([*options, str(path)]))
        out, err = capsys.readouterr()
        return status, [json.loads(line) for line in out.splitlines()], err

    return run


def test_a_finished_deal_is_scored(run):
    assert run(lines(CLAIMED)) == (0, [SCORED], "")


def test_seats_may_be_written_with_a_decimal_point(run):
    actions = [[float(seat), token] for seat, token in CLAIMED["actions"]]
    assert run(lines({**CLAIMED, "dealer": 0.0, "actions": actions})) == (0, [SCORED], "")


def test_duplicate_scoring_reads_the_vulnerability(run):
    _, [answer], _ = run(lines({**CLAIMED, "options": {"scoring": "Duplicate"}, "vulnerable": "NS"}))
    assert answer["scores"] == [2220, 0, 2220, 0]


def test_call_break_is_scored_in_points(run):
    cards = [[seat, hand[at]] for at in range(13) for seat, hand in enumerate(ONE_SUIT_EACH)]
    record = {
        **BRIDGE,
        "game": "callbreak",
        "dealer": 3,
        "actions": [[0, 11], [1, "1"], [2, "2"], [3, "1"], *cards],
    }
    assert run(lines(record))[1] == [
        {"finished": True, "legal": {}, "tricks": [13, 0, 0, 0], "scores": [11.2, -1, -2, -1]}
    ]


def test_a_bot_moves_for_the_first_seat_that_may_act(run):
    _, answers, _ = run(lines({**BRIDGE, "actions": [*AUCTION, [0, "claim"]]}, CLAIMED), "--bot", "hard")
    assert answers[0]["legal"] == {"1": ["accept", "reject"], "3": ["accept", "reject"]}
    assert [answer["move"] for answer in answers] == ["reject", None]


def test_records_are_rewritten_in_standard_notation(run):
    typed = (
        lines({**BRIDGE, "note": 1})
        .lower()
        .replace("7n", "7nt")
        .replace('"p"', '"pass"')
        .replace("ht", "h10")
    )
    assert run(typed, "--to", "jsonl")[1] == [{**BRIDGE, "options": {"scoring": "house"}}]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"])
@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
def test_files_read_alike_however_they_were_saved(run, encoding, ending):
    text = ending.join([json.dumps(CLAIMED), "", "  ", json.dumps(CLAIMED)])
    assert run(text.encode(encoding)) == (0, [SCORED, SCORED], "")


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("{", "not JSON"),
        ("[]", "must be a JSON object"),
        ("{}", '"game" is missing'),
        pytest.param("[" * 100_000, "nested too deeply", id="deep"),
        pytest.param("1" * 5000, "too many digits", id="huge number"),
        pytest.param("x" * (2 * MAX_LINE + 5), "limit of 1,000,000 characters", id="long"),
        ({"game": "canasta"}, "no game 'canasta'"),
        ({"dealer": 4}, "from 0 to 3"),
        ({"dealer": True}, "seat number"),
        ({"hands": BRIDGE["hands"][:3]}, "4 hands, not 3"),
        ({"hands": [["SA"]] * 4}, "hand 0 must hold 13 cards, not 1"),
        ({"hands": [["ZZ"]] * 4}, "'ZZ', which is not a card"),
        ({"hands": BRIDGE["hands"][:1] * 4}, "more than once: SA"),
        ({"options": {"scoring": "rubber"}}, "one of house, duplicate"),
        ({"options": {"scoring": "duplicate"}, "vulnerable": "all?"}, "none, ns, ew or both"),
        ({"actions": [[0, "1S"], [1, "1H"]]}, "action 2 (seat 1, 1H): You must bid higher than 1♠"),
        ({"actions": [[0, "9S"]]}, "action 1 (seat 0): “9S” is not a card or a call"),
        ({"actions": [["0"]]}, "action 1 must be a pair"),
    ],
)
def test_a_bad_record_names_its_line_and_cause_and_stops_no_other(run, line, reason):
    line = line if isinstance(line, str) else json.dumps({**BRIDGE, **line})
    status, [bad, good], _ = run(f"\n{line}\n{lines(CLAIMED)}")
    assert (status, good) == (1, SCORED)
    assert bad["error"].startswith("line 2: ") and reason in bad["error"]


JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=3),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from(["scoring", "x"]), inner),
    max_leaves=6,
)


@settings(derandomize=True, database=None, deadline=None, max_examples=150)
@given(st.sampled_from([*BRIDGE, "options", "vulnerable"]), JSON)
def test_any_json_value_is_refused_or_read_as_a_whole_deal(key, value):
    try:
        state = records.replay(
            *records.from_record({**BRIDGE, "options": {"scoring": "duplicate"}, key: value})
        )
    except records.BadRecord as error:
        assert str(error)
    else:
        assert [len(hand) for hand in state.dealt] == [13] * 4


def test_a_missing_file_gives_status_two_and_the_others_are_still_read(run, tmp_path):
    status, answers, err = run(lines(CLAIMED), str(tmp_path / "absent.jsonl"))
    assert (status, answers) == (2, [SCORED]) and "absent.jsonl: No such file" in err


PBN = (
    '[Board "2"]\n[Dealer "N"]\n[Vulnerable "None"]\n'
    '[Deal "N:AKQJT98765432... .AKQJT98765432.. ..AKQJT98765432. ...AKQJT98765432"]\n'
)
STATED = PBN + '[Declarer "N"]\n[Contract "7NT"]\n[Result "13"]\n'


def test_a_stated_result_finishes_the_deal(run):
    assert run(STATED, "--bot", "easy") == (0, [{**SCORED, "move": None}], "")


def test_a_stated_result_survives_conversion_to_json(run):
    _, [record], _ = run(STATED, "--to", "jsonl")
    assert run(lines(record)) == (0, [SCORED], "")


def test_warnings_and_errors_name_board_line_and_cause(run):
    status, [lesson, empty, good], _ = run(f'{PBN}[Auction "N"]\n1S What now\n\n[Board "3"]\n\n{STATED}')
    assert lesson["warning"] == "board 2, line 6: The auction stops at “What”: it is not a call"
    assert list(lesson["legal"]) == ["1"]
    assert (status, empty, good) == (1, {"error": "board 3, line 8: The cards are missing"}, SCORED)


@pytest.mark.parametrize("format", ["pbn", "lin"])
def test_conversion_keeps_faults_out_of_the_file(tmp_path, capsys, run, format):
    path = tmp_path / "mixed"
    path.write_text(lines({**BRIDGE, "game": "callbreak", "actions": []}, {}, CLAIMED))
    status = replay.run(Namespace(files=[str(path)], to=format))
    out, err = capsys.readouterr()
    assert status == 1 and f"line 1: error: Call Break deals cannot be written as {format.upper()}" in err
    assert 'line 2: error: "game" is missing' in err
    assert run(out) == (0, [SCORED], "")


def test_too_many_boards_make_a_file_unreadable_but_json_lines_have_no_limit(run, monkeypatch):
    monkeypatch.setattr("games.exchange.files.MAX_BOARDS", 1)
    status, answers, err = run(f"{STATED}\n{STATED}")
    assert (status, answers) == (2, []) and "more than 1 boards" in err
    assert run(lines(CLAIMED, CLAIMED)) == (0, [SCORED, SCORED], "")


def test_standard_input_takes_pbn():
    command = [sys.executable, "-c", "from cardsite.cli import main; main()", "replay", "-"]
    done = subprocess.run(command, cwd=ROOT, input=STATED.encode("utf-16"), capture_output=True, check=True)
    assert json.loads(done.stdout) == SCORED


def test_standard_input_is_answered_line_by_line_without_django():
    script = "import sys; sys.modules['django'] = None; from cardsite.cli import main; sys.exit(main())"
    command = [sys.executable, "-c", script, "replay", "-"]
    with subprocess.Popen(
        command, cwd=ROOT, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True
    ) as process:
        for _ in range(2):
            process.stdin.write(lines(CLAIMED))
            process.stdin.flush()
            assert json.loads(process.stdout.readline()) == SCORED
    assert process.returncode == 0
