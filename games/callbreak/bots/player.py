"""The rule-based player: it counts sure tricks for its call, then wins each trick as cheaply as is safe."""

from games.callbreak.rules import TRUMP
from games.callbreak.view import CallBreakView
from games.cards import RANK, SUITS, Hand, of_suit
from games.tricks import TRICKS, Trick, beats

_SIDE_SUITS = SUITS.replace(TRUMP, "")


def choose(view: CallBreakView) -> str:
    if view.trick is None:
        # Rounded down, since a missed call costs far more than a wasted trick.
        return str(min(TRICKS, max(1, int(expected_tricks(view.hand)))))
    return _follow(view, view.trick) if view.trick.plays else _lead(view, view.trick)


def expected_tricks(hand: Hand) -> float:
    """Top spades, long spades, top cards of short suits, and ruffs with spare spades."""
    spades = of_suit(hand, TRUMP)
    tops = 0.0
    for place, card in enumerate(spades[:3]):
        missing = 14 - RANK[card] - place
        if missing < len(spades) - place:
            tops += (1.0, 0.9, 0.6, 0.3)[missing] if missing <= 3 else 0
    tricks = tops + max(0, len(spades) - 3)
    ruffs = 0.0
    for suit in _SIDE_SUITS:
        cards = of_suit(hand, suit)
        ranks, short = {card[1] for card in cards}, len(cards) <= 4
        tricks += ("A" in ranks) * (0.9 if len(cards) <= 5 else 0.6)
        tricks += ("K" in ranks and len(cards) >= 2) * (0.7 if short else 0.3)
        tricks += ("Q" in ranks and len(cards) >= 3 and short) * (0.4 if ranks & {"A", "K"} else 0.2)
        ruffs += (1.7, 1.1, 0.5)[len(cards)] if len(cards) <= 2 else 0
    return tricks + min(ruffs, max(0.0, min(len(spades), 3) - tops) * 0.8)


def _holds(view: CallBreakView, trick: Trick, card: str) -> bool:
    """Whether no later player is expected to beat this card, going by who has shown out."""
    unseen, voids, led = view.unseen, view.voids, trick.suit_led or card[0]
    for step in range(1, 4 - len(trick.plays)):
        seat = (trick.next_seat + step) % 4
        possible = tuple(other for other in unseen if (seat, other[0]) not in voids)
        if any(beats(other, card, TRUMP) for other in of_suit(possible, led) or possible):
            return False
    return True


def _lead(view: CallBreakView, trick: Trick) -> str:
    spades, out = of_suit(view.hand, TRUMP), of_suit(view.unseen, TRUMP)
    winners = [card for card in view.hand if _holds(view, trick, card)]
    # Side winners go first, while everyone can still follow.
    if side_winners := [card for card in winners if card[0] != TRUMP]:
        return max(side_winners, key=lambda card: len(of_suit(view.unseen, card[0])))
    if winners and (len(spades) >= 4 or 2 * len(spades) >= len(out) > 0):
        return winners[0]
    side = [card for card in view.hand if card[0] != TRUMP]
    if not side:
        return winners[0] if winners else spades[-1]

    def cost(card: str) -> tuple[bool, int, int]:
        suit = of_suit(view.hand, card[0])
        bares_king = len(suit) <= 2 and suit[0][1] == "K"
        return bares_king, len(suit) if spades else -len(suit), RANK[card]

    return min(side, key=cost)


def _follow(view: CallBreakView, trick: Trick) -> str:
    best = trick.best(TRUMP).card
    winners = [card for card in view.legal if beats(card, best, TRUMP)]
    if winners:
        # A call already made is no reason to duck: each trick taken is one that the others cannot have.
        return min([card for card in winners if _holds(view, trick, card)] or winners, key=RANK.__getitem__)
    unseen = view.unseen

    def worth(card: str) -> tuple[bool, bool, int, int]:
        master = all(RANK[other] < RANK[card] for other in of_suit(unseen, card[0]))
        return card[0] == TRUMP, master or RANK[card] >= 13, len(of_suit(view.hand, card[0])), RANK[card]

    return min(view.legal, key=worth)
