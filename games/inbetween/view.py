"""What everyone may know of a deal of In Between: all but the stock."""

from dataclasses import dataclass, replace
from typing import NamedTuple

from games.inbetween import rules, telling
from games.inbetween.odds import Odds, odds_of
from games.inbetween.rules import BETWEEN, OUTSIDE, PASS, POST, Deal
from games.inbetween.turns import HEIGHTS, Turn, gain_of, pots_back_from, turns_in
from games.kit.cards import RANK, RANKS, Hand
from games.kit.chips import STARTING_CHIPS, stacks
from games.kit.events import Event, Flight
from games.kit.tableview import ShownHand
from games.kit.turning import TurningView
from games.text import Text, phrase, who

PAUSES = {"shuffle": 1.2, "ante": 1.3, "posts": 0.9, "no_gap": 1.3, PASS: 0.8, "bet": 1.6, "third": 0.9}
SETTLING = 1.7
"""Seconds for a win and a loss alike."""


class Pot(NamedTuple):
    """As it stood from one event until another."""

    since: int
    until: int | None
    chips: int
    stacks: tuple[int, ...]


class Used(NamedTuple):
    card: str
    at: int


class Rank(NamedTuple):
    label: str
    used: tuple[Used, ...]


@dataclass(frozen=True)
class InBetweenView(TurningView):
    post: str
    pot: int
    posts: Hand
    """The two cards that the seat to move may bet on. Empty once the deal is over."""
    used: Hand
    """Every card turned up in this deal, in order."""
    won: tuple[int, ...]
    """Per seat, so far in this deal."""

    @property
    def odds(self) -> Odds | None:
        return odds_of(self.posts, self.used) if self.posts else None

    @property
    def purses(self) -> tuple[int, ...]:
        return tuple(STARTING_CHIPS + (0 if self.finished else chips) for chips in self.won)

    @property
    def turns(self) -> tuple[Turn, ...]:
        return turns_in(self.events)

    @property
    def last_move_at(self) -> int:
        """The number of its event, or 0 before the first."""
        return max((at for at, event in enumerate(self.events) if event.kind in ("bet", PASS)), default=0)

    @property
    def latest_turns(self) -> tuple[Turn, ...]:
        """From that of the last move on."""
        since = self.last_move_at
        return tuple(turn for turn in self.turns if turn.cleared_at is None or turn.cleared_at > since)

    @property
    def turn_played(self) -> tuple[Turn, ...]:
        """For a review, which stays on the turn of the last move. Before any, the latest turn."""
        turn = self.latest_turns[0] if self.last_move_at else self.turns[-1]
        return (replace(turn, cleared_at=None),)

    @property
    def pot_left(self) -> Text:
        return phrase("Left in the pot: %(chips)s", chips=self.pot)

    @property
    def pots(self) -> tuple[Pot, ...]:
        """Likewise, the latest first."""
        pots, until = [], None
        for since, chips in pots_back_from(self.pot, self.events, len(self.won)):
            if until is None or until > self.last_move_at:
                pots.append(Pot(since, until, chips, stacks(chips)))
            until = since
        return tuple(pots)

    @property
    def ranks(self) -> tuple[Rank, ...]:
        """The used cards by rank, from the twos up."""
        used = [Used(card, at) for at, event in enumerate(self.events) for card in event.cards]
        return tuple(
            Rank(letter.replace("T", "10"), tuple(each for each in used if RANK[each.card] == height))
            for letter, height in zip(RANKS[::-1], HEIGHTS, strict=True)
        )

    @property
    def pauses(self) -> tuple[float, ...]:
        return tuple(PAUSES.get(event.kind, SETTLING) for event in self.events[self.last_move_at :])

    @property
    def prompt(self) -> Text | None:
        if self.finished:
            return None
        if self.legal:
            return phrase("Bet that the next card falls between, or pass")
        return phrase("Waiting for %(name)s", name=who(self.turn[0]))

    @property
    def showdown(self) -> tuple[ShownHand, ...]:
        lines = (
            ShownHand(
                turn.seat,
                (turn.posts[0], *turn.third, turn.posts[1]),
                note=telling.summary(turn, self.won[turn.seat]),
                score=self.won[turn.seat],
                winner=turn.ending == BETWEEN,
            )
            for turn in sorted(self.turns, key=lambda turn: turn.seat)
        )
        return tuple(lines) if self.finished else ()

    def chose(self, event: Event) -> bool:
        return event.seat == self.seat and event.kind in ("bet", PASS)

    def tell(self, event: Event) -> Text:
        return telling.tell(event, self.seat)

    def flights(self, event: Event) -> tuple[Flight, ...]:
        if event.seat is None:
            return tuple(
                Flight(seat, "pot", chips=event.count) for seat in range(len(self.won)) if event.count
            )
        if event.kind == "bet":
            return (Flight(event.seat, "wager", chips=event.count),)
        if event.kind in (OUTSIDE, POST):
            return (Flight("wager", "pot", chips=event.count),)
        if gain_of(event):
            return tuple(Flight(spot, event.seat, chips=event.count) for spot in ("wager", "pot"))
        return ()


def view_of(deal: Deal, seat: int | None) -> InBetweenView:
    return InBetweenView(
        seat=seat,
        dealer=deal.dealer,
        turn=deal.waiting[:1],
        hand=(),
        legal=rules.legal(deal)[seat] if seat is not None and seat in deal.waiting[:1] else (),
        cards_left=(0,) * len(deal.won),
        events=deal.events,
        scores=rules.scores(deal),
        post=deal.post,
        pot=deal.pot,
        posts=deal.posts if deal.waiting else (),
        used=tuple(card for event in deal.events for card in event.cards),
        won=deal.won,
    )
