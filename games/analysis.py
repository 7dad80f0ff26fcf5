"""Studying a deal after it is over, in short parts, so that the work can show progress and resume."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from games.text import Text

State = TypeVar("State")
SUMMARY = "summary"


@dataclass(frozen=True)
class Verdict:
    """On one action, and the others that could have been chosen."""

    values: Mapping[str, float]
    """What each token is worth to the one who chooses, in the game's own measure."""
    cost: float
    """How much the action gave away; 0 unless it deserves a mark."""
    pick: str | None = None
    """The analyst's own choice, where it has just one."""
    points: float | None = None
    """The cost in the game's points, where `cost` is in something else."""

    @property
    def matters(self) -> bool:
        """Whether the choices differed in worth."""
        return len(set(self.values.values())) > 1

    @property
    def best(self) -> tuple[str, ...]:
        if self.pick:
            return (self.pick,)
        most = max(self.values.values())
        return tuple(token for token, value in self.values.items() if value == most)


class Analyst(ABC, Generic[State]):
    """`states` has the state before each action, and the last one too."""

    version: int
    """Raise it when the findings change, and stored ones are made again."""

    @abstractmethod
    def parts(self, states: Sequence[State]) -> int: ...

    @abstractmethod
    def study(self, states: Sequence[State], tokens: Sequence[str], part: int) -> dict[str, Any]:
        """JSON findings: a Verdict's fields under its action's position, and anything under SUMMARY."""

    def remark(self, state: State, token: str) -> Text | None:
        """What a legal move does, in a player's words, from what its seat could see."""
        return None
