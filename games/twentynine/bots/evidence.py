"""What a seat can tell of the other hands, and of hidden trumps, from the bidding and the play."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from itertools import combinations
from math import comb, exp, prod

from games.kit.cards import SUITS, of_suit
from games.kit.sampling import Situation, voids
from games.kit.sampling.pack import bits
from games.kit.tricks import SEATS, left_of
from games.twentynine.auction import LOWEST, PASS
from games.twentynine.bots import bidding
from games.twentynine.bots.model import BITS, JACKS, PAIR_BITS, Tally
from games.twentynine.pack import FIRST_CARDS, PACK, JackHighTrick
from games.twentynine.rules import DOUBLE, REDOUBLE, same_side, with_pair
from games.twentynine.view import TwentyNineView

VAGUENESS = 0.9
"""Points by which players differ over what a hand is worth."""
WHIMS = 0.02
"""Any hand may have been bid in any way, so that a person's strange bid rules nothing out."""
MOST_BELIEVED = 21
"""No four cards promise more than this."""
NAMED = ((0.004, 0.03, 0.7, 1.0, 1.0), (0.0, 0.22, 0.95, 1.0, 1.0))
"""The chance that a suit is the one to be named, without and with its jack, by its length in four cards."""
DOUBLED_WITH = (0.1, 0.4, 1.0, 1.0, 1.0)
"""How likely a seat is to have doubled or redoubled, by its jacks."""
ANY = 0

Span = tuple[int, int]
"""A seat would go as far as the first number, but not to the second. Either may be ANY."""


def situation(view: TwentyNineView) -> Situation[Tally]:
    assert view.seat is not None
    side = (view.bidder or 0) % 2
    return Situation(
        seat=view.seat,
        hand=view.hand,
        sizes=view.cards_left,
        trick=view.trick or JackHighTrick(left_of(view.dealer)),
        gone=[play.card for trick in view.tricks for play in trick.plays],
        tally=(side, view.points[side], view.target or LOWEST, view.pair is not None, view.stake),
        trumps=view.trump or ("" if view.trump_lies == "absent" else SUITS),
        live=view.reveal is not None,
        namer=view.bidder,
        to_come=0 if view.trick else FIRST_CARDS,
        barred=_barred(view),
        known={view.pair.seat: view.pair_cards} if view.pair else {},
        weigh=_weigher(view),
    )


def _barred(view: TwentyNineView) -> dict[int, set[str]]:
    """Whoever asked for trumps and then played none has none."""
    barred = voids(view.all_tricks)
    if asked := view.reveal:
        for play in view.all_tricks[asked.trick - 1].plays:
            if play.seat == asked.seat and play.card[0] != view.trump:
                barred[play.seat].update(of_suit(PACK, view.trump))
    return barred


def _without_the_pair(view: TwentyNineView) -> list[int]:
    """Seats that would have shown it by now."""
    if not view.reveal or view.pair or view.bidder is None:
        return []
    sides = {trick.winner % 2 for trick in view.tricks[view.reveal.trick - 1 :] if trick.winner is not None}
    bid, bidder = view.auction.number, view.bidder
    return [
        seat for seat in SEATS if seat % 2 in sides and with_pair(bid, bidders=same_side(seat, bidder)) != bid
    ]


def _span(view: TwentyNineView, seat: int) -> Span:
    reached = stopped = ANY
    for call in view.auction.calls:
        if call.seat == seat:
            number = call.number - bidding.stretch(seat, call.against)
            if call.kind == PASS:
                stopped = max(number, reached + 1)
            else:
                reached = max(reached, min(number, MOST_BELIEVED))
    return reached, stopped


def _weigher(view: TwentyNineView) -> Callable[[Sequence[int], int], float]:
    plays = [play for trick in view.all_tricks for play in trick.plays]
    played = [BITS.mask(play.card for play in plays if play.seat == seat) for seat in SEATS]
    spans = {seat: _span(view, seat) for seat in SEATS if seat != view.seat}
    namer = view.bidder if view.bidder in spans and view.trump_lies != "absent" else None
    others = [(seat, span) for seat, span in spans.items() if seat != namer and any(span)]
    doublers = [
        seat
        for seat in spans
        for event in view.events
        if event.seat == seat and event.kind in (DOUBLE, REDOUBLE)
    ]
    pairless = _without_the_pair(view)

    @lru_cache(maxsize=1)
    def whatever_the_trumps(hands: Sequence[int]) -> float:
        weight = prod(DOUBLED_WITH[((hands[seat] | played[seat]) & JACKS).bit_count()] for seat in doublers)
        for seat, (reached, stopped) in others:
            hand = hands[seat] | played[seat]
            chance = _bids(hand, reached) if reached else 1
            weight *= WHIMS + max(0, chance - _bids(hand, stopped) if stopped else chance)
        return weight

    def weigh(hands: Sequence[int], trump: int) -> float:
        if any((hands[seat] & trump & PAIR_BITS).bit_count() == 2 for seat in pairless):
            return 0
        weight = whatever_the_trumps(tuple(hands))
        return (
            weight if namer is None else weight * _names(hands[namer] | played[namer], trump, spans[namer][0])
        )

    return weigh


def _bids(hand: int, number: int) -> float:
    """The chance that the first four of these cards were worth this bid."""
    size, jacks = hand.bit_count(), hand & JACKS
    return min(1, sum(_chance(hand & suit, (jacks & ~suit).bit_count(), size, number) for suit in BITS.suits))


def _names(hand: int, suit: int, number: int) -> float:
    """The chance that they were worth it, and named this suit."""
    shape = hand & suit, (hand & JACKS & ~suit).bit_count(), hand.bit_count()
    return _chance(*shape, number) + WHIMS * _chance(*shape, ANY) + 1e-6


@lru_cache(maxsize=32_768)
def _chance(trumps: int, side_jacks: int, size: int, number: int) -> float:
    """Over the ways in which four cards of a hand of this size could have come first."""
    if trumps > BITS.suits[0]:
        return _chance(trumps >> BITS.suits[0].bit_length(), side_jacks, size, number)
    plain, total = size - trumps.bit_count() - side_jacks, 0.0
    for length in range(FIRST_CARDS + 1):
        for early in map(sum, combinations(bits(trumps), length)):
            for jacks in range(min(side_jacks, FIRST_CARDS - length) + 1):
                spare = bidding.strength(early, jacks) + bidding.DARING - number
                ways = comb(side_jacks, jacks) * comb(plain, FIRST_CARDS - length - jacks)
                total += ways * NAMED[bool(early & JACKS)][length] / (1 + exp(-spare / VAGUENESS))
    return total / comb(size, FIRST_CARDS)
