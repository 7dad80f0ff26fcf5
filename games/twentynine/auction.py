"""The auction: a row of duels, in each of which the holder need only match the challenger."""

from dataclasses import dataclass, replace

from games.kit.tricks import left_of

LOWEST, HIGHEST = 16, 28
STAY, PASS = "stay", "pass"


@dataclass(frozen=True, slots=True)
class Call:
    seat: int
    kind: str
    """One of "bid", "stay" and "pass"."""
    number: int
    """Bid, or stayed at. For a pass, the least that the seat could have said instead."""
    against: int | None
    """The other seat in the duel, unless nobody had bid."""


@dataclass(frozen=True, slots=True)
class Auction:
    waiting: tuple[int, ...]
    """The seats that have yet to speak, in order."""
    holder: int | None = None
    challenger: int | None = None
    """Who has bid against the holder, until one of the two passes."""
    number: int = 0
    """The highest bid so far."""
    calls: tuple[Call, ...] = ()

    @property
    def answering(self) -> bool:
        """Whether the holder has a bid to stay at or give way to."""
        return self.challenger is not None and self.calls[-1].seat == self.challenger

    @property
    def speaker(self) -> int | None:
        """None once the auction is over."""
        if self.answering:
            return self.holder
        if self.number == HIGHEST:
            return None
        return next(iter(self.waiting), None) if self.challenger is None else self.challenger

    @property
    def rival(self) -> int | None:
        """The other seat in the speaker's duel."""
        return self.challenger if self.answering else self.holder

    @property
    def least(self) -> int:
        """The lowest number that keeps the speaker in."""
        return self.number if self.answering else max(LOWEST, self.number + 1)

    @property
    def forced(self) -> bool:
        """Whether three passes have left the dealer with the lowest bid."""
        return self.holder is not None and all(call.kind == PASS for call in self.calls)

    @property
    def staying_in(self) -> str:
        """The cheapest token that is not a pass."""
        return STAY if self.answering else bid(self.least)

    @property
    def tokens(self) -> tuple[str, ...]:
        if self.speaker is None:
            return ()
        return (PASS, STAY) if self.answering else (PASS, *map(bid, range(self.least, HIGHEST + 1)))

    def after(self, token: str) -> "Auction":
        """`token` is one of `tokens`."""
        seat, (kind, *said) = self.speaker, token.split()
        assert seat is not None
        call = Call(seat, kind, int(said[0]) if said else self.least, self.rival)
        waiting = tuple(other for other in self.waiting if other != seat)
        spoken = replace(self, waiting=waiting, calls=(*self.calls, call))
        if kind == STAY:
            return spoken
        if kind != PASS:
            if self.holder is None:
                return replace(spoken, holder=seat, number=call.number)
            return replace(spoken, challenger=seat, number=call.number)
        if self.holder is None and len(waiting) == 1:
            return replace(spoken, waiting=(), holder=waiting[0], number=LOWEST)
        return replace(spoken, holder=self.challenger if self.answering else self.holder, challenger=None)


def opened(dealer: int) -> Auction:
    return Auction(tuple(left_of(dealer + step) for step in range(4)))


def bid(number: int) -> str:
    return f"bid {number}"
