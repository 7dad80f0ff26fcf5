"""How every seat plays in a play-out: by rules of thumb, fast, and blind to the other hands.

Seats that saw them would never lose a winner by keeping it, and the search would learn to dawdle. So another
seat's cards here are always all those that it may hold, going by what has been played.

A card's power in a trick is its bit if it follows suit, its bit raised by `TRUMPED` if it is a trump, and
otherwise 0. A card beats every card of a hand exactly when its power is more than the hand's.
"""

from games.kit.sampling.pack import Pack, highest

TRUMPED = 52


def threat(rival: int, led: int, feared: int) -> int:
    """The most power that an opponent is expected to have. `feared` are the cards that may be trumps."""
    if led == feared:
        return (rival & led) << TRUMPED
    return rival & led or (rival & feared) << TRUMPED


def sure_leads(pack: Pack, hand: int, first: int, second: int, feared: int) -> int:
    """The cards that should win if led against these two opponents."""
    sure = 0
    for suit in pack.suits:
        theirs = (first | second) & suit
        if hand & suit > theirs and (
            suit == feared
            or ((first & suit or not first & feared) and (second & suit or not second & feared))
        ):
            sure |= hand & suit & -(1 << theirs.bit_length())
    return sure


def lead(pack: Pack, hand: int, sure: int, against: int, trump: int) -> int:
    """A top trump while it draws others, then a winner, then a low card of a suit that all should follow."""
    choice, merit = 0, -1000
    for suit in pack.suits:
        if mine := hand & suit:
            out = (against & suit).bit_count()
            if sure & suit:
                card = highest(mine)
                value = 60 + out if suit != trump else 70 if 0 < out <= mine.bit_count() + 2 else 15
            else:
                card = mine & ~pack.counters or mine
                card &= -card
                value = (-10 if suit == trump else 20 + 2 * out) - 12 * pack.points_of[card]
            if value > merit:
                choice, merit = card, value
    return choice


def follow(pack: Pack, allowed: int, able: int, sure: int, led: int, trump: int, others: int) -> int:
    """To try for a trick: `able` are the allowed cards that would head it, and `sure` should hold it."""
    if rich := sure & pack.counters & ~trump:
        return highest(rich)
    cards = sure or able & ~led or able & ~pack.counters
    return cards & -cards or cheapest(pack, allowed, trump, others)


def cheapest(pack: Pack, cards: int, trump: int, others: int) -> int:
    """The card that is least missed. `others` are the cards in the other hands."""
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
            if card > others & suit and (others & suit).bit_count() > 2:
                card = highest(mine ^ card)
            if card and pack.points_of[card] > most:
                choice, most = card, pack.points_of[card]
    return choice or cheapest(pack, cards, trump, others)


def longest(pack: Pack, hand: int) -> int:
    """The whole suit."""
    return max(pack.suits, key=lambda suit: (hand & suit).bit_count())
