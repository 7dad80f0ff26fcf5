"""Set boards: deals that are fixed before the tables that play them exist."""

from collections.abc import Iterable, Sequence
from random import SystemRandom
from typing import Any

from games.protocol import Action, AnyGame, Options, Setup, keeping_seats
from lobby.tables.models import BoardSet, Deal

Board = tuple[int, Setup]
"""A board's number, and its cards."""


def columns(setup: Setup) -> dict[str, Any]:
    return {
        "dealer": setup.dealer,
        "hands": setup.hands,
        "options": dict(setup.options),
        "extras": dict(setup.extras),
    }


def store(boards: Iterable[Board], given: Sequence[Action] = ()) -> BoardSet:
    """The first board starts after the `given` actions."""
    rows = [[number, columns(setup)] for number, setup in boards]
    if given:
        rows[0].append(given)
    return BoardSet.objects.create(boards=rows)


def given(boards: BoardSet) -> list[Action]:
    return [(seat, token) for actions in boards.boards[0][2:] for seat, token in actions]


def shuffled(game: AnyGame, options: Options, numbers: range) -> BoardSet:
    setups: list[Setup] = []
    for number in numbers:
        setup = game.deal(number, options, setups[-1] if setups else None, SystemRandom())
        setups.append(keeping_seats(setup, options))
    return store(zip(numbers, setups, strict=True))


def nth(boards: BoardSet, place: int) -> Board:
    """Counted from 1."""
    number, stored = boards.boards[place - 1][:2]
    return number, Deal(**stored).setup
