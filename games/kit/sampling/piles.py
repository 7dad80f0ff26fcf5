"""Habits for pairs whose tricks wait in a pile: winners are kept until they can take something."""

from games.kit.sampling.habits import cheapest
from games.kit.sampling.pack import Pack, highest

Pile = tuple[int, int]
"""The seat that would take it by winning this trick, or -1; and its points."""


def lead(pack: Pack, hand: int, sure: int, others: int, trump: int, seat: int, pile: Pile) -> int:
    counters = pack.counters
    if sure and pile[0] == seat:
        if rich := sure & counters:
            return rich & -rich
        if pile[1]:
            return highest(sure & trump or sure)
        for suit in pack.suits:
            if sure & suit & ~trump and others & suit & counters:
                return highest(sure & suit)
    spare = hand & ~sure & ~counters
    if side := spare & ~trump:
        spare = min((side & suit for suit in pack.suits if side & suit), key=int.bit_count)
    spare = spare or hand & ~counters or hand
    return spare & -spare


def follow(
    pack: Pack,
    hand: int,
    allowed: int,
    able: int,
    sure: int,
    partner_wins: bool,
    table: int,
    trump: int,
    others: int,
    seat: int,
    pile: Pile,
) -> int:
    """`able` are the allowed cards that would head the trick, and `sure` those that should hold it."""
    counters, at_stake = pack.counters, pile[1] or table & pack.counters
    rich = sure & counters
    if rich and (pile[0] == seat or _has_master(pack, hand ^ rich, others)):
        return rich & -rich
    if sure and at_stake and (pile[0] == seat or not partner_wins):
        sure = sure & ~counters or sure
        return sure & -sure
    if partner_wins:
        gift = allowed & counters & ~able & ~trump
        gift &= -gift
        if gift and (pile[0] == (seat + 2) % 4 or (hand & pack.suit_of[gift]).bit_count() < 3):
            return gift
    elif plain := able & ~counters:
        card = plain & -plain
        if at_stake:
            return card if card & trump else highest(plain)
        if table & (table - 1) and not card & trump and card < others & pack.suit_of[card]:
            return card
    return cheapest(pack, allowed, trump, others)


def _has_master(pack: Pack, hand: int, others: int) -> bool:
    return any(hand & suit > others & suit for suit in pack.suits)
