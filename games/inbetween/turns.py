"""A deal's events, gathered into the turns that the table draws. Every number named "at" is an event's."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from games.inbetween.odds import Odds, odds_of
from games.inbetween.rules import BETWEEN, OUTSIDE, POST, gap, landing
from games.kit.cards import RANK, Hand
from games.kit.events import Event

HEIGHTS = range(2, 15)


@dataclass(frozen=True, slots=True)
class Turn:
    seat: int
    posts: Hand
    """The lower first."""
    odds: Odds
    dealt_at: int
    cleared_at: int | None = None
    """When the next turn takes its place."""
    bet: int = 0
    third: Hand = ()
    ending: str = ""
    """The kind of its last event, once it is over."""
    ended_at: int | None = None
    gain: int = 0

    @property
    def bet_at(self) -> int:
        return self.dealt_at + 1

    @property
    def third_at(self) -> int:
        return self.dealt_at + 2

    @property
    def open(self) -> bool:
        return bool(gap(self.posts))

    @property
    def landings(self) -> tuple[str, ...]:
        """For each rank, from the two up."""
        return tuple(landing(height, self.posts) for height in HEIGHTS)


def turns_in(events: tuple[Event, ...]) -> tuple[Turn, ...]:
    turns: list[Turn] = []
    used: Hand = ()
    for at, event in enumerate(events):
        used += event.cards
        if event.seat is None:
            continue
        if event.kind == "posts":
            turns[-1:] = [replace(last, cleared_at=at) for last in turns[-1:]]
            posts = tuple(sorted(event.cards, key=RANK.__getitem__))
            turns.append(Turn(event.seat, posts, odds_of(posts, used), at))
        elif event.kind == "bet":
            turns[-1] = replace(turns[-1], bet=event.count)
        elif event.kind == "third":
            turns[-1] = replace(turns[-1], third=event.cards)
        else:
            turns[-1] = replace(turns[-1], ending=event.kind, ended_at=at, gain=gain_of(event))
    return tuple(turns)


def gain_of(event: Event) -> int:
    """For the player whose bet it settles."""
    return {BETWEEN: 1, OUTSIDE: -1, POST: -1}.get(event.kind, 0) * event.count


def pots_back_from(pot: int, events: tuple[Event, ...], seats: int) -> Iterator[tuple[int, int]]:
    """The pot as it is and as it was, latest first, each with the event that made it so. The first has -1."""
    for at, event in reversed(tuple(enumerate(events))):
        if change := event.count * seats if event.kind == "ante" else -gain_of(event):
            yield at, pot
            pot -= change
    yield -1, pot
