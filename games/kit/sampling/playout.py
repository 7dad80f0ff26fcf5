"""Playing a position to the end by habit. It is the search's inner loop, and is written for speed."""

from functools import cache

from games.kit.sampling.habits import TRUMPED, cheapest, lead, richest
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
    turns, suit_of, counters = _turns(sides), pack.suit_of, pack.counters
    held, to_come, named, live, leader, table, tally, namer, owes_trump = position
    hands = list(held)
    if to_come and named and not table:
        hands, to_come = [hand | more for hand, more in zip(hands, to_come, strict=True)], ()
    while table or hands[leader]:
        trump = named if live else 0
        pile = model.pile(tally)
        order = turns[leader]
        if not table:
            _, (first, second), partner = order[0]
            card = lead(
                pack,
                hands[leader],
                hands[partner] if partner >= 0 else 0,
                (hands[first], hands[second]),
                trump,
                not pile or pile[0] == leader,
            )
            hands[leader] ^= card
            table = (card,)
        led = suit_of[table[0]]
        cards, best, winner = 0, 0, leader
        for card, (seat, _, _) in zip(table, order, strict=False):
            cards |= card
            if (power := card << TRUMPED if card & trump else card & led) > best:
                best, winner = power, seat
        for seat, rivals, partner in order[len(table) :]:
            hand = hands[seat]
            mine = hand & led
            if mine and not mine & (mine - 1):
                card = mine
            else:
                threat = 0
                for rival in rivals:
                    threat |= hands[rival] & led or (hands[rival] & named) << TRUMPED
                if led == trump:
                    threat <<= TRUMPED
                safe = sides[winner] == sides[seat] and best > threat
                if (
                    not (mine or live or safe)
                    and model.trumps is Trumps.HIDDEN
                    and (cards & counters or rivals)
                    and (seat != namer or hand & named)
                ):
                    live = owes_trump = True
                    trump = named
                    if cards & trump:
                        best = highest(cards & trump) << TRUMPED
                        winner = order[table.index(best >> TRUMPED)][0]
                        safe = sides[winner] == sides[seat] and best > threat
                allowed = mine or (owes_trump and hand & trump) or hand
                able = mine or hand & trump
                shift = TRUMPED if able & trump else 0
                bar = (best if best > threat else threat) >> shift
                winners = able & -(1 << bar.bit_length())
                others = hands[seat - 1] | hands[seat + 1 - len(hands)]
                if not mine and not named and model.trumps is Trumps.CUT:
                    longest = max((hand & suit for suit in pack.suits), key=int.bit_count)
                    card = cheapest(pack, longest, 0, others)
                elif safe and not (winners and pile and pile[0] == seat and (pile[1] or cards & counters)):
                    if not pile or pile[0] == winner:
                        card = richest(pack, allowed, trump, others)
                    else:
                        card = cheapest(pack, allowed, trump, others)
                elif (
                    partner >= 0
                    and not (pile and pile[0] == seat and winners)
                    and not (mine and winners)
                    and _power(hands[partner], led, trump) > (best | threat)
                ):
                    if not pile or pile[0] == partner:
                        card = richest(pack, allowed, trump, others)
                    else:
                        card = cheapest(pack, allowed, trump, others)
                elif winners:
                    if pile:
                        winners = winners & (counters if pile[0] == seat else ~counters) or winners
                    card = winners & -winners
                elif mine:
                    card = mine & ~counters or mine
                    card &= -card
                else:
                    card = cheapest(pack, allowed, trump, others)
            owes_trump = False
            if not mine and not named and model.trumps is Trumps.CUT:
                named = trump = suit_of[card]
                live = True
            hands[seat] = hand ^ card
            cards |= card
            table += (card,)
            if (power := card << TRUMPED if card & trump else card & led) > best:
                best, winner = power, seat
        if to_come and (named or not hands[leader]):
            named, live = named or led, True
            hands, to_come = [hand | more for hand, more in zip(hands, to_come, strict=True)], ()
        tally = model.after_trick(tally, winner, cards, hands, trump)
        if model.over(tally):
            break
        leader, table = winner, ()
    return tally


def _power(hand: int, led: int, trump: int) -> int:
    able = hand & led or hand & trump
    return able << TRUMPED if able & trump else able
