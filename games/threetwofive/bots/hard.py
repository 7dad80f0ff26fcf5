"""3-2-5 as the sampling search sees it."""

from collections.abc import Sequence
from functools import partial

from games.kit.sampling import Model, Pack, Position, Situation, voids
from games.kit.sampling.search import Change
from games.kit.trickbots import named_by
from games.threetwofive.rules import PACK, TRICKS, TrickOfThree, five_seat
from games.threetwofive.view import ThreeTwoFiveView

Tally = tuple[int, ...]
"""Per seat, the tricks won less the target."""


class Targets(Model[Tally]):
    pack = Pack(PACK)
    sides = (0, 1, 2)

    def after_trick(self, tally: Tally, winner: int, cards: int, hands: Sequence[int], trump: int) -> Tally:
        return (*tally[:winner], tally[winner] + 1, *tally[winner + 1 :])

    def worth(self, tally: Tally, seat: int) -> float:
        return tally[seat]


MODEL = Targets()


def situation(view: ThreeTwoFiveView) -> Situation[Tally]:
    assert view.seat is not None
    leader = five_seat(view.dealer)
    return Situation(
        seat=view.seat,
        hand=view.hand,
        sizes=view.cards_left,
        trick=view.trick or TrickOfThree(leader),
        gone=[play.card for trick in view.tricks for play in trick.plays],
        tally=tuple(won - target for won, target in zip(view.won, view.targets, strict=True)),
        trumps=view.trump or "",
        live=view.trump is not None,
        to_come=TRICKS - len(view.hand) if view.naming_trumps else 0,
        barred=voids(view.all_tricks),
        known=placed(view),
        weigh=named_by(view, MODEL.pack, leader),
    )


def placed(view: ThreeTwoFiveView) -> dict[int, list[str]]:
    """The cards that the pulls have certainly left with each seat. A pull that was not seen may move any."""
    holders: dict[str, int | None] = {}
    for event in view.events:
        if event.kind in ("take", "give"):
            taker = event.seat if event.kind == "take" else event.other
            holders = holders | {event.cards[0]: taker} if event.cards else {}
    return {seat: [card for card in holders if holders[card] == seat] for seat in range(3)}


def gifts(view: ThreeTwoFiveView) -> dict[str, Change[Tally]]:
    """What each `give` does to the hands."""
    if view.owing is None or view.seat is None:
        return {}
    return {
        f"give {card}": partial(
            Position.passing, card=MODEL.pack.bit[card], giver=view.seat, taker=view.owing
        )
        for card in view.givable
    }
