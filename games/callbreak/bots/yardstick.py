"""The fixed player that the others are measured against. Never tune it."""

from games.callbreak.rules import TRUMP
from games.callbreak.view import CallBreakView
from games.kit.cards import RANK, SUITS, Hand, of_suit
from games.kit.tricks import beats


def choose(view: CallBreakView) -> str:
    trick = view.trick
    if trick is None:
        return str(min(view.highest_call, call(view.hand)))
    masters = [card for card in view.legal if view.is_master(card)]
    if trick.plays:
        best, last = trick.best(TRUMP).card, len(trick.plays) == 3
        masters = (
            [] if last else [card for card in of_suit(masters, trick.suit_led) if beats(card, best, TRUMP)]
        )
    if masters:
        return min(masters, key=lambda card: (card[0] == TRUMP, -RANK[card], SUITS.index(card[0])))
    return min(view.legal, key=lambda card: (card[0] == TRUMP, RANK[card], SUITS.index(card[0])))


def call(hand: Hand) -> int:
    lengths = {suit: len(of_suit(hand, suit)) for suit in SUITS}
    aces = sum(f"{suit}A" in hand for suit in SUITS)
    kings = sum(
        f"{suit}K" in hand and 2 <= held < (14 if suit == TRUMP else 5) for suit, held in lengths.items()
    )
    # In tenths, since 0.7 + 0.3 falls just short of 1 in floating point.
    return max(1, (10 * aces + 7 * kings + 10 * max(0, lengths[TRUMP] - 3) + 3) // 10)
