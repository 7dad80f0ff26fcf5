"""The last few tricks, solved exactly with every card in sight and everyone else's side against the seat."""

from math import inf

from games.kit.sampling.model import Model, Position, Tally
from games.kit.sampling.pack import highest


def solve(model: Model[Tally], position: Position[Tally], seat: int) -> float:
    """The seat's `worth` after best play. Trumps must count, and every card be dealt."""
    pack, trump, hands = model.pack, position.trump, list(position.hands)
    seats, friendly = len(hands), [side == model.sides[seat] for side in model.sides]

    def value(
        leader: int, table: tuple[int, ...], tally: Tally, floor: float, ceiling: float, owed: int = 0
    ) -> float:
        if len(table) == seats:
            cards = sum(table)
            best = highest(cards & trump or cards & pack.suit_of[table[0]])
            leader, table = (leader + table.index(best)) % seats, ()
            tally = model.after_trick(tally, leader, cards, hands, trump)
            if not hands[leader] or model.over(tally):
                return model.worth(tally, seat)
        turn = (leader + len(table)) % seats
        hand = hands[turn]
        allowed = (table and hand & pack.suit_of[table[0]]) or hand & owed or hand
        in_play = sum(hands) + sum(table)
        for run in pack.runs(allowed, in_play, model.distinct) if allowed & (allowed - 1) else (allowed,):
            card = run & -run
            hands[turn] = hand ^ card
            found = value(leader, (*table, card), tally, floor, ceiling)
            if friendly[turn]:
                floor = max(floor, found)
            else:
                ceiling = min(ceiling, found)
            if floor >= ceiling:
                break
        hands[turn] = hand
        return floor if friendly[turn] else ceiling

    owed = trump if position.owes_trump else 0
    return value(position.leader, position.table, position.tally, -inf, inf, owed)
