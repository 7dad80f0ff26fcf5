"""A board as a file tells it, before the rules have been applied, and the spellings that files share."""

import re
from dataclasses import dataclass, field
from typing import Literal

from games.bridge.auction import BIDS, DOUBLE, PASS, REDOUBLE
from games.bridge.scoring import DUPLICATE
from games.text import Text, phrase

SEAT_LETTERS = "NESW"
ALL_PASS = "AP"
NO_CARD = "-"
MAX_MOVES = 400
"""Readers keep no more calls, or cards, than this. The longest legal auction has 319."""
MAX_WARNINGS = 5
CALL_SPELLINGS = {
    **{bid: bid for bid in BIDS},
    **{f"{level}NT": f"{level}N" for level in range(1, 8)},
    **dict.fromkeys(("P", "PASS"), PASS),
    **dict.fromkeys(("X", "D", "DBL", "DOUBLE"), DOUBLE),
    **dict.fromkeys(("XX", "R", "RDBL", "REDBL", "REDOUBLE"), REDOUBLE),
    ALL_PASS: ALL_PASS,
}
_SEATS = {
    spelling: seat
    for seat, name in enumerate(("NORTH", "EAST", "SOUTH", "WEST"))
    for spelling in (name, name[0])
}
_VULNERABLE = {
    **dict.fromkeys(("NONE", "LOVE", "NIL", "NEITHER", "O", "0", ""), "none"),
    **dict.fromkeys(("NS", "N", "S"), "ns"),
    **dict.fromkeys(("EW", "E", "W"), "ew"),
    **dict.fromkeys(("ALL", "BOTH", "B"), "both"),
}
_SIGNS = str.maketrans("♠♥♦♣", "SHDC")


@dataclass(slots=True)
class Move:
    """A call or a card as written, which may be neither."""

    word: str
    at: int
    note: str | None = None
    """Empty for an alert with no explanation."""


@dataclass
class Draft:
    """Every `at` is an offset in the file's text."""

    at: int
    end: int = 0
    number: int | None = None
    hands: list[list[str]] | None = None
    """From North."""
    hands_at: int = 0
    dealer: int = 0
    vulnerable: str = "none"
    scoring: str = DUPLICATE
    names: tuple[str, ...] = ()
    about: dict[str, str] = field(default_factory=dict)
    calls: list[Move] = field(default_factory=list)
    cards: list[list[Move]] = field(default_factory=list)
    """In groups whose own order does not matter: a trick to a group in PBN, a card to a group in LIN."""
    contract: str | None = None
    """A token such as "4SX", or "P"."""
    declarer: int | None = None
    result: tuple[Literal["declarer", "over", "NS", "EW"], int] | None = None
    """Whose tricks are counted, and how many. "over" counts from the contract."""
    result_at: int = 0
    error: Text | None = None
    warnings: list[tuple[int, Text]] = field(default_factory=list)

    def warn(self, at: int, cause: Text) -> None:
        if len(self.warnings) < MAX_WARNINGS:
            self.warnings.append((at, cause))

    def ignore(self, at: int, name: str, value: str) -> None:
        cause = phrase("%(name)s “%(value)s” cannot be read and was ignored", name=name, value=value[:40])
        self.warn(at, cause)

    def refuse_cards(self, written: str) -> None:
        self.error = phrase("The cards cannot be read at “%(text)s”", text=written[:40])


def standard(written: str) -> str:
    """In capitals, with suits as letters and the ten as T."""
    return written.upper().translate(_SIGNS).replace("10", "T")


def seat_of(written: str) -> int | None:
    return _SEATS.get(written.strip().upper())


def vulnerability_of(written: str) -> str | None:
    return _VULNERABLE.get(re.sub(r"[-/\s]", "", written).upper())


def contract_of(written: str) -> str | None:
    word = standard("".join(written.split()))
    if word in ("P", "PASS", "PASSED", "PASSEDOUT", "ALLPASS", ALL_PASS):
        return PASS
    found = re.fullmatch("([1-7])(NT|[CDHSN])(X{0,2})", word.replace("*", "X"))
    return found[1] + found[2][0] + found[3] if found else None


def number_in(written: str) -> int | None:
    found = re.search("[0-9]+", written)
    return (int(found[0]) or None) if found and len(found[0]) < 10 else None
