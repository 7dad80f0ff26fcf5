"""A person's result on a deal, beside what computers did with the same cards."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from games.protocol import AnyGame
from games.text import Text
from lobby.review import computer_plays
from lobby.review.computer_plays import Wanted
from lobby.review.models import ComputerPlay
from lobby.tables.models import Deal, Table
from lobby.tables.seats.practice import as_set_board


@dataclass(frozen=True)
class Result:
    units: int
    points: float
    headline: Text | None = None

    @classmethod
    def of(cls, game: AnyGame, seat: int, scores: Sequence[int], facts: Mapping[str, Any]) -> "Result":
        units = game.result(scores, seat)
        return cls(units, game.points(units), game.headline(facts) if game.headline else None)


@dataclass(frozen=True)
class Compared:
    number: int
    board: int
    """The number that the deal goes by."""
    mine: Result
    theirs: Result | None
    swing: float | None
    pending: bool
    """With no result of the computers' and nothing pending, they failed."""

    @classmethod
    def of(cls, game: AnyGame, seat: int, number: int, deal: Deal, play: ComputerPlay | None) -> "Compared":
        mine, board = Result.of(game, seat, deal.scores or (), deal.facts), deal.board or number
        if play is None or play.scores is None:
            return cls(number, board, mine, None, None, play is None or play.due_at is not None)
        theirs = Result.of(game, seat, play.scores, play.facts)
        measure = (game.fair_score and game.fair_score.swing) or game.points
        return cls(number, board, mine, theirs, measure(mine.units - theirs.units), False)


def lone_seat(table: Table) -> int | None:
    """Of the one person at a table that has a fair score."""
    people = [seat.number for seat in table.seats.all() if not seat.computer]
    return people[0] if len(people) == 1 and table.rules.fair_score and not table.event else None


def compared(table: Table, seat: int, *, ask: bool) -> list[Compared]:
    """The finished deals. To `ask` has the computers play any that they have not, the current one too."""
    game, others = table.rules, table.options["bots"]
    assert game.fair_score
    deals = [
        deal for deal in table.deals.all() if deal.scores is None or not game.course.thrown_in(deal.scores)
    ]
    wanted = [
        Wanted(game, as_set_board(game, deal.setup), seat, game.fair_score.level or others, others)
        for deal in deals
    ]
    plays = computer_plays.find_or_queue(wanted) if ask else computer_plays.find_all(wanted)
    return [
        Compared.of(game, seat, number, deal, play)
        for number, (deal, play) in enumerate(zip(deals, plays, strict=True), 1)
        if deal.scores is not None
    ]


def total(lines: Sequence[Compared]) -> float | None:
    swings = [line.swing for line in lines if line.swing is not None]
    return round(sum(swings), 1) if swings and len(swings) == len(lines) else None
