import json
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from games.exchange import files
from tests.games.boards import DEAL, LIN, MD, PBN, TOKENS, clean, only, tokens
from tests.games.deals import BRIDGE, CALLBREAK

JSON = json.dumps(clean(PBN).to_json(), ensure_ascii=False) + "\n"
LINK = f"https://www.bridgebase.com/tools/handviewer.html?lin={LIN}"
SAMPLES = {"pbn": PBN, "lin": LIN, "jsonl": JSON, "link": LINK}
each_format = pytest.mark.parametrize("text", SAMPLES.values(), ids=SAMPLES)


@each_format
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "latin-1", "utf-16", "utf-16-le", "utf-16-be"])
def test_a_file_reads_alike_however_it_was_saved(text, encoding):
    for ending in ("\n", "\r\n", "\r", "\r\r\n", " \n\n"):
        deal = clean(f"\n{text}".replace("\n", ending).encode(encoding))
        assert (tokens(deal), deal.names[0], deal.alerts) == (TOKENS, "Zoë", {2: "weak"})
        assert deal.outcome.scores == (480, 0, 480, 0)


@pytest.mark.parametrize("text", [PBN, LIN, LINK], ids=["pbn", "lin", "link"])
@pytest.mark.parametrize("case", [str.upper, str.lower])
def test_letter_case_does_not_matter(text, case):
    assert tokens(clean(case(text))) == TOKENS


def test_content_decides_the_format_before_the_name():
    assert tokens(only(LIN, "DEAL.PBN").deal) == TOKENS
    assert "not JSON" in str(only("hello", "DEALS.JSONL").error)
    assert "No deals were found" in str(only("hello", "DEALS.PBN").error)


@pytest.mark.parametrize("name", ["", "a.pbn", "a.lin", "a.jsonl"])
def test_an_empty_file_is_an_error(name):
    assert "No deals were found" in str(only(b"", name).error)


def test_json_numbers_may_have_a_decimal_point():
    assert clean(re.sub(r'(?<=": )([0-9]+)', r"\1.0", JSON)) == clean(JSON)


@each_format
def test_progress_rises_to_the_end(text):
    readings = list(files.read("\n".join([text] * 4)))
    assert [reading.ordinal for reading in readings] == [1, 2, 3, 4]
    assert [reading.progress for reading in readings] == pytest.approx([0.25, 0.5, 0.75, 1], abs=0.01)


@each_format
def test_too_many_boards_are_refused_by_the_call_itself(text, monkeypatch):
    monkeypatch.setattr(files, "MAX_BOARDS", 3)
    assert len(list(files.read("\n".join([text] * 3)))) == 3
    with pytest.raises(files.TooLarge, match="more than 3 boards"):
        files.read("\n".join([text] * 4))


def test_the_limits_are_twenty_megabytes_and_twenty_thousand_boards():
    with pytest.raises(files.TooLarge, match="20 MB"):
        files.read(b" " * (20 * 2**20 + 1))
    with pytest.raises(files.TooLarge, match="20 MB"):
        list(files.read_stream([DEAL.encode(), *[b" " * 2**20] * 20]))
    with pytest.raises(files.TooLarge, match="20,000 boards"):
        files.read(MD * 20_001)


def test_a_stream_may_be_cut_anywhere():
    data = (JSON * 2).encode("utf-16")
    readings = files.read_stream(data[at : at + 3] for at in range(0, len(data), 3))
    assert [reading.deal for reading in readings] == [clean(JSON)] * 2


def test_json_text_that_cannot_be_stored_is_replaced():
    assert clean(JSON.replace("Zoë", r"a\u0000\ud800")).names[0] == "a\ufffd\ufffd"


def test_each_game_offers_its_own_formats():
    assert [format.extension for format in files.formats(BRIDGE)] == ["jsonl", "pbn", "lin"]
    assert [format.key for format in files.formats(CALLBREAK)] == ["jsonl"]


def survives(data):
    for reading in files.read(data):
        assert (reading.deal is None) != (reading.error is None)
        assert all(str(cause).encode() for cause in (reading.place, reading.error, *reading.warnings))
        assert reading.line >= 1 and 0 <= reading.progress <= 1
        if deal := reading.deal:
            for format in files.formats(deal.game):
                again = only("".join(files.write([deal], format)).encode()).deal
                assert (again.setup.dealer, again.outcome.scores) == (deal.setup.dealer, deal.outcome.scores)


SCRAPS = [
    *'{}[]";%|,#*+-=!?\\\n\0',
    "\n\n",
    "AP",
    "X ",
    "13",
    "nt|",
    "ub||",
    "md|0",
    "qx|a,b|",
    "(",
    "mc|",
    "md|",
    "qx|c2|",
    "rs|3NW=|",
    '[Play "S"]',
]
EDITS = st.lists(
    st.tuples(st.integers(0, 900), st.integers(0, 12), st.sampled_from(SCRAPS) | st.text(max_size=2)),
    max_size=4,
)


def mutated(text, edits):
    for at, length, scrap in edits:
        at %= len(text) + 1
        text = text[:at] + scrap + text[at + length :]
    return text


@settings(derandomize=True, database=None, deadline=None, max_examples=100)
@given(st.sampled_from([b"", b"md|", b'[Deal "', b'{"game":', b"\xff\xfe", b"?lin="]), st.binary())
def test_any_bytes_give_deals_or_clear_errors(start, data):
    survives(start + data)


@settings(derandomize=True, database=None, deadline=None, max_examples=200)
@given(st.sampled_from(list(SAMPLES.values())), EDITS)
def test_a_damaged_file_gives_deals_or_clear_errors(text, edits):
    survives(mutated(text, edits))


def test_json_lines_are_recognised_without_asking_any_game_for_its_readers(monkeypatch):
    monkeypatch.setattr(type(files.registry.get("bridge")), "readers", None)
    [reading] = files.read('{"game": "callbreak", "hands": []}')
    assert '"dealer" is missing' in str(reading.error)


@each_format
@pytest.mark.parametrize(
    "name", ["Åse Sørensen", "Þórður Guðjónsson", "O’Brien – Š€", "आशा श्रेष्ठ", "♠AK5 ♥Q72"]
)
def test_names_survive_every_encoding_that_can_write_them(text, name):
    for encoding in ("utf-8", "cp1252", "utf-16", "utf-16-le", "utf-16-be", "utf-32"):
        if encoding != "cp1252" or (name[0].isalpha() and name < "\u0900"):
            assert clean(text.replace("Zoë", name).encode(encoding)).names[0] == name


@each_format
@pytest.mark.parametrize("other", ["utf-8", "utf-8-sig"])
def test_a_file_that_mixes_two_encodings_gives_its_boards(text, other):
    data = f"{text}\n".encode("cp1252") + f"{text}\n".encode(other)
    for readings in (files.read(data), files.read_stream([data])):
        assert [tokens(reading.deal) for reading in readings] == [TOKENS] * 2


def test_a_line_between_a_terminals_colour_codes_is_read():
    for pad in ("", " "):
        assert tokens(clean(f"\x1b[32m\n{LIN}\x1b[0m{pad}".encode())) == TOKENS


def test_a_stream_of_utf8_is_answered_before_more_is_asked_for_wherever_it_is_cut():
    data = (JSON.replace("Zoë", "आशा").replace("\n", "\r\n") * 2 + "{}").encode()
    chunks = iter(data[at : at + 1] for at in range(len(data)))
    readings = files.read_stream(chunks)
    assert next(readings).deal.names[0] == "आशा" and next(chunks) == b"{"
    assert [reading.line for reading in readings] == [2, 3]


@pytest.mark.parametrize("indent", [None, 2])
def test_a_json_array_reads_like_json_lines(indent):
    text = json.dumps([json.loads(JSON), {"game": "bridge"}, 7, json.loads(JSON)], indent=indent)
    for readings in (files.read(text), files.read_stream(text.encode().splitlines(keepends=True))):
        first, bad, number, last = readings
        assert first.deal == last.deal == clean(JSON)
        assert '"dealer" is missing' in str(bad.error) and "must be a JSON object" in str(number.error)
        assert (
            bad.line
            == text.count("\n", 0, text.rindex("{", 0, text.rindex("7,\n" if indent else "7, {"))) + 1
        )


def test_a_broken_json_array_keeps_the_records_before_the_break():
    good, bad = files.read(f"[{JSON},{JSON[:90]}")
    assert good.deal == clean(JSON) and bad.line == 2 and "rest of the file was not read" in str(bad.error)


NUMBERED = "".join(f"{card:02}" for card in range(1, 40)).encode()
SIGNED = b"\x06AKQJT\x03AKQ\x04432\x0532" * 4
FOREIGN = {
    "DUP": (NUMBERED + SIGNED + b"YN1  1 2  ") * 2,
    "BRI": (NUMBERED + b" " * 32 + b"\0" * 18) * 2,
    "DGE": (SIGNED + b"\0" * 60) * 2,
    "DLM": b"[Document]\r\nHeadline=Club\r\nFrom board=1\r\nBoard 01=abcdefghijklmnopabcdefghij018\r\n",
    "RBN": b"% RBN\nT Final\nB 1\nH W:873.A6.KT864.KQ8:96.T54.97.AJ9643:T542.K93.AQ53.52:\n",
    "USEBIO": b'<?xml version="1.0"?>\n<!DOCTYPE USEBIO SYSTEM "http://example.org/a.dtd">\n<USEBIO>\n</USEBIO>',
}


@pytest.mark.parametrize("format", FOREIGN)
def test_a_format_that_is_not_read_is_named_once(format):
    data = FOREIGN[format]
    by_line = files.read_stream(data.splitlines(keepends=True))
    for [reading] in (files.read(data), by_line, files.read(b"?\nwww.example.org\n?", f"a.{format}")):
        assert f"a {format} file" in str(reading.error) and "as PBN" in str(reading.error)
    assert tokens(only(PBN, f"a.{format}").deal) == TOKENS


@each_format
def test_names_follow_the_rules_for_typed_ones(text):
    assert clean(text.replace("Zoë", "\u202eZoe\u0308 \u2066 \u200bK")).names[0] == "Zoë K"
    assert not any(clean(text.replace("Zoë", "\u3164\u202e")).names)
    assert clean(text.replace("Zoë", "र्\u200dया").replace("weak", "we\u202eak")).alerts == {2: "weak"}
