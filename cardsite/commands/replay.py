"""`cardsite replay`: referee deal records, with no database."""

import codecs
import io
import json
import os
import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from contextlib import nullcontext
from pathlib import Path
from typing import IO, Any

from games import records
from games.protocol import LEVELS, Standing
from games.records import BadRecord

MAX_LINE = 1_000_000
"""Characters. The longest possible deal takes under 5,000."""

# UTF-32's little-endian mark begins with UTF-16's, so it is tried first.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (b"{\0", "utf-16-le"),
    (b"\0{", "utf-16-be"),
)
_OTHER_FORMATS = {"pbn": ("[Event ", "[Board ", "% PBN"), "lin": ("pn|", "md|", "qx|", "vg|", "st|")}
_BLANK = " \t\r\n\ufeff\x1a\xa0"


class _Unsupported(Exception):
    def __init__(self, name: str) -> None:
        super().__init__(f"{name.upper()} is not supported; use JSON lines")


def add_arguments(parser: ArgumentParser) -> None:
    parser.description = "Referee deal records and print one JSON line for each."
    parser.epilog = f"A record is one line of at most {MAX_LINE:,} characters."
    parser.add_argument("files", nargs="+", metavar="FILE", help="JSON lines; - is standard input")
    parser.add_argument("--bot", type=str.lower, choices=LEVELS, help="add the move that this level plays")
    parser.add_argument("--seed", type=int, default=0, metavar="N", help="the computer's seed (default 0)")
    parser.add_argument(
        "--to",
        type=str.lower,
        choices=("jsonl", *_OTHER_FORMATS),
        help="print the deals in standard notation instead (only jsonl is supported)",
    )


def run(args: Namespace) -> int:
    """0 when all is good, 1 when a record had an error, 2 when a file or a format cannot be handled."""
    if args.to in _OTHER_FORMATS:
        return _complain(f"--to {args.to}", _Unsupported(args.to))
    status = 0
    for name in args.files:
        try:
            status = max(status, _replay_file(name, args))
        except BrokenPipeError:
            # The reader has had enough, as `head` does. Python would complain again when flushing at exit.
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
            return status
        except OSError as error:
            status = _complain(name, error.strerror or error)
        except (_Unsupported, UnicodeError) as error:
            status = _complain(name, error)
    return status


def _complain(subject: str, reason: object) -> int:
    print(f"cardsite replay: {subject}: {reason}", file=sys.stderr)
    return 2


def _replay_file(name: str, args: Namespace) -> int:
    status, first = 0, True
    with nullcontext(sys.stdin.buffer) if name == "-" else Path(name).open("rb") as source:
        for number, line in enumerate(_lines(source), 1):
            if len(line) <= MAX_LINE and not (line := line.strip(_BLANK)):
                continue
            if first:
                _refuse_other_formats(name, line)
                first = False
            try:
                print(json.dumps(_answer(_decode(line), args)), flush=True)
            except BadRecord as error:
                place = f"{name}, line {number}" if len(args.files) > 1 else f"line {number}"
                print(json.dumps({"error": f"{place}: {error}"}), flush=True)
                status = 1
    return status


def _lines(source: IO[bytes]) -> Iterator[str]:
    """Each line as soon as it has arrived. An overlong one is cut just past the limit."""
    buffered = source if isinstance(source, io.BufferedReader) else io.BufferedReader(source)  # type: ignore[type-var]
    start = buffered.peek(4)
    encoding = next((name for mark, name in _MARKS if start.startswith(mark)), "utf-8")
    text = io.TextIOWrapper(buffered, encoding, errors="replace")
    try:
        while line := text.readline(MAX_LINE + 1):
            yield line.removesuffix("\n")
            while line and not line.endswith("\n"):
                line = text.readline(MAX_LINE)
    finally:
        # The stream is the caller's to close.
        if not buffered.closed:
            text.detach()


def _refuse_other_formats(name: str, first_line: str) -> None:
    for kind, openings in _OTHER_FORMATS.items():
        if first_line.startswith(openings) or (name.lower().endswith(f".{kind}") and first_line[0] != "{"):
            raise _Unsupported(kind)


def _decode(line: str) -> object:
    if len(line) > MAX_LINE:
        raise BadRecord(f"longer than the limit of {MAX_LINE:,} characters")
    try:
        return json.loads(line)
    except json.JSONDecodeError as error:
        raise BadRecord(
            f"not JSON ({error.msg}: column {error.colno}); each record must be one object on one line"
        ) from error
    except RecursionError as error:
        raise BadRecord("the JSON is nested too deeply") from error
    except ValueError as error:
        raise BadRecord("a number has too many digits") from error


def _answer(record: object, args: Namespace) -> dict[str, Any]:
    game, setup, actions = records.from_record(record)
    state = records.replay(game, setup, actions)
    if args.to:
        return records.to_record(game, setup, actions)
    legal, scores = game.legal(state), game.scores(state)
    answer = {
        "finished": not legal,
        "legal": {str(seat): list(tokens) for seat, tokens in legal.items()},
        "scores": None if scores is None else [game.points(units) for units in scores],
        **game.facts(state),
    }
    if args.bot:
        alone = Standing(totals=(0,) * len(setup.hands), deals_left=0)
        seat = next(iter(legal), None)
        answer["move"] = (
            None if seat is None else game.choose(game.view(state, seat), args.bot, args.seed, alone)
        )
    return answer
