"""Habits for pairs whose tricks wait in a pile: winners are kept until they can take something."""

from collections.abc import Sequence

from games.kit.sampling.habits import cheapest
from games.kit.sampling.pack import Pack, highest

Pile = tuple[int, int]
"""The seat that would take it by winning this trick, or -1; and its points."""


def lead(pack: Pack, hands: Sequence[int], seat: int, trump: int, pile: Pile) -> int:
    hand, partner, counters = hands[seat], hands[seat - 2], pack.counters
    tops = _sure(pack, hands, seat, hand, trump)
    if tops and pile[0] == seat:
        if rich := tops & counters:
            return rich & -rich
        for suit in pack.suits:
            if tops & suit:
                # Points that the partner can add, or that an opponent must.
                bare = counters & suit in (hands[seat - 1] & suit, hands[seat - 3] & suit)
                if bare or (partner & suit or partner & ~trump) & counters:
                    return highest(tops & suit)
        if pile[1]:
            tops = tops & ~trump or tops
            return tops & -tops
    spare = hand & ~tops & ~counters
    if side := spare & ~trump:
        spare = min((side & suit for suit in pack.suits if side & suit), key=int.bit_count)
    spare = spare or hand & ~counters or hand
    return spare & -spare


def follow(
    pack: Pack,
    hands: Sequence[int],
    seat: int,
    trump: int,
    pile: Pile,
    table: int,
    led: int,
    allowed: int,
    winners: int,
    partner_wins: bool,
) -> int:
    """`winners` are the allowed cards that would take the trick."""
    counters, partner = pack.counters, (seat + 2) % 4
    rich, at_stake = winners & counters, pile[1] or table & counters
    others = hands[seat - 1] | hands[seat - 3]
    if pile[0] == seat and winners and (rich or at_stake):
        winners = rich or winners
        return winners & -winners
    if partner_wins:
        gift = allowed & counters & ~winners
        if gift and (
            pile[0] == partner or (not gift & trump and _sure(pack, hands, partner, hands[partner], trump))
        ):
            return gift & -gift
    elif rich and _sure(pack, hands, seat, hands[seat] ^ (rich & -rich), trump):
        return rich & -rich
    elif winners:
        card = winners & ~counters or winners
        card &= -card
        if at_stake or (card & led & ~counters and card < others & led):
            return card
    return cheapest(pack, allowed, trump, others)


def _sure(pack: Pack, hands: Sequence[int], seat: int, cards: int, trump: int) -> int:
    """Those of these cards that would win if this seat led them."""
    first, second, sure = hands[seat - 1], hands[seat - 3], 0
    for suit in pack.suits:
        if not ((first & trump and not first & suit) or (second & trump and not second & suit)):
            sure |= cards & suit & -(1 << ((first | second) & suit).bit_length())
    return sure
