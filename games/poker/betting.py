"""The betting of a deal, all of which is public: who owes what, who may raise, and whose turn it is."""

from dataclasses import dataclass, replace
from typing import TypeVar

T = TypeVar("T")


@dataclass(frozen=True, slots=True)
class Betting:
    """The tuples are per seat."""

    button: int
    big_blind: int
    chips: tuple[int, ...]
    """Not yet paid."""
    bets: tuple[int, ...]
    """Paid in this round."""
    paid: tuple[int, ...]
    """In the whole deal, this round included."""
    still_in: tuple[int, ...]
    """Seats, from the one after the button round to the button."""
    bet: int
    """The total to be matched in this round."""
    step: int
    acted_at: tuple[int | None, ...]
    """The bet as it stood after the seat's last move in this round."""
    turn: int | None = None
    """None once the round is over."""

    @property
    def pot(self) -> int:
        return sum(self.paid)

    @property
    def dealt_in(self) -> int:
        """How many began the deal with chips."""
        return sum(bool(chips + paid) for chips, paid in zip(self.chips, self.paid, strict=True))

    def rivals(self, seat: int) -> tuple[int, ...]:
        return tuple(other for other in self.still_in if other != seat)

    def reach(self, seat: int) -> int:
        """Its total for the round if it went all-in."""
        return self.bets[seat] + self.chips[seat]

    def owed(self, seat: int) -> int:
        """What a call would pay."""
        rivals, due = self.rivals(seat), self.bet
        if not any(self.chips[other] for other in rivals):
            due = max((self.bets[other] for other in rivals), default=0)
        return max(0, min(due - self.bets[seat], self.chips[seat]))

    def is_open_to(self, seat: int) -> bool:
        """Whether it has yet to act, or the bet has since risen by a whole step."""
        before = self.acted_at[seat]
        return before is None or self.bet - before >= self.step

    def could_be_called(self, seat: int) -> bool:
        """Whether another player could put in more than the bet."""
        return any(self.reach(other) > self.bet for other in self.rivals(seat))

    def raises(self, seat: int) -> range:
        """The totals that it may raise to."""
        most = self.reach(seat)
        if most > self.bet and self.is_open_to(seat) and self.could_be_called(seat):
            return range(min(self.bet + self.step, most), most + 1)
        return range(0)

    def raise_of(self, seat: int, share: float) -> int:
        """The legal total nearest to a raise by this share of the pot, with the call counted into it."""
        totals = self.raises(seat)
        return min(max(self.bet + round(share * (self.pot + self.owed(seat))), totals[0]), totals[-1])

    def after(self, token: str) -> "Betting":
        """A legal move by the seat whose turn it is."""
        seat, (verb, _, total) = self.turn, token.partition(" ")
        assert seat is not None
        if verb == "fold":
            return replace(self, still_in=self.rivals(seat))._passed_on(seat)
        bet = int(total or self.bet)
        moved = self._paying(seat, bet - self.bets[seat] if total else self.owed(seat))
        step, acted_at = max(self.step, bet - self.bet), _with(self.acted_at, seat, bet)
        return replace(moved, bet=bet, step=step, acted_at=acted_at)._passed_on(seat)

    def next_round(self) -> "Betting":
        seats = len(self.chips)
        fresh = replace(self, bets=(0,) * seats, bet=0, step=self.big_blind, acted_at=(None,) * seats)
        return fresh._passed_on(self.button)

    def _paying(self, seat: int, amount: int) -> "Betting":
        amount = min(amount, self.chips[seat])
        return replace(
            self,
            chips=_with(self.chips, seat, self.chips[seat] - amount),
            bets=_with(self.bets, seat, self.bets[seat] + amount),
            paid=_with(self.paid, seat, self.paid[seat] + amount),
        )

    def _passed_on(self, last: int) -> "Betting":
        able = [
            seat for seat in clockwise(last, len(self.chips)) if self.chips[seat] and seat in self.still_in
        ]
        to_act = (seat for seat in able if (self.acted_at[seat] is None and able[1:]) or self.owed(seat))
        return replace(self, turn=next(to_act, None))


def clockwise(after: int, seats: int) -> tuple[int, ...]:
    """Every seat, ending with this one."""
    return (*range(after + 1, seats), *range(after + 1))


def blind_seats(dealt_in: tuple[int, ...]) -> tuple[int, int]:
    """Who posts the small and the big blind, of those with chips from the seat after the button."""
    first, second = dealt_in[:2]
    return (first, second) if dealt_in[2:] else (second, first)


def first_round(button: int, chips: tuple[int, ...], blinds: tuple[int, int]) -> Betting:
    """With the blinds posted. A seat with no chips is out."""
    seats, big = len(chips), blinds[1]
    dealt_in = tuple(seat for seat in clockwise(button, seats) if chips[seat])
    betting = Betting(button, big, chips, (0,) * seats, (0,) * seats, dealt_in, big, big, (None,) * seats)
    for seat, blind in zip(blind_seats(dealt_in), blinds, strict=True):
        betting = betting._paying(seat, blind)
    return betting._passed_on(seat)


def _with(values: tuple[T, ...], seat: int, value: T) -> tuple[T, ...]:
    return (*values[:seat], value, *values[seat + 1 :])
