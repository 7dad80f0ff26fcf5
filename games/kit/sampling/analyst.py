"""For the review: what the hard computer would have done, knowing only what each seat knew."""

from abc import abstractmethod
from collections.abc import Sequence
from typing import Any

from games.analysis import Analyst, State
from games.kit.sampling.search import Prospect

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

    def parts(self, states: Sequence[State]) -> int:
        return max(1, -(-(len(states) - 1) // MOVES_IN_A_PART))

    def study(self, states: Sequence[State], tokens: Sequence[str], part: int) -> dict[str, Any]:
        moves = list(enumerate(zip(states, tokens, strict=False)))[MOVES_IN_A_PART * part :][:MOVES_IN_A_PART]
        searched = ((at, token, self.prospects(state, token)) for at, (state, token) in moves)
        return {str(at): self.verdict(found, token) for at, token, found in searched if found}

    def verdict(self, found: Sequence[Prospect], token: str) -> dict[str, Any]:
        choices = {choice: each for each in found for choice in (each.token, *each.equals)}
        values = {
            choice: round(-max(0, each.behind), self.decimals) + 0.0 for choice, each in choices.items()
        }
        made = choices.get(token)
        marked = made and -values[token] >= self.costly and made.behind > CLEARLY * made.error
        return {
            "values": values,
            "cost": -values[token] if marked else 0,
            "pick": token if made is found[0] else found[0].token,
        }
