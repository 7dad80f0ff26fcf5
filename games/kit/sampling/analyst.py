"""For the review: what the hard computer would have done, knowing only what each seat knew."""

from abc import abstractmethod
from collections.abc import Sequence
from math import ceil
from typing import Any

from games.analysis import Analyst, State
from games.kit.sampling.race import Prospect

MOVES_IN_A_PART = 4
CLEARLY = 2
"""Standard errors. A smaller loss could be the luck of the samples."""


class SecondOpinion(Analyst[State]):
    """A choice's value is what it gives up against hard's."""

    costly: float
    """The least loss that is marked."""
    decimals = 1

    @abstractmethod
    def prospects(self, state: State, token: str) -> Sequence[Prospect]:
        """Hard's choice first, and `token` among them. None at all for a move that is not judged."""

    def choices(self, state: State) -> Sequence[str]:
        """If given, they are listed in this order, and judged even where an unfinished record stops."""
        return ()

    def parts(self, states: Sequence[State]) -> int:
        return max(1, ceil(self._moves(states) / MOVES_IN_A_PART))

    def study(self, states: Sequence[State], tokens: Sequence[str], part: int) -> dict[str, Any]:
        positions, made = (
            range(self._moves(states))[MOVES_IN_A_PART * part :][:MOVES_IN_A_PART],
            (*tokens, ""),
        )
        return {str(at): verdict for at in positions if (verdict := self._verdict(states[at], made[at]))}

    def _moves(self, states: Sequence[State]) -> int:
        return len(states) if self.choices(states[-1]) else len(states) - 1

    def _verdict(self, state: State, token: str) -> dict[str, Any] | None:
        if not (found := self.prospects(state, token)):
            return None
        judged = {choice: each for each in found for choice in (each.token, *each.equals)}
        values = {
            choice: round(-max(0, judged[choice].behind), self.decimals) + 0.0
            for choice in self.choices(state) or judged
            if choice in judged
        }
        made = judged.get(token)
        marked = made and -values[token] >= self.costly and made.behind > CLEARLY * made.error
        return {
            "values": values,
            "cost": -values[token] if marked else 0,
            "pick": token if made is found[0] else found[0].token,
        }
