"""A deal of In Between: one turn for each player, against the pot."""

from dataclasses import dataclass, replace

from games.kit.cards import RANK, Hand
from games.kit.chips import bets_up_to, paying
from games.kit.events import Event
from games.protocol import IllegalMove
from games.text import phrase

ANTE = 50
LIMIT = 200
PASS = "pass"
BETWEEN, OUTSIDE, POST = "between", "outside", "post"


@dataclass(frozen=True, slots=True)
class Deal:
    """The whole truth about a deal, the stock included."""

    dealer: int
    stock: Hand
    post: str
    pot: int
    won: tuple[int, ...]
    """Per seat, so far in this deal."""
    waiting: tuple[int, ...]
    """The seats that have yet to finish a turn, the one to move first."""
    events: tuple[Event, ...]
    posts: Hand = ()
    """Of the latest turn, as they were turned up."""

    def noting(self, event: Event) -> "Deal":
        return replace(self, events=(*self.events, event))


def gap(posts: Hand) -> range:
    """The heights that win."""
    low, high = sorted(RANK[card] for card in posts)
    return range(low + 1, high)


def landing(height: int, posts: Hand) -> str:
    if height in gap(posts):
        return BETWEEN
    return POST if any(RANK[card] == height for card in posts) else OUTSIDE


def returns(post: str) -> dict[str, int]:
    """For each chip that is bet, by where the third card lands."""
    return {BETWEEN: 1, OUTSIDE: -1, POST: -2 if post == "double" else -1}


def amounts(pot: int) -> range:
    return bets_up_to(min(pot, LIMIT))


def start(dealer: int, seats: int, pack: Hand, post: str, pot: int) -> Deal:
    order = tuple((dealer + step) % seats for step in range(1, seats + 1))
    return _begin_turn(Deal(dealer, pack, post, pot, (0,) * seats, order, (Event("shuffle"),)))


def legal(deal: Deal) -> dict[int, tuple[str, ...]]:
    return {seat: (PASS, *(f"bet {chips}" for chips in amounts(deal.pot))) for seat in deal.waiting[:1]}


def apply(deal: Deal, seat: int, token: str) -> Deal:
    if not deal.waiting:
        raise IllegalMove(phrase("The deal is over"))
    if seat != deal.waiting[0]:
        raise IllegalMove(phrase("It is not your turn"))
    if token not in legal(deal)[seat]:
        raise IllegalMove(phrase("Bet a multiple of 10, from 10 to %(most)s", most=amounts(deal.pot)[-1]))
    if token == PASS:
        return _end_turn(deal.noting(Event(PASS, seat)))
    return _end_turn(_bet(deal, seat, int(token.split()[1])))


def scores(deal: Deal) -> tuple[int, ...] | None:
    return None if deal.waiting else deal.won


def _bet(deal: Deal, seat: int, chips: int) -> Deal:
    third = deal.stock[:1]
    landed = landing(RANK[third[0]], deal.posts)
    gain = chips * returns(deal.post)[landed]
    deal = deal.noting(Event("bet", seat, count=chips)).noting(Event("third", seat, third))
    deal = replace(deal, stock=deal.stock[1:], pot=deal.pot - gain, won=paying(deal.won, seat, -gain))
    return deal.noting(Event(landed, seat, count=abs(gain)))


def _end_turn(deal: Deal) -> Deal:
    deal = replace(deal, waiting=deal.waiting[1:])
    return _begin_turn(deal) if deal.waiting else deal


def _begin_turn(deal: Deal) -> Deal:
    if not deal.pot:
        deal = replace(deal, pot=ANTE * len(deal.won), won=tuple(chips - ANTE for chips in deal.won))
        deal = deal.noting(Event("ante", count=ANTE))
    seat, posts = deal.waiting[0], deal.stock[:2]
    deal = replace(deal, stock=deal.stock[2:], posts=posts).noting(Event("posts", seat, posts))
    return deal if gap(posts) else _end_turn(deal.noting(Event("no_gap", seat)))
