"""A decision as the computers see it, rebuilt from a view."""

from dataclasses import dataclass
from functools import cached_property

from games.kit.cards import Hand
from games.kit.events import Event
from games.poker.betting import Betting, first_round
from games.poker.bots import strengths
from games.poker.rules import MOVES, RAISES, STREETS
from games.poker.view import PokerView


@dataclass(frozen=True, slots=True)
class Move:
    event: Event
    before: Betting
    community: Hand


@dataclass(frozen=True)
class Spot:
    seat: int
    hand: Hand
    community: Hand
    betting: Betting
    moves: tuple[Move, ...]
    unit: int
    """People bet round sums."""

    @cached_property
    def grade(self) -> int:
        return strengths.grade(self.hand, self.community)

    @property
    def owed(self) -> int:
        return self.betting.owed(self.seat)

    @property
    def rivals(self) -> tuple[int, ...]:
        return self.betting.rivals(self.seat)

    @property
    def at_stake(self) -> int:
        """The largest total for this round that a rival could match."""
        return min(self.betting.reach(self.seat), max(map(self.betting.reach, self.rivals)))

    @property
    def pot_odds(self) -> float:
        """The share of the time that a call must win. Chips beyond this seat's reach do not count."""
        mine = self.betting.paid[self.seat] + self.owed
        return self.owed / (self.owed + sum(min(paid, mine) for paid in self.betting.paid))

    @property
    def in_position(self) -> bool:
        """Whether it acts last after the flop, among those with chips."""
        return [seat for seat in self.betting.still_in if self.betting.chips[seat]][-1] == self.seat

    @property
    def yet_to_act(self) -> int:
        return sum(self.betting.acted_at[seat] is None for seat in self.rivals)

    @property
    def last_raiser(self) -> int | None:
        """Of the round before this one."""
        before = self.community[:-1] if len(self.community) > 3 else ()
        raises = (move for move in reversed(self.moves) if move.event.kind in RAISES)
        return next((move.event.seat for move in raises if move.community == before), None)

    @property
    def before_the_raiser(self) -> bool:
        """Whether nobody has bet in this round, and the last round's raiser has yet to move."""
        betting = self.betting
        waiting = [seat for seat in self.rivals if betting.chips[seat] and betting.acted_at[seat] is None]
        return not betting.bet and self.last_raiser in waiting

    @property
    def unraised(self) -> bool:
        return not self.community and self.betting.bet == self.betting.big_blind

    @property
    def stay(self) -> str:
        return "call" if self.owed else "check"

    @property
    def give_up(self) -> str:
        return "fold" if self.owed else "check"

    def raise_to(self, total: float) -> str:
        """A round sum near this, or everything if it would leave little. A call if no raise is allowed."""
        if not (totals := self.betting.raises(self.seat)):
            return self.stay
        total = self.at_stake if total > 0.6 * self.at_stake else self.unit * round(total / self.unit)
        return f"raise {min(max(total, totals[0]), totals[-1])}"

    def raise_by(self, share: float) -> str:
        """Of the pot."""
        return self.raise_to(self.betting.bet + share * (self.betting.pot + self.owed))

    @property
    def all_in(self) -> str:
        return self.raise_to(self.at_stake)


def spot_of(view: PokerView) -> Spot:
    assert view.seat is not None
    chips = tuple(left + paid for left, paid in zip(view.chips, view.paid, strict=True))
    betting, moves, shared = first_round(view.dealer, chips, view.blinds), [], 0
    for event in view.events:
        if event.kind in STREETS:
            betting, shared = betting.next_round(), STREETS[event.kind].stop
        elif event.kind in MOVES:
            moves.append(Move(event, betting, view.community[:shared]))
            betting = betting.after(f"raise {event.count}" if event.kind in RAISES else event.kind)
    return Spot(view.seat, view.hand, view.community, betting, tuple(moves), 5 if view.blinds[0] % 10 else 10)
