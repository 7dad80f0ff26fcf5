"""The kit's search, told what a call leads to: the rest of the bidding, as regulars would bid it."""

from functools import cache
from random import Random
from typing import Any

from games.kit.sampling import Position, Prospect, play_out, positions, prospects
from games.kit.sampling.search import Change
from games.kit.tricks import left_of
from games.twentynine.auction import PASS, Auction
from games.twentynine.bots import bidding, normal
from games.twentynine.bots.evidence import situation
from games.twentynine.bots.model import BITS, CONTRACT, Tally, contract, is_made
from games.twentynine.rules import DOUBLE, REDOUBLE
from games.twentynine.view import TwentyNineView

EFFORT = 20_000
LAYOUTS_FOR_ODDS = 300
PLAIN_OPENING = 18
NEGLIGIBLE_IN_CALLS, NEGLIGIBLE_IN_PLAY = 0.15, 0.07
"""Shares of the stake for which hard does not leave normal's move."""


def search(view: TwentyNineView, seed: int, depth: int = 1, **limits: Any) -> list[Prospect]:
    """Of the bids, only the lowest is tried unless another is asked for: a jump gains nothing in a duel."""
    moves, changes = view.legal, {}
    if view.phase == "auction":
        wanted = (view.auction.staying_in, limits.get("also"), None if _plain_opening(view) else PASS)
        moves = tuple(token for token in view.legal if token in wanted)
        changes = {token: _bidding_on(view.auction.after(token)) for token in moves}
    elif view.phase == "doubling":
        changes = {token: _staking(view, token) for token in moves}
    negligible = view.stake * (NEGLIGIBLE_IN_PLAY if view.trick else NEGLIGIBLE_IN_CALLS)
    limits |= {"effort": depth * EFFORT, "favourite": normal.choose(view), "negligible": negligible}
    return prospects(CONTRACT, situation(view), moves, seed, changes=changes, **limits)


def _plain_opening(view: TwentyNineView) -> bool:
    """To lie in wait with such cards would mislead the partner, and count on the others bidding badly."""
    _suit, limit = bidding.plan(BITS.mask(view.hand))
    return view.auction.holder is None and limit >= PLAIN_OPENING


def chance_of_making(view: TwentyNineView) -> float:
    """For this seat at the least that it can say in the auction, and afterwards for the bidder."""
    assert view.seat is not None
    made = 0.0
    for position, weight in positions(CONTRACT, situation(view), LAYOUTS_FOR_ODDS, Random(0)):
        if view.phase == "auction":
            position = _declaring(position, view.seat, view.auction.least)
        made += weight * is_made(play_out(CONTRACT, position))
    return made


def _declaring(position: Position[Tally], bidder: int, number: int) -> Position[Tally]:
    suit, _limit = bidding.plan(position.hands[bidder])
    return position._replace(trump=BITS.suit[suit], namer=bidder, tally=contract(bidder, number))


def _bidding_on(auction: Auction) -> Change[Tally]:
    step = cache(Auction.after)

    @cache
    def ending(limits: tuple[int, ...]) -> tuple[int, int]:
        now = auction
        while now.speaker is not None:
            now = step(now, bidding.call(now, limits[now.speaker]))
        assert now.holder is not None
        return now.holder, now.number

    return lambda position: _declaring(
        position, *ending(tuple(bidding.plan(hand)[1] for hand in position.hands))
    )


def _staking(view: TwentyNineView, token: str) -> Change[Tally]:
    bidder, bid = view.bidder, view.auction.number
    assert bidder is not None

    def change(position: Position[Tally]) -> Position[Tally]:
        stake = view.stake if token == PASS else 2 * view.stake
        answers = (
            bidding.redouble(position.hands[seat], bid, bidder=seat == bidder)
            for seat in (bidder, left_of(bidder + 1))
        )
        redoubled = token == DOUBLE and REDOUBLE in answers
        return position._replace(tally=contract(bidder, bid, 2 * stake if redoubled else stake))

    return change
