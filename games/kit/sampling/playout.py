"""Playing a position to the end by habit. It is the search's inner loop, and is written for speed."""

from functools import cache
from operator import or_

from games.kit.sampling import habits, piles
from games.kit.sampling.habits import TRUMPED
from games.kit.sampling.model import Model, Position, Tally, Trumps
from games.kit.sampling.pack import highest

Turn = tuple[int, tuple[int, ...], int]
"""A seat, its opponents who play after it, and its partner if that plays after it, or -1."""


@cache
def _turns(sides: tuple[int, ...]) -> tuple[tuple[Turn, ...], ...]:
    """For each leader, the turns of a trick."""
    tricks = []
    for leader in range(len(sides)):
        order = [*range(leader, len(sides)), *range(leader)]
        turns = []
        for at, seat in enumerate(order):
            rivals = tuple(later for later in order[at + 1 :] if sides[later] != sides[seat])
            partners = (later for later in order[at + 1 :] if later not in rivals)
            turns.append((seat, rivals, next(partners, -1)))
        tricks.append(tuple(turns))
    return tuple(tricks)


def play_out(model: Model[Tally], position: Position[Tally]) -> Tally:
    pack, sides = model.pack, model.sides
    turns, suit_of = _turns(sides), pack.suit_of
    hidden, cut = model.trumps is Trumps.HIDDEN, model.trumps is Trumps.CUT
    held, to_come, named, live, leader, table, tally, namer, owes_trump = position
    hands = list(held)
    if to_come and named and not table:
        hands, to_come = list(map(or_, hands, to_come)), ()
    while table or hands[leader]:
        trump, pile, order = named if live else 0, model.pile(tally), turns[leader]
        if not table:
            if pile:
                card = piles.lead(pack, hands, leader, trump, pile)
            else:
                _, (first, second), partner = order[0]
                support = hands[partner] if partner >= 0 else 0
                card = habits.lead(pack, hands[leader], support, hands[first], hands[second], trump)
            hands[leader] ^= card
            table = (card,)
        led, cards = suit_of[table[0]], sum(table)
        best, winner = _head(table, order, cards, led, trump)
        for seat, rivals, partner in order[len(table) :]:
            hand = hands[seat]
            card = following = hand & led
            if not following or following & (following - 1):
                # `threat` is the opponents' power still to come; `safe`, that the partner will win.
                threat = 0
                for rival in rivals:
                    threat |= _power(hands[rival], led, named if live or not hands[rival] & led else 0)
                safe = sides[winner] == sides[seat] and best > threat
                could_ask = hidden and not (following or live or safe)
                if could_ask and (seat != namer or hand & named) and (cards & pack.counters or rivals):
                    live, owes_trump, trump = True, True, named
                    best, winner = _head(table, order, cards, led, trump)
                    safe = sides[winner] == sides[seat] and best > threat
                allowed = following or (owes_trump and hand & trump) or hand
                able = following or hand & trump
                bar = (best | threat) >> TRUMPED if able & trump else best | threat
                winners = able & -(1 << bar.bit_length())
                if not safe and partner >= 0 and not (following and winners):
                    safe = _power(hands[partner], led, trump) > best | threat
                others = hands[seat - 1] | hands[seat + 1 - len(hands)]
                if cut and not (following or named):
                    trump = named = habits.longest(pack, hand)
                    card, live = habits.cheapest(pack, hand & trump, 0, others), True
                elif pile:
                    card = piles.follow(pack, hands, seat, trump, pile, cards, led, allowed, winners, safe)
                else:
                    card = habits.follow(pack, allowed, winners, safe, trump, others)
            hands[seat], cards, owes_trump = hand ^ card, cards | card, False
            table += (card,)
            if (power := card << TRUMPED if card & trump else card & led) > best:
                best, winner = power, seat
        if to_come and (named or not hands[leader]):
            hands, to_come, named, live = list(map(or_, hands, to_come)), (), named or led, True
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


def _power(hand: int, led: int, trump: int) -> int:
    able = hand & led or hand & trump
    return able << TRUMPED if able & trump else able
