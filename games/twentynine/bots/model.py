"""The rules of 29, as the kit's search needs them."""

from collections.abc import Sequence

from games.kit.sampling import Model, Pack, Trumps
from games.twentynine.pack import HEIGHT, PACK, PAIRS, POINTS
from games.twentynine.rules import with_pair

BITS = Pack(PACK, HEIGHT, POINTS)
PAIR_BITS = BITS.mask(card for pair in PAIRS.values() for card in pair)
JACKS = BITS.mask(card for card in PACK if card[1] == "J")
PER_POINT = 0.02
"""The worth of a card point that does not change the result."""

Tally = tuple[int, int, int, bool, int]
"""The bidder's side, its card points, its target, whether the pair has been shown, and the stake."""


class Contract(Model[Tally]):
    pack = BITS
    trumps = Trumps.HIDDEN
    distinct = PAIR_BITS

    def after_trick(self, tally: Tally, winner: int, cards: int, hands: Sequence[int], trump: int) -> Tally:
        side, taken, target, shown, stake = tally
        bidders = winner % 2 == side
        if bidders:
            taken += BITS.points(cards)
        if trump and not shown:
            pair = trump & PAIR_BITS
            if pair in (hands[winner] & pair, hands[winner - 2] & pair):
                target, shown = with_pair(target, bidders=bidders), True
        return side, taken, target, shown, stake

    def worth(self, tally: Tally, seat: int) -> float:
        side, taken, target, _shown, stake = tally
        score = (stake if taken >= target else -stake) + PER_POINT * (taken - target)
        return score if seat % 2 == side else -score


CONTRACT = Contract()


def contract(bidder: int, number: int, stake: int = 1) -> Tally:
    """Before the first lead."""
    return bidder % 2, 0, number, False, stake


def is_made(tally: Tally) -> bool:
    return tally[1] >= tally[2]
