"""A hint's one line. Each says only what its reader could have seen."""

from games.callbreak.bots import normal
from games.callbreak.rules import TRUMP
from games.callbreak.view import CallBreakView
from games.kit.cards import RANK, SUIT_NAMES, of_suit
from games.kit.tricks import Trick, beats
from games.text import Text, phrase

FOR_REDEAL = phrase("New cards are likely to do better for you than these")


def for_eight(chance: float) -> Text:
    percent = min(99, round(100 * chance))
    return phrase("A call of 8 scores 13 here, and is made about %(percent)s times in 100", percent=percent)


def for_call(tricks: float, chance: float, *, bold: bool) -> Text:
    expected, percent = f"{tricks:.1f}", min(99, round(100 * chance))
    if bold:
        return phrase(
            "A risk for the sake of the totals: it is made about %(percent)s times in 100", percent=percent
        )
    return phrase(
        "Expect %(tricks)s tricks. This call is made about %(percent)s times in 100",
        tricks=expected,
        percent=percent,
    )


def by_counting(view: CallBreakView) -> Text:
    tricks = f"{normal.expected_tricks(view.hand):.1f}"
    return phrase("High cards, spades and short suits add up to about %(tricks)s tricks", tricks=tricks)


def for_card(view: CallBreakView, card: str, *, all_equal: bool = False) -> Text:
    assert view.trick
    if len(view.legal) == 1:
        return phrase("It is the only card that you may play")
    if all_equal:
        return phrase("All the cards that you may play are as good as each other")
    if not view.trick.plays:
        return _lead(view, card)
    return (
        _win(view, view.trick, card) if beats(card, view.trick.best(TRUMP).card, TRUMP) else _lose(view, card)
    )


def _lead(view: CallBreakView, card: str) -> Text:
    suit, name = of_suit(view.hand, card[0]), SUIT_NAMES[card[0]]
    spades_out = of_suit(view.unseen, TRUMP)
    if not of_suit(view.unseen, card[0]) and (card[0] == TRUMP or not spades_out):
        return phrase("Nobody else has any %(suit)s, and nobody can trump it", suit=name)
    if card[0] == TRUMP:
        if view.is_master(card):
            return phrase("It is the highest spade left, and draws the others' spades")
        return phrase("The others must beat it if they can, which draws out their higher spades")
    if spades_out and any(void == card[0] and seat != view.seat for seat, void in view.voids):
        return phrase("Someone has no %(suit)s, so this may cost them a spade", suit=name)
    if view.is_master(card):
        if spades_out:
            return phrase("No higher card of its suit is out. Take it before someone can trump")
        return phrase("No higher card of its suit is out, and nobody can trump it")
    if len(suit) <= 2 and of_suit(view.hand, TRUMP):
        return phrase("Running out of %(suit)s will let you trump them", suit=name)
    if card != suit[-1] or RANK[card] >= 11:
        return phrase("The others must beat it if they can, which draws out their higher %(suit)s", suit=name)
    return phrase("A low card gives up the lead cheaply and keeps your better ones")


def _win(view: CallBreakView, trick: Trick, card: str) -> Text:
    assert view.seat is not None
    lowest = card == min(view.legal, key=RANK.__getitem__)
    if card[0] != trick.suit_led:
        if lowest:
            return phrase("You must trump, and your lowest spade that will do keeps the better ones")
        return phrase("Trumping high makes it harder for someone to trump over you")
    if len(trick.plays) == 3:
        if lowest:
            return phrase("It wins the trick as cheaply as possible")
        return phrase("It wins the trick, and keeps a lower card for giving up the lead")
    if view.is_master(card):
        return phrase("No higher card of its suit is out, so it should take the trick")
    if lowest:
        return phrase("You must beat the table, and this does it as cheaply as possible")
    return phrase("Playing high may win the trick, or else it draws out a higher card")


def _lose(view: CallBreakView, card: str) -> Text:
    assert view.trick
    suit = of_suit(view.hand, card[0])
    if card[0] not in (TRUMP, view.trick.suit_led) and len(suit) <= 2 and of_suit(view.hand, TRUMP):
        return phrase(
            "You cannot win this trick. Running out of %(suit)s will let you trump them",
            suit=SUIT_NAMES[card[0]],
        )
    if card == suit[-1]:
        return phrase("You cannot win this trick, so keep your better cards")
    return phrase("You cannot win this trick, and a lower card is worth keeping for giving up the lead")
