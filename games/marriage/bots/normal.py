"""A regular: it sets its groups aside, and throws the loose card with the fewest neighbours.

It minds only sequences until it has shown, and it counts nothing.
"""

from games.kit.cards import Hand
from games.marriage.bots.habits import completes, fit, loose_cards, short_by, spare
from games.marriage.groups import DUBLEES_TO_SHOW, repeated
from games.marriage.view import MarriageView


def choose(view: MarriageView) -> str:
    return play_for(view, dublees=_dublees_are_nearer(view))


def play_for(view: MarriageView, dublees: bool) -> str:
    """`dublees` is its plan for seeing the tiplu."""
    hand, seen = view.hand, bool(view.mine.seen_by)
    by_pairs = view.mine.seen_by == "dublee" or (dublees and not view.mine.groups)
    loose = loose_cards(view, trials=seen)
    if view.phase == "draw":
        [top] = view.top
        last_needed = short_by(view, (*hand, top)) == 0 < short_by(view, hand)
        wanted = hand.count(top) == 1 if by_pairs else last_needed or completes(top, loose, trials=seen)
        return "take" if wanted and "take" in view.legal else "draw"
    cards = sorted(spare(view), key=lambda card: _neighbours(card, loose, trials=seen))
    if by_pairs:
        return f"throw {min(cards, key=lambda card: (hand.count(card) == 2, hand.count(card) == 1))}"
    return f"throw {min(cards, key=lambda card: card not in loose)}"


def _dublees_are_nearer(view: MarriageView) -> bool:
    if view.mine.seen_by:
        return False
    return DUBLEES_TO_SHOW - len(repeated(view.hand, 2)) < min(3, short_by(view, view.hand))


def _neighbours(card: str, loose: Hand, trials: bool) -> float:
    near = sum(fit(card, other) for other in set(loose) if trials or other[0] == card[0])
    return near / max(1, loose.count(card))
