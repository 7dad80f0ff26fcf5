"""Seeded deals of Bridge with their double-dummy tables, stored because each takes half a second to solve.

A set is a file here. Line n is the table of the deal that `hands` shuffles for it: twenty hexadecimal
digits, the tricks of North, East, South and West in clubs, then diamonds, hearts, spades and no trump.
"""

from pathlib import Path
from random import Random
from typing import NamedTuple

from games.bridge import solver
from games.bridge.auction import STRAINS
from games.bridge.scoring import board_vulnerability
from games.kit.cards import Hand, shuffled_hands

FOLDER = Path(__file__).parent


class Board(NamedTuple):
    dealer: int
    vulnerable: str
    hands: tuple[Hand, ...]
    makeable: dict[str, list[int]]


def hands(name: str, number: int) -> tuple[Hand, ...]:
    return shuffled_hands(Random(f"{name} {number}"))


def solve(name: str, number: int) -> str:
    table = solver.makeable(hands(name, number))
    return "".join(f"{tricks:x}" for strain in STRAINS for tricks in table[strain])


def boards(name: str) -> list[Board]:
    return [
        Board(
            number % 4,
            board_vulnerability(number + 1),
            hands(name, number),
            {strain: [int(digit, 16) for digit in line[4 * at :][:4]] for at, strain in enumerate(STRAINS)},
        )
        for number, line in enumerate((FOLDER / f"{name}.txt").read_text().split())
    ]
