"""A deal of Kitti: the boot, the arranging, the three showings and the pot."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from games.kit.cards import Hand
from games.kit.chips import shares
from games.kit.events import Event
from games.kitti.hands import Ranking, Split, best_first, in_threes, token_for
from games.protocol import IllegalMove
from games.text import phrase

BOOT = 10
SALAMI = 10
"""From each of the others."""
TAKING = {"row": ((0, 1), (1, 2)), "any": ((0, 1), (1, 2), (0, 2))}
"""The pairs of showings that take the pot, by the option `win`."""


@dataclass(frozen=True, slots=True)
class Deal:
    """The whole truth about a deal, hidden cards included."""

    dealer: int
    hands: tuple[Hand, ...]
    ranking: Ranking
    win: str
    pot: int
    """With this deal's boots."""
    last: bool
    """Whether it is the match's last deal."""
    splits: tuple[Split, ...]
    """Per seat, the strongest hand first. Empty until it is sent."""
    events: tuple[Event, ...]
    showings: tuple[int | None, ...] = ()
    """The winner of each, or None for a tie."""

    @property
    def taker(self) -> int | None:
        pairs = ((self.showings[one], self.showings[other]) for one, other in TAKING[self.win])
        return next((one for one, other in pairs if one == other and one is not None), None)

    @property
    def finish(self) -> str | None:
        if not self.showings:
            return None
        if self.taker is None:
            return "shared" if self.last else "kitti"
        return "salami" if set(self.showings) == {self.taker} else "win"


def start(dealer: int, hands: tuple[Hand, ...], ranking: Ranking, win: str, carried: int, last: bool) -> Deal:
    pot, seats = carried + BOOT * len(hands), len(hands)
    return Deal(dealer, hands, ranking, win, pot, last, ((),) * seats, (Event("boot", count=BOOT),))


def waiting(deal: Deal) -> tuple[int, ...]:
    return tuple(seat for seat, split in enumerate(deal.splits) if not split)


def suggestion(deal: Deal, seat: int) -> str:
    return token_for(best_first(deal.hands[seat], deal.ranking))


def split_in(token: str, ranking: Ranking) -> Split:
    return ranking.ordered(in_threes(token.split()[1:]))


def apply(deal: Deal, seat: int, token: str) -> Deal:
    if deal.showings:
        raise IllegalMove(phrase("The deal is over"))
    if seat not in waiting(deal):
        raise IllegalMove(phrase("You have made your move, and it is final"))
    if sorted(token.split()[1:]) != sorted(deal.hands[seat]):
        raise IllegalMove(phrase("Arrange your own nine cards, each of them once"))
    splits = (*deal.splits[:seat], split_in(token, deal.ranking), *deal.splits[seat + 1 :])
    deal = replace(deal, splits=splits, events=(*deal.events, Event("ready", seat)))
    return deal if waiting(deal) else _show(deal)


def scores(deal: Deal) -> tuple[int, ...] | None:
    seats = range(len(deal.hands))
    if not deal.finish:
        return None
    if deal.finish == "shared":
        return tuple(share - BOOT for share in shares(deal.pot, seats, deal.dealer, len(seats)))
    paid = BOOT + SALAMI * (deal.finish == "salami")
    return tuple(_takings(deal) - BOOT if seat == deal.taker else -paid for seat in seats)


def _takings(deal: Deal) -> int:
    return deal.pot + SALAMI * (len(deal.hands) - 1) * (deal.finish == "salami")


def _winner(hands: Sequence[Hand], ranking: Ranking) -> int | None:
    worths = [ranking.worth(hand) for hand in hands]
    return worths.index(max(worths)) if worths.count(max(worths)) == 1 else None


def _show(deal: Deal) -> Deal:
    events, winners = list(deal.events), []
    for number, hands in enumerate(zip(*deal.splits, strict=True), 1):
        winners.append(_winner(hands, deal.ranking))
        events.append(Event("showing", count=number))
        events += [
            Event("shows", seat % len(hands), hands[seat % len(hands)], number)
            for seat in range(deal.dealer + 1, deal.dealer + 1 + len(hands))
        ]
        best = max(hands, key=deal.ranking.worth)
        events.append(Event("tie" if winners[-1] is None else "best", winners[-1], best, number))
    deal = replace(deal, showings=tuple(winners))
    return replace(deal, events=(*events, Event(str(deal.finish), deal.taker, count=_takings(deal))))
