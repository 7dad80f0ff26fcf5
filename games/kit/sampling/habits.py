"""How every seat plays in a play-out: by rules of thumb, fast, and seeing the other hands.

A card's power in a trick is its bit if it follows suit, its bit raised by `TRUMPED` if it is a trump, and
otherwise 0. A card beats every card of a hand exactly when its power is more than the hand's.
"""

from games.kit.sampling.pack import Pack, highest

TRUMPED = 52


def lead(pack: Pack, hand: int, partner: int, first: int, second: int, trump: int) -> int:
    """`first` and `second` are the opponents' hands, and `partner` is 0 for a seat that has none."""
    against, choice, merit = first | second, 0, -1000
    for suit in pack.suits:
        mine = hand & suit
        if not mine:
            continue
        theirs, card = against & suit, mine & -mine
        if suit == trump:
            longer = max(mine.bit_count(), (partner & suit).bit_count()) - max(
                (first & suit).bit_count(), (second & suit).bit_count()
            )
            if mine > theirs:
                card, value = highest(mine), 70 if theirs and longer >= 0 else 15
            else:
                value = 35 if partner & suit > theirs and longer > 0 else 6 * longer - 10
        elif (first & trump and not first & suit) or (second & trump and not second & suit):
            # An opponent must spend a trump on it.
            value = 20
        elif mine > theirs:
            card, value = highest(mine), 60 + theirs.bit_count()
        elif partner & suit > theirs or (partner & trump and not partner & suit):
            value = 40
        else:
            value = 30 if mine == card and hand & trump else 5 + mine.bit_count()
        if card & pack.counters and value < 15:
            if plain := mine & ~pack.counters:
                card = plain & -plain
            else:
                value -= 12 * pack.points_of[card]
        if value > merit:
            choice, merit = card, value
    return choice


def follow(pack: Pack, allowed: int, winners: int, partner_wins: bool, trump: int, others: int) -> int:
    """`winners` are the allowed cards that would take the trick, and `others` the opponents' cards."""
    if partner_wins:
        return richest(pack, allowed, trump, others)
    return winners & -winners or cheapest(pack, allowed, trump, others)


def cheapest(pack: Pack, cards: int, trump: int, others: int) -> int:
    """The card that is least missed. `others` are the cards that the opponents hold."""
    choice, least = 0, 10_000
    for suit in pack.suits:
        if mine := cards & suit:
            card = mine & ~pack.counters or mine
            card &= -card
            cost = pack.cost[card]
            if suit == trump:
                cost += 150
            elif card > others & suit:
                cost += 30
            elif mine == card and cards & trump:
                cost -= 8
            if cost < least:
                choice, least = card, cost
    return choice


def richest(pack: Pack, cards: int, trump: int, others: int) -> int:
    """For a trick that the partner will take: points that could not win a trick of their own."""
    choice, most = 0, 0
    for suit in pack.suits:
        if mine := cards & suit & pack.counters & ~trump:
            card = highest(mine)
            if card > others & suit and mine != card:
                card = highest(mine ^ card)
            if pack.points_of[card] > most:
                choice, most = card, pack.points_of[card]
    return choice or cheapest(pack, cards, trump, others)


def longest(pack: Pack, hand: int) -> int:
    """The whole suit."""
    return max(pack.suits, key=lambda suit: (hand & suit).bit_count())
