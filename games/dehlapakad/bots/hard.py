"""Dehla Pakad as the sampling search sees it."""

from collections.abc import Sequence

from games.dehlapakad.bots.normal import spare
from games.dehlapakad.rules import is_ten, points
from games.dehlapakad.view import DehlaPakadView
from games.kit.cards import PACK, of_suit
from games.kit.sampling import Model, Pack, Situation, Trumps, voids
from games.kit.trickbots import named_by
from games.kit.tricks import TRICKS, Trick

Tally = tuple[int, int, int, int]
"""The tens of seats 0 and 2, of seats 1 and 3, and in the pile; and the pile's claimant, or -1."""

A_TEN = 0.03
"""Points, so that a ten is still wanted when it cannot change the score."""


class Tens(Model[Tally]):
    pack = Pack(PACK, points={"T": 1})
    trumps = Trumps.CUT

    def __init__(self, dealer: int) -> None:
        self.dealer = dealer

    def after_trick(self, tally: Tally, winner: int, cards: int, hands: Sequence[int], trump: int) -> Tally:
        even, odd, waiting, claimant = tally
        waiting += (cards & self.pack.counters).bit_count()
        if winner != claimant and hands[0]:
            return even, odd, waiting, winner
        return (even, odd + waiting, 0, -1) if winner % 2 else (even + waiting, odd, 0, -1)

    def worth(self, tally: Tally, seat: int) -> float:
        ours, dealing = tally[seat % 2], seat % 2 == self.dealer % 2
        return points(ours, dealing=dealing) - points(4 - ours, dealing=not dealing) + A_TEN * (ours - 2)

    def over(self, tally: Tally) -> bool:
        return tally[0] + tally[1] == 4

    def pile(self, tally: Tally) -> tuple[int, int]:
        return tally[3], tally[2]


def cuts(view: DehlaPakadView) -> list[str]:
    """The cards worth making trumps with. The luck of the samples could otherwise spend an ace on it."""
    return [card for card in view.legal if is_ten(card) or card == spare(view, of_suit(view.legal, card[0]))]


def situation(view: DehlaPakadView) -> Situation[Tally]:
    assert view.seat is not None
    pile = view.pile
    maker = next((event.seat for event in view.events if event.kind in ("trump", "cut")), None)
    to_come = TRICKS - len(view.tricks) - len(view.hand)
    return Situation(
        seat=view.seat,
        hand=view.hand,
        sizes=view.cards_left,
        trick=view.trick or Trick(view.seat),
        gone=[play.card for trick in view.tricks for play in trick.plays],
        tally=(
            len(view.tens[0]),
            len(view.tens[1]),
            len(pile.tens),
            -1 if pile.claimant is None else pile.claimant,
        ),
        trumps=view.trump or "",
        live=view.trump is not None,
        to_come=to_come,
        barred=voids(view.since_dealt),
        weigh=None if maker is None else named_by(view, Tens.pack, maker),
    )
