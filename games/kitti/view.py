"""What one seat, or a spectator, may know of a deal of Kitti."""

from dataclasses import dataclass
from itertools import combinations, groupby
from typing import NamedTuple

from games.kit.cards import Hand
from games.kit.chips import chips_held, stacks
from games.kit.events import Event, Flight
from games.kit.tableview import ShownHand
from games.kit.three_cards import laid_out
from games.kit.turning import TurningView
from games.kitti import rules, telling
from games.kitti.hands import Ranking, Split, by_rank, in_threes
from games.kitti.rules import Deal
from games.text import Text, phrase

PAUSES = {"ready": 0.4, "showing": 0.8, "shows": 0.9, "best": 1.7, "tie": 1.7}
SETTLING = 2.0
"""Seconds for whatever becomes of the pot."""


class NamedHand(NamedTuple):
    cards: Hand
    name: Text


class Shown(NamedTuple):
    """One seat's hand in a showing. Numbers named "at" are events'."""

    seat: int
    cards: Hand
    name: Text
    at: int
    best: bool
    """Whether it won, or tied for the best."""


class Showing(NamedTuple):
    title: Text
    begun_at: int
    decided_at: int
    cleared_at: int | None
    winner: int | None
    hands: tuple[Shown, ...]
    """In the order in which they are turned."""


class Possible(NamedTuple):
    """All the hands of one strength that a player's nine cards can make."""

    name: Text
    threes: str
    """Such as "012 015": the places of each hand's cards in the view's `hand`."""


@dataclass(frozen=True)
class KittiView(TurningView):
    a23: str
    two_three_five: bool
    win: str
    pot: int
    last: bool
    splits: tuple[Split, ...]
    """Per seat, the strongest hand first. Until everyone is ready, only this seat's own."""
    showings: tuple[int | None, ...]
    finish: str | None
    """One of "win", "salami", "kitti" and "shared"."""

    @property
    def ranking(self) -> Ranking:
        return Ranking(self.a23, self.two_three_five)

    @property
    def purses(self) -> tuple[int, ...]:
        return (chips_held(0, 0 if self.finished else rules.BOOT),) * len(self.splits)

    @property
    def ready(self) -> tuple[bool, ...]:
        return tuple(seat not in self.turn for seat in range(len(self.splits)))

    @property
    def stacks(self) -> tuple[int, ...]:
        return stacks(self.pot)

    @property
    def carried(self) -> int:
        return self.pot - rules.BOOT * len(self.splits)

    @property
    def my_hands(self) -> tuple[NamedHand, ...]:
        """As they were sent, or before that as the cards lie."""
        hands = (self.seat is not None and self.splits[self.seat]) or in_threes(self.hand)
        return tuple(NamedHand(laid_out(hand), self.ranking.name(hand)) for hand in hands)

    @property
    def possible(self) -> tuple[Possible, ...]:
        """The strongest first, so that the page can name and rank any split without knowing the rules."""
        ranking, found = self.ranking, []
        hands = ranking.ordered(combinations(self.hand, 3)) if self.legal else ()
        for _worth, equals in groupby(hands, ranking.worth):
            alike = list(equals)
            places = ("".join(str(self.hand.index(card)) for card in hand) for hand in alike)
            found.append(Possible(ranking.name(alike[0]), " ".join(places)))
        return tuple(found)

    @property
    def shown(self) -> tuple[Showing, ...]:
        starts = [at for at, event in enumerate(self.events) if event.kind == "showing"]
        return tuple(map(self._showing, starts, (*starts[1:], None)))

    def _showing(self, begun_at: int, cleared_at: int | None) -> Showing:
        ranking, decided_at = self.ranking, begun_at + len(self.splits) + 1
        decision = self.events[decided_at]
        hands = tuple(
            Shown(
                event.seat or 0,
                laid_out(event.cards),
                ranking.name(event.cards),
                at,
                ranking.worth(event.cards) == ranking.worth(decision.cards),
            )
            for at, event in enumerate(self.events[begun_at + 1 : decided_at], begun_at + 1)
        )
        title = telling.SHOWINGS[decision.count - 1]
        return Showing(title, begun_at, decided_at, cleared_at, decision.seat, hands)

    @property
    def pauses(self) -> tuple[float, ...]:
        since_the_last_move = self.events[len(self.splits) :] if self.finished else ()
        return tuple(PAUSES.get(event.kind, SETTLING) for event in since_the_last_move)

    @property
    def prompt(self) -> Text | None:
        if self.finished:
            return None
        if self.legal:
            return phrase("Swap cards to make three hands, then press Ready")
        return phrase("Waiting until everyone is ready")

    @property
    def showdown(self) -> tuple[ShownHand, ...]:
        taker = self.events[-1].seat
        return tuple(
            ShownHand(seat, sum(map(laid_out, split), ()), score=score, winner=seat == taker)
            for seat, (split, score) in enumerate(zip(self.splits, self.scores or (), strict=False))
        )

    def chose(self, event: Event) -> bool:
        return event.kind == "ready" and event.seat == self.seat

    def tell(self, event: Event) -> Text:
        return telling.tell(event, self.seat, self.ranking)

    def flights(self, event: Event) -> tuple[Flight, ...]:
        seats = range(len(self.splits))
        if event.kind == "boot":
            return tuple(Flight(seat, "pot", chips=event.count) for seat in seats)
        if event.kind == "shared":
            return tuple(Flight("pot", seat, chips=event.count // len(seats)) for seat in seats)
        if event.seat is None or event.kind not in ("win", "salami"):
            return ()
        payers = [seat for seat in seats if seat != event.seat and event.kind == "salami"]
        extra = (Flight(seat, event.seat, chips=rules.SALAMI) for seat in payers)
        return (Flight("pot", event.seat, chips=self.pot), *extra)


def view_of(deal: Deal, seat: int | None) -> KittiView:
    waiting = rules.waiting(deal)
    return KittiView(
        seat=seat,
        dealer=deal.dealer,
        turn=waiting,
        hand=() if seat is None else by_rank(deal.hands[seat]),
        legal=(rules.suggestion(deal, seat),) if seat is not None and seat in waiting else (),
        cards_left=tuple(map(len, deal.hands)),
        events=deal.events,
        scores=rules.scores(deal),
        a23=deal.ranking.a23,
        two_three_five=deal.ranking.two_three_five,
        win=deal.win,
        pot=deal.pot,
        last=deal.last,
        splits=tuple(
            split if not waiting or owner == seat else () for owner, split in enumerate(deal.splits)
        ),
        showings=deal.showings,
        finish=deal.finish,
    )
