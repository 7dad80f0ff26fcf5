"""What the calls and the cards played say about the hidden hands.

People bid and play as they please, so none of it is certain. A hand that goes against it has a misfit, and is
less likely by a factor of e for each unit.
"""

from collections import defaultdict
from collections.abc import Callable, Iterator
from functools import partial

from games.bridge.auction import PASS, Auction, Contract, partner_of
from games.bridge.bidding import system
from games.bridge.bidding.promises import Promise, Range, Valued
from games.bridge.bots import carding
from games.bridge.view import BridgeView
from games.kit.cards import RANK, RANKS, SUITS, Hand
from games.kit.tricks import SEATS, Trick, beats

Clue = Callable[[Hand], float]
"""The misfit of a holding, from high to low, as it was when the clue was given."""

USUAL_POINTS = {"N": (21, 23, 25, 26, 27, 31, 35), "suit": (18, 19, 20, 22, 23, 27, 30)}
"""What a declaring side mostly has at least, by level."""


def _outside(value: int, span: Range) -> int:
    return max(0, span[0] - value, value - span[1])


def usual_points(contract: Contract, trumps: int) -> int:
    if contract.trump:
        return USUAL_POINTS["suit"][contract.level - 1] - 2 * max(0, trumps - 8)
    return USUAL_POINTS["N"][contract.level - 1]


class Evidence:
    """From the auction. `reading_play` adds the leads, the signals and the tricks that were not won."""

    def __init__(self, view: BridgeView, *, reading_play: bool) -> None:
        self._view = view
        self._points = [[0.0] * 38 for _ in SEATS]
        self._lengths = [{suit: [0.0] * 14 for suit in SUITS} for _ in SEATS]
        self._clues = defaultdict[tuple[int, str], list[tuple[Hand, Clue]]](list)
        self._read_calls(view.calls)
        if reading_play:
            self._read_play()

    def of_points(self, seat: int, points: int) -> float:
        return self._points[seat][points]

    def of_lengths(self, seat: int, suit: str) -> list[float]:
        """For each length from none to thirteen."""
        return self._lengths[seat][suit]

    def of_holding(self, seat: int, suit: str, dealt: Hand) -> float:
        misfit = self._lengths[seat][suit][len(dealt)]
        for gone, clue in self._clues[seat, suit]:
            misfit += clue(tuple(card for card in dealt if card not in gone))
        return misfit

    def of_hand(self, seat: int, dealt: Hand) -> float:
        """A unit for each call that the system would not have made with it, up to three."""
        calls, hand = self._view.calls, Valued(dealt, seat in self._view.vulnerable_seats)
        mine = (at for at, call in enumerate(calls) if call.seat == seat)
        return min(3, sum(system.call_for(hand, calls[:at])[0] != calls[at].token for at in mine))

    def of_declarers(self, points: int, trumps: int) -> float:
        """Of the points and trumps that declarer and dummy have between them."""
        contract = self._view.final
        if contract is None:
            return 0
        least = usual_points(contract, trumps)
        # A doubled contract may be a sacrifice, and a side with the values for more would have bid more.
        misfit = (0.15 if contract.doubles else 0.6) * max(0, least - points)
        short_of_game = contract.level < {"N": 3, "S": 4, "H": 4}.get(contract.strain, 5)
        misfit += 0.6 * max(0, points - (24 if short_of_game else 30 if contract.level < 6 else 37))
        if contract.trump:
            misfit += 1.0 * (trumps < 8) + 0.9 * (trumps < 8 and contract.level > 2) + 3 * max(0, 7 - trumps)
        return misfit

    def _read_calls(self, calls: Auction) -> None:
        for seat, (promise, usual) in enumerate(zip(system.shown(calls), system.assumed(calls), strict=True)):
            self._expect(seat, promise.points, promise, 0.6, 1.5)
            self._expect(seat, (usual.worth[0] - 1, usual.worth[1]), usual, 0.3, 0.7)
            mine = [call for call in calls if call.seat == seat]
            for suit, misfits in self._lengths[seat].items():
                # A long suit gets bid, by its owner or by a transfer.
                if mine and not any(call.strain == suit and call.seat % 2 == seat % 2 for call in calls):
                    talked = any(call.token != PASS for call in mine)
                    for length in range(5, 14):
                        misfits[length] += (length - 4.5) * (1.0 if talked else 0.6)

    def _expect(self, seat: int, points: Range, promise: Promise, per_point: float, per_card: float) -> None:
        for count in range(38):
            self._points[seat][count] += per_point * _outside(count, points)
        for misfits, span in zip(self._lengths[seat].values(), promise.lengths, strict=True):
            for length in range(14):
                misfits[length] += per_card * _outside(length, span)

    def _read_play(self) -> None:
        view, gone = self._view, defaultdict[int, Hand](tuple)
        for number, whole in enumerate(view.all_tricks):
            for place, play in enumerate(whole.plays):
                if not view.visible[play.seat]:
                    read = _of_following if place else _of_leading
                    for suit, clue in read(view, number, place):
                        self._clues[play.seat, suit].append((gone[play.seat], clue))
                gone[play.seat] += (play.card,)


def _holding(cards: str, misfit: float, holding: Hand) -> float:
    """For holding any of these ranks."""
    return misfit * any(card[1] in cards for card in holding)


def _above(card: str) -> str:
    return RANKS[: RANKS.index(card[1])]


def _below(card: str) -> str:
    return RANKS[RANKS.index(card[1]) + 1 :]


def _of_leading(view: BridgeView, number: int, place: int) -> Iterator[tuple[str, Clue]]:
    play, trump = view.all_tricks[number].plays[place], view.trump
    card, suit = play.card, play.card[0]
    touched = any(each.card[0] == suit for trick in view.tricks[:number] for each in trick.plays)
    if play.seat == view.declarer or touched:
        return
    yield suit, lambda holding: (2.5 if number == 0 else 1.5) * (carding.first_lead(holding, trump) != card)
    if number:
        return
    if trump not in (None, suit) and card[1] not in "AK":
        yield suit, partial(_holding, "A", 1.5)
    for other in SUITS:
        if trump and other not in (suit, trump):
            yield other, lambda holding: 1.5 * ("".join(each[1] for each in holding[:2]) == "AK")
            yield other, lambda holding: 0.7 * (len(holding) == 1)
        elif not trump and other != suit:
            yield other, lambda holding: 0.6 * (len(holding) >= 5)


def _of_following(view: BridgeView, number: int, place: int) -> Iterator[tuple[str, Clue]]:
    whole, trump = view.all_tricks[number], view.trump
    trick, play = Trick(whole.leader, whole.plays[:place]), whole.plays[place]
    card, suit, best = play.card, play.card[0], whole.best(trump)
    defending = play.seat != view.declarer
    if carding.is_spare(card, trick, trump):
        signal = carding.signal_due(view.tricks[:number], trick, suit, trump) if defending else None
        yield suit, partial(_of_spare, card, signal)
    elif defending and beats(card, trick.best(trump).card, trump):
        yield suit, partial(_holding, _below(card)[:1], 2.0)
    if best.seat in (play.seat, partner_of(play.seat)) or whole.winner is None:
        return
    led = whole.plays[0].card[0]
    if suit == led == best.card[0] and place >= 2:
        # Third and fourth hand seldom let the other side win with a low card.
        yield suit, partial(_holding, _above(best.card), 1.2 if RANK[best.card] >= 12 else 2.2)
    elif trump and suit not in (led, trump) and best.card[0] != trump and best in trick.plays:
        yield trump, partial(_holding, RANKS, 2.0 if defending else 1.0)


def _of_spare(card: str, signal: carding.Signal | None, holding: Hand) -> float:
    right = carding.spares(holding, signal)
    if card in right:
        return 0.7 * (card != right[0])
    # Many people never signal, and simply play their lowest.
    return 1.6 if card == holding[-1] else 2.5
