"""A board as a file tells it, before the rules have been applied, and the spellings that files share."""

import re
from dataclasses import dataclass, field
from typing import Literal

from games.bridge.auction import BIDS, DOUBLE, PASS, REDOUBLE
from games.bridge.scoring import DUPLICATE
from games.kit.cards import RANK
from games.text import Text, phrase

SEAT_LETTERS = "NESW"
ALL_PASS = "AP"
NO_CARD = "-"
MAX_MOVES = 400
"""Readers keep no more calls, or cards, than this. The longest legal auction has 319."""
MAX_WARNINGS = 5
MAX_COMMENTS, MAX_COMMENTARY = 1000, 50_000
"""For one board: its comments, and their characters in all."""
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
    comments: list[str] = field(default_factory=list)
    """Those that follow it."""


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
    given: set[str] = field(default_factory=set)
    """Which of "dealer" and "vulnerable" the board itself states."""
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
    listed: int | None = None
    """A vugraph's own result, counted from the contract, where the board also has a claim."""
    comments: list[tuple[int, str]] = field(default_factory=list)
    """Those that follow no move, each with the number of actions before it."""
    commented: tuple[int, int] = (0, 0)
    """The comments offered so far, and their characters."""
    error: Text | None = None
    warnings: list[tuple[int, Text]] = field(default_factory=list)

    def warn(self, at: int, cause: Text) -> None:
        if len(self.warnings) < MAX_WARNINGS:
            self.warnings.append((at, cause))

    def lose(self, at: int, cause: Text) -> None:
        """Warn that moves are left out, however many warnings came before."""
        self.warnings.append((at, cause))

    def comment(self, at: int, text: str, after: Move | int) -> None:
        """`after` is the move that it follows, or the number of actions before it."""
        count, length = self.commented
        if not text or count > MAX_COMMENTS or length > MAX_COMMENTARY:
            return
        self.commented = (count + 1, length + len(text))
        if count == MAX_COMMENTS or length + len(text) > MAX_COMMENTARY:
            self.warn(at, phrase("The commentary is too long, and its end was left out"))
            text = text[: MAX_COMMENTARY - length] if count < MAX_COMMENTS else ""
        if text and isinstance(after, Move):
            after.comments.append(text)
        elif text and isinstance(after, int):
            self.comments.append((after, text))

    @property
    def moves(self) -> list[Move]:
        return [*self.calls, *(move for group in self.cards for move in group)]

    @property
    def last_move(self) -> Move | None:
        return self.cards[-1][-1] if self.cards else self.calls[-1] if self.calls else None

    def repeat(self, before: "Draft") -> None:
        """A board with no cards that has the number of the one before is that deal at another table."""
        events = {self.about.get("event"), before.about.get("event")} - {None, ""}
        played = self.calls or self.cards or self.contract or self.about.get("room")
        if self.error or any(self.hands or ()) or len(events) > 1 or not played:
            return
        if self.number is not None and self.number == before.number and not before.error:
            self.hands = before.hands
            self.dealer = self.dealer if "dealer" in self.given else before.dealer
            self.vulnerable = self.vulnerable if "vulnerable" in self.given else before.vulnerable

    def ignore(self, at: int, name: str, value: str) -> None:
        cause = phrase("%(name)s “%(value)s” cannot be read and was ignored", name=name, value=value[:40])
        self.warn(at, cause)

    def refuse_cards(self, written: str) -> None:
        self.error = phrase("The cards cannot be read at “%(text)s”", text=written[:40])


def standard(written: str) -> str:
    """In capitals, with suits as letters and the ten as T."""
    return written.upper().translate(_SIGNS).replace("10", "T")


def is_move(written: str) -> bool:
    word = standard(written)
    return word in CALL_SPELLINGS or word in RANK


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
