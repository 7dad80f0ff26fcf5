"""What a club publishes with a board, for the formats that have a place for it."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any


@dataclass(frozen=True)
class ScoreLine:
    """One table's result on the board. Each tuple is by side."""

    round: int
    table: int
    numbers: tuple[int | None, ...]
    """The entrants' own, as the ranking gives them."""
    names: tuple[str, ...]
    facts: Mapping[str, Any]
    lead: str
    results: tuple[int | float, ...] | None
    """None if the board has no result at this table, though it may have awards."""
    awards: tuple[float, ...] | None


@dataclass(frozen=True)
class RankingLine:
    place: int | None
    number: int | None
    name: str
    score: float
    side: int | None
    """Set where each side of the table is ranked apart."""


@dataclass(frozen=True)
class Published:
    scored_by: str
    """The key of one of the game's comparisons, or "teams"."""
    top: int | None
    lines: tuple[ScoreLine, ...]
    summary: Mapping[str, Any] | None = None
    """The analyst's, of the deal before any move."""
    ranking: tuple[RankingLine, ...] = ()
    """Of the whole event. It goes with the first board alone."""
