"""A regular: it never sets its hand back, and throws the card with fewest neighbours. It counts nothing."""

from games.kit.cards import Hand, without
from games.marriage.bots.habits import fit, short_by, spare
from games.marriage.groups import DUBLEES_TO_SHOW, repeated
from games.marriage.view import MarriageView

SAME_SUIT = 2
"""What a neighbour in a sequence is worth beside one in a trial, before the show."""


def choose(view: MarriageView) -> str:
    return play_for(view, dublees=_dublees_are_nearer(view))


def play_for(view: MarriageView, dublees: bool) -> str:
    """`dublees` is its plan for seeing the tiplu."""
    hand, by_pairs = view.hand, view.mine.seen_by == "dublee" or (dublees and not view.mine.groups)
    if view.phase == "draw":
        if "take" not in view.legal:
            return "draw"
        helps = (
            hand.count(view.top[0]) == 1
            if by_pairs
            else short_by(view, hand + view.top) < short_by(view, hand)
        )
        return "take" if helps else "draw"
    cards = sorted(spare(view), key=lambda card: _neighbours(view, card, hand))
    if by_pairs:
        return f"throw {min(cards, key=lambda card: (hand.count(card) == 2, hand.count(card) == 1))}"
    short = short_by(view, hand)
    return f"throw {next((card for card in cards if short_by(view, without(hand, card)) == short), cards[0])}"


def _dublees_are_nearer(view: MarriageView) -> bool:
    if view.mine.seen_by:
        return False
    return DUBLEES_TO_SHOW - len(repeated(view.hand, 2)) < min(3, short_by(view, view.hand))


def _neighbours(view: MarriageView, card: str, hand: Hand) -> float:
    suited = 1 if view.mine.seen_by else SAME_SUIT
    others = set(hand).difference(view.wild)
    return sum(fit(card, other) * (suited if other[0] == card[0] else 1) for other in others) / hand.count(
        card
    )
