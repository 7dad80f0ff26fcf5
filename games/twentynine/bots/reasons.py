"""A hint's one line. Each says only what its reader could have seen."""

from collections.abc import Sequence

from games.kit.cards import SUIT_NAMES, of_suit
from games.kit.sampling import Prospect
from games.kit.sampling.reasons import for_card
from games.kit.trickbots import for_trumps
from games.kit.tricks import Trick
from games.text import Text, phrase
from games.twentynine.auction import PASS
from games.twentynine.bots import hard
from games.twentynine.bots.evidence import situation
from games.twentynine.bots.model import CONTRACT
from games.twentynine.pack import points
from games.twentynine.rules import REVEAL, same_side
from games.twentynine.view import TwentyNineView


def reason(view: TwentyNineView, token: str, found: Sequence[Prospect]) -> Text:
    if view.naming_trumps:
        return for_trumps(view, token[-1])
    if view.trick is None:
        percent = min(95, max(5, 5 * round(20 * hard.chance_of_making(view))))
        return _call(view, token, percent) if view.phase == "auction" else _stake(view, percent)
    if token == REVEAL:
        return _asking(view, view.trick)
    return _hidden(view, view.trick, token) or for_card(CONTRACT, situation(view), token, found)


def _call(view: TwentyNineView, token: str, percent: int) -> Text:
    assert view.seat is not None
    rival, odds = view.auction.rival, {"number": view.auction.least, "percent": percent}
    if token != PASS and percent < 50:
        return phrase(
            "You make %(number)s about %(percent)s times in 100, but passing does no better", **odds
        )
    if token == PASS and rival is not None and same_side(rival, view.seat):
        return phrase("Your partner’s bid already serves your side")
    if token == PASS and percent >= 50:
        return phrase("You make %(number)s about %(percent)s times in 100, but passing does as well", **odds)
    if token == PASS:
        return phrase("You would make %(number)s only about %(percent)s times in 100", **odds)
    return phrase("These cards make %(number)s about %(percent)s times in 100", **odds)


def _stake(view: TwentyNineView, percent: int) -> Text:
    odds = {"number": view.auction.number, "percent": percent}
    if view.bidding_side:
        return phrase("Your side makes %(number)s about %(percent)s times in 100", **odds)
    return phrase("They make %(number)s about %(percent)s times in 100", **odds)


def _asking(view: TwentyNineView, trick: Trick) -> Text:
    if view.trump is None:
        if points(play.card for play in trick.plays):
            return phrase("There are points in this trick, and a trump may win them")
        return phrase("You cannot trump until you ask")
    if view.pair_standing == "held":
        return phrase("Trumps must be shown before your pair can count")
    if of_suit(view.hand, view.trump):
        return phrase("Your trumps count only once they are shown")
    return phrase("Once trumps are shown, your partner’s count too")


def _hidden(view: TwentyNineView, trick: Trick, card: str) -> Text | None:
    """What is different while trumps are face down."""
    if view.reveal:
        return None
    if not trick.plays:
        if card[0] == view.trump and of_suit(view.unseen, view.trump):
            return phrase(
                "Leading %(suit)s draws the others’ trumps before they know", suit=SUIT_NAMES[card[0]]
            )
        return None
    best = trick.best(None)
    if view.may_reveal and not same_side(best.seat, trick.next_seat):
        return phrase("Asking for trumps now is likely to help the other side more")
    return None
