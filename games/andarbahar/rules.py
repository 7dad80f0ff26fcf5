"""A deal of Andar Bahar: the bets, and the cards that fall until one matches the joker."""

from dataclasses import dataclass, replace
from fractions import Fraction
from math import comb

from games.kit.cards import Hand
from games.kit.chips import bets_up_to
from games.kit.events import Event
from games.protocol import IllegalMove
from games.text import phrase

SIDES = ANDAR, BAHAR = ("andar", "bahar")
PASS = "pass"
AMOUNTS = bets_up_to(100)
TOKENS = (*(f"{side} {chips}" for side in SIDES for chips in AMOUNTS), PASS)
FIRST_SIDE_WINS = Fraction(sum(comb(51 - place, 2) for place in range(1, 50, 2)), comb(51, 3))
"""The first of the three matching cards lies at an odd place, with the other two anywhere after it."""


@dataclass(frozen=True, slots=True)
class Bet:
    side: str
    """Or "pass", with no chips."""
    chips: int = 0


@dataclass(frozen=True, slots=True)
class Deal:
    """The whole truth about a deal, hidden bets and cards included."""

    joker: str
    stock: Hand
    payout: str
    bets: tuple[Bet | None, ...]
    events: tuple[Event, ...]
    turned: Hand = ()
    """Empty until everyone has moved. The last is the match."""

    @property
    def winning_side(self) -> str | None:
        return order_of_sides(self.joker)[(len(self.turned) - 1) % 2] if self.turned else None


def order_of_sides(joker: str) -> tuple[str, str]:
    return (ANDAR, BAHAR) if joker[0] in "SC" else (BAHAR, ANDAR)


def gain(bet: Bet, joker: str, payout: str) -> int:
    """Of a bet that wins."""
    return bet.chips * 9 // 10 if payout == "ninety" and bet.side == order_of_sides(joker)[0] else bet.chips


def start(seats: int, pack: Hand, payout: str) -> Deal:
    shown = Event("joker", cards=pack[:1], word=order_of_sides(pack[0])[0])
    return Deal(pack[0], pack[1:], payout, (None,) * seats, (shown,))


def legal(deal: Deal) -> dict[int, tuple[str, ...]]:
    return {seat: TOKENS for seat, bet in enumerate(deal.bets) if bet is None}


def apply(deal: Deal, seat: int, token: str) -> Deal:
    if deal.turned:
        raise IllegalMove(phrase("The deal is over"))
    if seat not in legal(deal):
        raise IllegalMove(phrase("You have made your move, and it is final"))
    if token not in TOKENS:
        raise IllegalMove(phrase("Bet a multiple of 10, from 10 to %(most)s", most=AMOUNTS[-1]))
    side, *chips = token.split()
    bets = (*deal.bets[:seat], Bet(side, *map(int, chips)), *deal.bets[seat + 1 :])
    deal = replace(deal, bets=bets, events=(*deal.events, Event("ready", seat)))
    return deal if None in bets else _turn_cards(deal)


def scores(deal: Deal) -> tuple[int, ...] | None:
    if not deal.turned:
        return None
    return tuple(
        gain(bet, deal.joker, deal.payout) if bet.side == deal.winning_side else -bet.chips
        for bet in deal.bets
        if bet
    )


def _turn_cards(deal: Deal) -> Deal:
    count = 1 + [card[1] for card in deal.stock].index(deal.joker[1])
    turned, sides = deal.stock[:count], order_of_sides(deal.joker)
    falls = [Event("card", cards=(card,), word=sides[at % 2]) for at, card in enumerate(turned)]
    match = Event("match", cards=turned[-1:], count=count, word=falls[-1].word)
    return replace(deal, turned=turned, events=(*deal.events, Event("bets"), *falls, match))
