"""What one seat, or a spectator, may know of a deal of Andar Bahar."""

from dataclasses import dataclass
from typing import NamedTuple

from games.andarbahar import rules, telling
from games.andarbahar.rules import Bet, Deal
from games.kit.cards import PACK, Hand
from games.kit.chips import STARTING_CHIPS
from games.kit.events import Event, Flight
from games.kit.tableview import ShownHand
from games.kit.turning import TurningView
from games.text import Text, phrase

PAUSES = {"ready": 0.4, "bets": 1.8, "match": 2.2}
SLOWEST_CARD, QUICKEST_CARD, QUICKENING = 1.0, 0.55, 0.03
"""Seconds. A long run gathers pace, whatever the next card is."""


class Fall(NamedTuple):
    event: int
    card: str


class Side(NamedTuple):
    key: str
    name: Text
    first: bool
    percent: float
    """Its chance before any card has fallen."""
    pays: int
    """On a bet of 10."""
    cards: tuple[Fall, ...]
    staked: int
    """By the bets that this viewer knows of."""
    won: bool


class Chance(NamedTuple):
    """From one event until another, the next card is one of so many, of which three match."""

    since: int
    until: int
    unseen: int


@dataclass(frozen=True)
class AndarBaharView(TurningView):
    joker: str
    first_side: str
    payout: str
    bets: tuple[Bet | None, ...]
    """Per seat. Until everyone has moved, only this seat's own."""
    turned: Hand
    winning_side: str | None

    @property
    def purses(self) -> tuple[int, ...]:
        return (STARTING_CHIPS,) * len(self.bets)

    @property
    def ready(self) -> tuple[bool, ...]:
        return tuple(seat not in self.turn for seat in range(len(self.bets)))

    @property
    def amounts(self) -> range:
        return rules.AMOUNTS

    @property
    def my_bet(self) -> Bet | None:
        return None if self.seat is None else self.bets[self.seat]

    @property
    def bets_shown_at(self) -> int:
        """The number of that event, which follows the joker's and one for each seat."""
        return len(self.bets) + 1

    @property
    def matched_at(self) -> int:
        return self.bets_shown_at + len(self.turned) + 1

    @property
    def sides(self) -> tuple[Side, ...]:
        return tuple(map(self._side, rules.SIDES))

    def _side(self, key: str) -> Side:
        first = key == self.first_side
        chance = rules.FIRST_SIDE_WINS if first else 1 - rules.FIRST_SIDE_WINS
        falls = (
            Fall(number, event.cards[0])
            for number, event in enumerate(self.events)
            if (event.kind, event.word) == ("card", key)
        )
        return Side(
            key=key,
            name=telling.SIDE_NAMES[key],
            first=first,
            percent=round(100 * float(chance), 1),
            pays=rules.gain(Bet(key, 10), self.joker, self.payout),
            cards=tuple(falls),
            staked=sum(bet.chips for bet in self.bets if bet and bet.side == key),
            won=key == self.winning_side,
        )

    @property
    def chances(self) -> tuple[Chance, ...]:
        """One before each card. It changes as the next is turned, so it never tells of the match early."""
        first = self.bets_shown_at + 1
        return tuple(
            Chance(first + gone if gone else 0, first + gone + 1, len(PACK) - 1 - gone)
            for gone in range(len(self.turned))
        )

    @property
    def stock_left(self) -> int:
        return len(PACK) - 1 - len(self.turned)

    @property
    def pauses(self) -> tuple[float, ...]:
        if not self.turned:
            return ()
        cards = (max(QUICKEST_CARD, SLOWEST_CARD - QUICKENING * gone) for gone in range(len(self.turned)))
        return (PAUSES["ready"], PAUSES["bets"], *cards, PAUSES["match"])

    @property
    def prompt(self) -> Text | None:
        if self.finished:
            return None
        if self.legal:
            return phrase("Pick your chips, then a side")
        return phrase("Waiting for the bets")

    @property
    def showdown(self) -> tuple[ShownHand, ...]:
        return tuple(
            ShownHand(seat, (), note=telling.bet_name(bet), score=score, winner=score > 0)
            for seat, (bet, score) in enumerate(zip(self.bets, self.scores or (), strict=False))
            if bet
        )

    def chose(self, event: Event) -> bool:
        return event.kind == "ready" and event.seat == self.seat

    def tell(self, event: Event) -> Text:
        return telling.tell(event, self.seat, self.bets)

    def flights(self, event: Event) -> tuple[Flight, ...]:
        staked = [(seat, bet) for seat, bet in enumerate(self.bets) if bet and bet.chips]
        if event.kind == "match":
            return tuple(
                Flight(bet.side, seat if bet.side == event.word else "stock", chips=bet.chips)
                for seat, bet in staked
            )
        return tuple(
            Flight(seat, bet.side, chips=bet.chips)
            for seat, bet in staked
            if (self.chose(event) if seat == self.seat else event.kind == "bets")
        )


def view_of(deal: Deal, seat: int | None) -> AndarBaharView:
    legal = rules.legal(deal)
    return AndarBaharView(
        seat=seat,
        dealer=0,
        turn=tuple(legal),
        hand=(),
        legal=() if seat is None else legal.get(seat, ()),
        cards_left=(0,) * len(deal.bets),
        events=deal.events,
        scores=rules.scores(deal),
        joker=deal.joker,
        first_side=rules.order_of_sides(deal.joker)[0],
        payout=deal.payout,
        bets=tuple(bet if deal.turned or owner == seat else None for owner, bet in enumerate(deal.bets)),
        turned=deal.turned,
        winning_side=deal.winning_side,
    )
