"""Playing a position to the end by habit. It is the search's inner loop, and is written for speed."""

from functools import cache
from operator import or_

from games.kit.sampling import habits, piles
from games.kit.sampling.habits import TRUMPED
from games.kit.sampling.model import Model, Position, Tally, Trumps
from games.kit.sampling.pack import highest

Turn = tuple[int, tuple[int, ...]]
"""A seat, and its opponents who play after it."""


@cache
def _turns(sides: tuple[int, ...]) -> tuple[tuple[Turn, ...], ...]:
    """For each leader, the turns of a trick."""
    orders = ([*range(leader, len(sides)), *range(leader)] for leader in range(len(sides)))
    return tuple(
        tuple(
            (seat, tuple(later for later in order[at + 1 :] if sides[later] != sides[seat]))
            for at, seat in enumerate(order)
        )
        for order in orders
    )


def play_out(model: Model[Tally], position: Position[Tally]) -> Tally:
    pack, sides = model.pack, model.sides
    turns, suit_of, counters = _turns(sides), pack.suit_of, pack.counters
    hidden, cut = model.trumps is Trumps.HIDDEN, model.trumps is Trumps.CUT
    held, to_come, named, live, leader, table, tally, namer, barred, owes_trump = position
    hands, unplayed = list(held), sum(held) + sum(to_come)
    may_hold = [pack.all ^ cards for cards in barred or (0,) * len(hands)]
    for card, (seat, _) in zip(table, turns[leader], strict=False):
        if not card & suit_of[table[0]]:
            may_hold[seat] &= ~suit_of[table[0]]
    if to_come and named and not table:
        hands, to_come = list(map(or_, hands, to_come)), ()
    while table or hands[leader]:
        pile, order = model.pile(tally), turns[leader]
        if not table:
            hand, known = hands[leader], named if live or leader == namer else 0
            others, (first, second) = unplayed ^ hand, order[0][1]
            first, second = others & may_hold[first], others & may_hold[second]
            sure = habits.sure_leads(pack, hand, first, second, known or pack.all)
            if pile:
                card = piles.lead(pack, hand, sure, others, known, leader, pile)
            else:
                card = habits.lead(pack, hand, sure, first | second, known)
            hands[leader], unplayed, table = hand ^ card, unplayed ^ card, (card,)
        led, cards, trump = suit_of[table[0]], sum(table), named if live else 0
        best, winner = _head(table, order, cards, led, trump)
        for seat, rivals in order[len(table) :]:
            hand = hands[seat]
            card = following = hand & led
            if not following or following & (following - 1):
                others, known = unplayed ^ hand, named if live or seat == namer else 0
                threat = _threat(others, may_hold, rivals, led, trump, known or pack.all)
                safe = sides[winner] == sides[seat] and best > threat
                wanted = not safe and (following or cards & counters or not counters)
                could_ask = hidden and wanted and not (following or live)
                if could_ask and (seat != namer or hand & named > cards & named):
                    live, owes_trump, trump, known = True, True, named, named
                    best, winner = _head(table, order, cards, led, trump)
                    threat = _threat(others, may_hold, rivals, led, trump, trump)
                    safe = sides[winner] == sides[seat] and best > threat
                allowed, able = following or (owes_trump and hand & trump) or hand, following or hand & trump
                shift = TRUMPED if able & trump else 0
                able &= -(1 << (best >> shift).bit_length())
                sure = able & -(1 << (threat >> shift).bit_length())
                if cut and not (following or named):
                    trump = named = habits.longest(pack, hand)
                    card, live = habits.cheapest(pack, hand & trump, 0, others), True
                elif pile:
                    card = piles.follow(
                        pack, hand, allowed, able, sure, safe, cards, trump, others, seat, pile
                    )
                elif safe:
                    card = habits.richest(pack, allowed, known, others)
                elif wanted:
                    card = habits.follow(pack, allowed, able, sure, led, known, others)
                else:
                    card = habits.cheapest(pack, allowed, known, others)
                if not following:
                    may_hold[seat] &= ~led
            hands[seat], unplayed, cards, owes_trump = hand ^ card, unplayed ^ card, cards | card, False
            table += (card,)
            if (power := card << TRUMPED if card & trump else card & led) > best:
                best, winner = power, seat
        if to_come and (named or not hands[leader]):
            hands, to_come, named, live = list(map(or_, hands, to_come)), (), named or led, True
            may_hold = [pack.all] * len(hands)
        tally = model.after_trick(tally, winner, cards, hands, trump)
        if model.over(tally):
            break
        leader, table = winner, ()
    return tally


def _head(
    table: tuple[int, ...], order: tuple[Turn, ...], cards: int, led: int, trump: int
) -> tuple[int, int]:
    """The power of the card that is winning, and its seat."""
    card = highest(cards & trump or cards & led)
    return card << TRUMPED if card & trump else card, order[table.index(card)][0]


def _threat(
    others: int, may_hold: list[int], rivals: tuple[int, ...], led: int, trump: int, feared: int
) -> int:
    """The power of the opponents who have yet to play. Hidden trumps that are led are a plain suit."""
    power = 0
    for rival in rivals:
        power |= habits.threat(others & may_hold[rival], led, feared)
    return power >> TRUMPED if led == feared and not trump else power
