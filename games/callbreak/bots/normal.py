"""A regular: it counts its tricks before calling, remembers the cards, and wins as cheaply as is safe."""

from games.callbreak.rules import REDEAL, TRUMP
from games.callbreak.scoring import EIGHT
from games.callbreak.view import CallBreakView
from games.kit.cards import RANK, SUITS, Hand, of_suit
from games.kit.tricks import SEATS, TRICKS, Trick, beats

_SIDE_SUITS = SUITS.replace(TRUMP, "")
_TOP_SPADES = (("SA", 0.9), ("SK", 0.75), ("SQ", 0.5), ("SJ", 0.3))
CAUTION = 0.4
"""Taken off before rounding down, since a missed call costs far more than a wasted trick."""


def choose(view: CallBreakView) -> str:
    if view.trick is None:
        return _call(view)
    return _follow(view, view.trick) if view.trick.plays else _lead(view, view.trick)


def _call(view: CallBreakView) -> str:
    tricks = expected_tricks(view.hand)
    if view.may_redeal and tricks < TRICKS / len(SEATS):
        return REDEAL
    # Its bonus makes a call of 8 worth a risk.
    return str(EIGHT if view.eight and tricks >= EIGHT else min(TRICKS, max(1, int(tricks - CAUTION))))


def expected_tricks(hand: Hand) -> float:
    """Top spades, long spades, top cards of short suits, and ruffs with spare spades."""
    spades = len(of_suit(hand, TRUMP))
    tricks = sum(
        worth for guards, (card, worth) in enumerate(_TOP_SPADES) if card in hand and spades > guards
    )
    tricks += sum((0.2, 0.25, 0.3, 0.6, 0.85, 0.85, 0.9, *[1] * 6)[:spades])
    ruffs = 0.0
    for suit in _SIDE_SUITS:
        length = len(of_suit(hand, suit))
        tricks += 0.95 * (f"{suit}A" in hand)
        tricks += (0.7 if length <= 4 else 0.45) * (f"{suit}K" in hand and length >= 2)
        tricks += 0.2 * (f"{suit}Q" in hand and 2 <= length <= 4)
        ruffs += (1.15, 0.7, 0.25, 0)[min(length, 3)]
    return tricks + min(ruffs, 0.4 * max(0, spades - 1))


def holds(view: CallBreakView, trick: Trick, card: str) -> bool:
    """Whether no later player is expected to beat this card, going by who has shown out."""
    voids, led = view.voids, trick.suit_led or card[0]
    for step in range(1, 4 - len(trick.plays)):
        seat = (trick.next_seat + step) % 4
        possible = tuple(other for other in view.unseen if (seat, other[0]) not in voids)
        if any(beats(other, card, TRUMP) for other in of_suit(possible, led) or possible):
            return False
    return True


def _lead(view: CallBreakView, trick: Trick) -> str:
    spades, out = of_suit(view.hand, TRUMP), of_suit(view.unseen, TRUMP)
    side = [card for card in view.hand if card[0] != TRUMP]
    following = {suit: len(of_suit(view.unseen, suit)) for suit in _SIDE_SUITS}
    # Side winners go first, while everyone can still follow.
    if winners := [
        card for card in side if holds(view, trick, card) and (not out or following[card[0]] >= 7)
    ]:
        return max(winners, key=lambda card: following[card[0]])
    if spades and view.is_master(spades[0]) and (not side or 0 < len(out) <= 2 * len(spades)):
        return spades[0]
    if not side:
        return spades[-1]

    def cost(card: str) -> tuple[float, int]:
        """A short suit brings ruffs nearer, and one that another player has run out of costs them a spade."""
        suit = of_suit(view.hand, card[0])
        higher = sum(RANK[other] > RANK[suit[0]] for other in of_suit(view.unseen, card[0]))
        spoils = 2 * (higher == 0) + (higher == 1 and len(suit) == 2)
        forces = any((seat, card[0]) in view.voids for seat in SEATS if seat != view.seat)
        from_a_ruff = 0.5 * len(suit) + 0.3 * following[card[0]] if spades else 0
        return from_a_ruff + spoils - 2 * forces, RANK[card]

    low = min(side, key=cost)
    top = of_suit(side, low[0])[0]
    return top if view.is_master(top) else low


def _follow(view: CallBreakView, trick: Trick) -> str:
    best = trick.best(TRUMP).card
    if winners := [card for card in view.legal if beats(card, best, TRUMP)]:
        # A call already made is no reason to duck: each trick taken is one that the others cannot have.
        return min([card for card in winners if holds(view, trick, card)] or winners, key=RANK.__getitem__)

    def worth(card: str) -> tuple[bool, bool, int, int]:
        high = view.is_master(card) or RANK[card] >= 13
        return card[0] == TRUMP, high, len(of_suit(view.hand, card[0])), RANK[card]

    return min(view.legal, key=worth)
