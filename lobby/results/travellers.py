"""Boards as they are published: the hands, what could be made, and what every table did."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

from django.core.paginator import Page, Paginator

from games.protocol import Setup
from lobby.results import solving
from lobby.results.solving import Solution
from lobby.tournaments import reports
from lobby.tournaments.models import Tournament

LINES_A_PAGE = 500


@dataclass(frozen=True)
class Board:
    number: int
    setup: Setup
    solution: Solution
    lines: Sequence[reports.Line] = ()
    """The first side's best result first. Teams' tables stay in order, so that a match's two are together."""


def hand_records(tournament: Tournament, numbers: Collection[int]) -> list[Board]:
    setups = reports.hands(tournament, numbers)
    solved = solving.solutions(tournament.rules, setups)
    return [Board(number, setup, solved[number]) for number, setup in sorted(setups.items())]


def travellers(tournament: Tournament, numbers: Collection[int]) -> list[Board]:
    """Those of these boards that are open."""
    found = reports.boards(tournament, numbers)
    solved = solving.solutions(tournament.rules, {each.number: each.setup for each in found})
    return [
        Board(
            each.number,
            each.setup,
            solved[each.number],
            each.lines if tournament.by_teams else sorted(each.lines, key=_best_first),
        )
        for each in found
    ]


def _best_first(line: reports.Line) -> tuple[bool, float]:
    return line.results is None, -line.results[0] if line.results else 0


def page_of_boards(tournament: Tournament, asked: str | int | None) -> "Page[int]":
    """A club's travellers all fit on one page. A field of hundreds gets a board or two on each."""
    return Paginator(reports.open_boards(tournament), max(1, LINES_A_PAGE // tables_of(tournament))).get_page(
        asked
    )


def tables_of(tournament: Tournament) -> int:
    return max(1, tournament.meetings.filter(round=tournament.round).count())
