"""Whether to risk a new second card, solved exactly for a table at which nobody forgets.

A new card may make the pair by luck, but it may also show the next player one. A known card does neither.
"""

from collections.abc import Iterable, Iterator
from functools import cache
from typing import NamedTuple

Shares = tuple[float, ...]
"""The pairs that each seat can expect from here on, the mover's first."""


class Position(NamedTuple):
    """How many kinds have four cards left or two, and of those, one whose place is known or none."""

    unseen_fours: int
    known_fours: int
    unseen_twos: int
    known_twos: int

    @property
    def unseen(self) -> int:
        return 4 * self.unseen_fours + 3 * self.known_fours + 2 * self.unseen_twos + self.known_twos

    def learning(self, left: int) -> "Position":
        """After the first sight of a kind with so many cards `left`."""
        a, b, c, d = self
        return Position(a - 1, b + 1, c, d) if left == 4 else Position(a, b, c - 1, d + 1)

    def pairing(self, left: int) -> "Position":
        a, b, c, d = self
        return Position(a, b - 1, c + 1, d) if left == 4 else Position(a, b, c, d - 1)

    def kinds(self) -> Iterator[tuple[int, int, int]]:
        """The cards left of a kind, with the numbers of such kinds unseen and known."""
        yield 4, self.unseen_fours, self.known_fours
        yield 2, self.unseen_twos, self.known_twos


def worth_a_new_card(position: Position, left: int, seats: int) -> bool:
    """The position counts the first card as known. Its kind has so many cards `left`."""
    return _risking(position, left, seats)[0] >= _passing(_turn(position, seats))[0]


@cache
def _turn(position: Position, seats: int) -> Shares:
    outcomes = []
    for left, unseen, known in position.kinds():
        if known:
            outcomes.append((known * (left - 1), _scoring(_turn(position.pairing(left), seats))))
        if unseen:
            after = position.learning(left)
            best = _risking(after, left, seats)
            if position.known_fours or position.known_twos:
                best = max(best, _passing(_turn(after, seats)), key=lambda shares: shares[0])
            outcomes.append((unseen * left, best))
    return _mean(outcomes, position.unseen) if outcomes else (0.0,) * seats


def _risking(position: Position, sought: int, seats: int) -> Shares:
    outcomes = [(sought - 1, _scoring(_turn(position.pairing(sought), seats)))]
    for left, unseen, known in position.kinds():
        if others := known - (left == sought):
            outcomes.append((others * (left - 1), _passing(_scoring(_turn(position.pairing(left), seats)))))
        if unseen:
            outcomes.append((unseen * left, _passing(_turn(position.learning(left), seats))))
    return _mean(outcomes, position.unseen)


def _scoring(shares: Shares) -> Shares:
    return shares[0] + 1, *shares[1:]


def _passing(shares: Shares) -> Shares:
    """The next player's shares, as the mover counts them."""
    return shares[-1], *shares[:-1]


def _mean(outcomes: Iterable[tuple[int, Shares]], cards: int) -> Shares:
    weighted = ([count * share for share in shares] for count, shares in outcomes)
    return tuple(sum(column) / cards for column in zip(*weighted, strict=True))
