"""A hint's one line, from the asker's own hand."""

from games.badamsatti.rows import PIPS, beyond, follows
from games.badamsatti.view import BadamSattiView
from games.kit.cards import card_label
from games.text import Text, phrase

WORTH_HOLDING = 2
"""The fewest cards of other players behind one that is said to block them."""
NEARLY_OUT = 2


def reason(view: BadamSattiView, card: str) -> Text:
    if len(view.legal) == 1:
        return phrase("It is the only card that you may play")
    if _sheds_points_in_time(view, card):
        return phrase("Someone is nearly out, so be rid of your highest card that fits")
    mine = [other for other in beyond(card) if other in view.hand]
    theirs = [other for other in beyond(card) if other not in view.hand]
    if far := [other for other in mine if any(other in beyond(gap) for gap in theirs)]:
        furthest = max(far, key=lambda other: (abs(PIPS[other] - 7), PIPS[other]))
        return phrase("It opens the way towards your %(card)s", card=card_label(furthest))
    kept = max((other for other in view.legal if other != card), key=lambda other: _blocked(view, other))
    if (count := _blocked(view, kept)) >= max(WORTH_HOLDING, len(theirs) + 1):
        return phrase(
            "It lets you hold back the %(card)s, which blocks %(count)s cards of other players",
            card=card_label(kept),
            count=count,
        )
    if all(follows(other) != card for other in theirs):
        return phrase("It gives nobody else a new card to play")
    return phrase("Every card here helps someone else, and this one should cost you least")


def _sheds_points_in_time(view: BadamSattiView, card: str) -> bool:
    fewest = min(left for seat, left in enumerate(view.cards_left) if seat != view.seat)
    highest = all(PIPS[card] > PIPS[other] for other in view.legal if other != card)
    return view.count == "pips" and highest and fewest <= NEARLY_OUT and fewest < len(view.hand)


def _blocked(view: BadamSattiView, card: str) -> int:
    return sum(other not in view.hand for other in beyond(card))
