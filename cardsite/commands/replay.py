"""`cardsite replay`: referee and convert files of deals, with no database."""

import json
import os
import sys
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Callable, Iterable, Iterator
from contextlib import nullcontext
from functools import partial
from pathlib import Path
from typing import Any

from games import registry
from games.exchange import files
from games.exchange.jsonlines import MAX_LINE
from games.protocol import LEVELS, AnyGame, MatchScore
from games.recorded import Recorded
from games.records import choice_to_json

_CHUNK = 2**18


def _offered(names_in: Callable[[AnyGame], Iterable[str]], typed: str) -> str:
    """Games are loaded only until one has it."""
    known: dict[str, None] = {}
    for game in registry.GAMES.values():
        known |= dict.fromkeys(names_in(game))
        if typed.lower() in known:
            return typed.lower()
    raise ArgumentTypeError(f"invalid choice: {typed[:40]!r} (choose from {', '.join(known)})")


def add_arguments(parser: ArgumentParser) -> None:
    parser.description = "Referee deals and print one JSON line for each, or convert them."
    parser.epilog = (
        f"A JSON record is one line of at most {MAX_LINE:,} characters. A PBN or LIN file holds at most "
        f"{files.MAX_BYTES // 2**20} MB and {files.MAX_BOARDS:,} boards."
    )
    parser.add_argument(
        "files",
        nargs="+",
        metavar="FILE",
        help="JSON lines, PBN, LIN or hand-viewer links; - is standard input",
    )
    parser.add_argument(
        "--bot",
        type=partial(_offered, lambda game: game.levels),
        metavar="LEVEL",
        help=f"add the move that this level plays: {', '.join(LEVELS)}",
    )
    parser.add_argument("--seed", type=int, default=0, metavar="N", help="the computer's seed (default 0)")
    parser.add_argument(
        "--to",
        type=partial(_offered, lambda game: (format.key for format in files.formats(game))),
        metavar="FORMAT",
        help="print the deals as jsonl instead, or in a game's own format, such as pbn or lin",
    )


def run(args: Namespace) -> int:
    """0 when all is good, 1 when a record had an error, 2 when a file cannot be read."""
    replay = _Replay(args)
    try:
        for text in replay.output():
            # As bytes, so that a converted file is UTF-8 whatever the terminal's encoding.
            sys.stdout.buffer.write(text.encode())
            sys.stdout.buffer.flush()
    except BrokenPipeError:
        # The reader has had enough, as `head` does. Python would complain again when flushing at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    return replay.status


def read_file(name: str) -> Iterator[files.Reading]:
    """The boards of a file, or of standard input for "-". Raises OSError and files.TooLarge."""
    with nullcontext(sys.stdin.buffer) if name == "-" else Path(name).open("rb") as source:
        # read1 gives what has arrived, where read would wait for a full chunk.
        yield from files.read_stream(iter(lambda: source.read1(_CHUNK), b""), name)  # type: ignore[union-attr]


class _Replay:
    def __init__(self, args: Namespace) -> None:
        self.args, self.status = args, 0

    def output(self) -> Iterator[str]:
        if self.args.to in (None, "jsonl"):
            return (json.dumps(self._line(place, reading)) + "\n" for place, reading in self._readings())
        return files.write(self._convertible(), self.args.to)

    def _readings(self) -> Iterator[tuple[str, files.Reading]]:
        for name in self.args.files:
            try:
                for reading in read_file(name):
                    self.status = max(self.status, 1 if reading.error else 0)
                    yield (
                        f"{name}, {reading.place}" if len(self.args.files) > 1 else str(reading.place),
                        reading,
                    )
            except OSError as error:
                self._complain(name, error.strerror or error, status=2)
            except files.TooLarge as error:
                self._complain(name, error, status=2)

    def _line(self, place: str, reading: files.Reading) -> dict[str, Any]:
        if reading.deal is None:
            return {"error": f"{place}: {reading.error}"}
        if self.args.bot and self.args.bot not in reading.deal.game.levels:
            self.status = max(self.status, 1)
            return {"error": f"{place}: {reading.deal.game.key} has no level {self.args.bot}"}
        line = reading.deal.to_json() if self.args.to else _answer(reading.deal, self.args)
        if reading.warnings:
            line["warning"] = f"{place}: {'; '.join(map(str, reading.warnings))}"
        return line

    def _convertible(self) -> Iterator[Recorded]:
        """Faults go to standard error, so that the output stays a valid file."""
        for place, reading in self._readings():
            if reading.deal is None:
                self._complain(place, f"error: {reading.error}", status=1)
                continue
            for warning in reading.warnings:
                self._complain(place, f"warning: {warning}", status=0)
            try:
                files.format_for(reading.deal.game, self.args.to)
            except files.Unwritable as error:
                self._complain(place, f"error: {error}", status=1)
            else:
                yield reading.deal

    def _complain(self, subject: str, reason: object, status: int) -> None:
        print(f"cardsite replay: {subject}: {reason}", file=sys.stderr)
        self.status = max(self.status, status)


def _answer(deal: Recorded, args: Namespace) -> dict[str, Any]:
    game, scores = deal.game, deal.outcome.scores
    legal = game.legal(deal.state) if scores is None else {}
    answer = {
        "finished": not legal,
        "legal": {str(seat): list(tokens) for seat, tokens in legal.items()},
        "scores": None if scores is None else [game.points(units) for units in scores],
        **deal.outcome.facts,
    }
    choices = {seat: game.choices(game.view(deal.state, seat)) for seat in legal}
    if not all(choice.complete for own in choices.values() for choice in own):
        answer["choices"] = {str(seat): list(map(choice_to_json, own)) for seat, own in choices.items()}
    if args.bot:
        alone = MatchScore.endless(len(deal.setup.hands))
        seat = next(iter(legal), None)
        view = None if seat is None else game.computer_view(deal.state, seat)
        answer["move"] = None if view is None else game.choose(view, args.bot, args.seed, alone)
    return answer
