"""What a game tells the search of its rules, and a deal with every card placed."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from enum import Enum
from typing import Generic, NamedTuple, TypeVar

from games.kit.sampling.pack import Pack

Tally = TypeVar("Tally")
"""Whatever a game must remember of the tricks so far. It is never changed in place."""


class Trumps(Enum):
    """How trumps come to count."""

    OPEN = "open"
    """They are named aloud before the first lead."""
    HIDDEN = "hidden"
    """A seat that cannot follow may reveal them, and must then play one if it can."""
    CUT = "cut"
    """The first card off suit makes them. If the hands run out first, the last suit led does."""


class Model(ABC, Generic[Tally]):
    """A game in which one must follow suit, and nobody has to beat the table."""

    pack: Pack
    sides: tuple[int, ...] = (0, 1, 0, 1)
    trumps: Trumps = Trumps.OPEN
    distinct: int = 0
    """Cards that matter in themselves, and so are never the equal of a neighbour."""

    @abstractmethod
    def after_trick(self, tally: Tally, winner: int, cards: int, hands: Sequence[int], trump: int) -> Tally:
        """`hands` are empty after the last trick, and `trump` is 0 until trumps count."""

    @abstractmethod
    def worth(self, tally: Tally, seat: int) -> float:
        """Of a finished deal. A small term for card points keeps play sensible once the result is settled."""

    def over(self, tally: Tally) -> bool:
        """Whether the deal ends before the cards do."""
        return False

    def pile(self, tally: Tally) -> tuple[int, int] | None:
        """Where two pairs play for a pile: the seat that would take it by winning, or -1, and its points."""
        return None


class Position(NamedTuple, Generic[Tally]):
    hands: tuple[int, ...]
    to_come: tuple[int, ...]
    """Each seat's undealt cards, if any. They are dealt between tricks, once trumps are named."""
    trump: int
    """The cards of the suit, or 0 until it is named."""
    live: bool
    """Whether trumps count."""
    leader: int
    table: tuple[int, ...]
    tally: Tally
    namer: int | None = None
    """The seat that knows hidden trumps."""
    barred: tuple[int, ...] = ()
    """For each seat, the cards that everyone knows it not to hold."""
    owes_trump: bool = False
    """The seat to play has just revealed trumps."""

    @property
    def turn(self) -> int:
        return (self.leader + len(self.table)) % len(self.hands)

    def playing(self, card: int, pack: Pack, trumps: Trumps) -> "Position[Tally]":
        """The card stays on the table even if it completes the trick."""
        hands, trump, live = list(self.hands), self.trump, self.live
        hands[self.turn] ^= card
        if trumps is Trumps.CUT and not trump and self.table and not card & pack.suit_of[self.table[0]]:
            trump, live = pack.suit_of[card], True
        rest = (self.leader, (*self.table, card), self.tally, self.namer, self.barred)
        return Position(tuple(hands), self.to_come, trump, live, *rest)

    def revealing(self) -> "Position[Tally]":
        return self._replace(live=True, owes_trump=True)

    def naming(self, trump: int, *, live: bool) -> "Position[Tally]":
        return self._replace(trump=trump, live=live)

    def passing(self, card: int, giver: int, taker: int) -> "Position[Tally]":
        hands = (hand ^ card if seat in (giver, taker) else hand for seat, hand in enumerate(self.hands))
        return self._replace(hands=tuple(hands))
