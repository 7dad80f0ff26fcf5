"""A deal of 29 in words."""

from typing import TYPE_CHECKING

from games.kit.cards import SUIT_NAMES, labels
from games.kit.events import Event
from games.text import Text, joined, phrase, who
from games.twentynine.auction import PASS, STAY, Call
from games.twentynine.pack import points
from games.twentynine.rules import DOUBLE, REDOUBLE, REVEAL, same_side

if TYPE_CHECKING:
    from games.twentynine.view import TwentyNineView


def tell(view: "TwentyNineView", event: Event) -> Text | None:
    """None for an event that every trick game has, and tells alike."""
    if event.seat is None or event.kind == "play":
        return None
    mine, name = event.seat == view.seat, who(event.seat)
    if event.kind == "trick":
        won = {"number": event.count, "points": points(event.cards)}
        if mine:
            return phrase("You won trick %(number)s (+%(points)s)", **won)
        return phrase("%(name)s won trick %(number)s (+%(points)s)", name=name, **won)
    if event.kind == "trump":
        if view.trump is None:
            return phrase("%(name)s laid trumps face down", name=name)
        if mine:
            return phrase("You secretly made %(suit)s trumps", suit=SUIT_NAMES[view.trump])
        return phrase("%(name)s secretly made %(suit)s trumps", name=name, suit=SUIT_NAMES[view.trump])
    if event.kind == REVEAL:
        if mine:
            return phrase("You asked for trumps: they are %(suit)s", suit=SUIT_NAMES[event.word])
        return phrase("%(name)s asked for trumps: they are %(suit)s", name=name, suit=SUIT_NAMES[event.word])
    if event.kind == "pair":
        cards, target = labels(event.cards), event.count
        if mine:
            return phrase(
                "You show the pair, %(cards)s: the target is %(target)s", cards=cards, target=target
            )
        return phrase(
            "%(name)s shows the pair, %(cards)s: the target is %(target)s",
            name=name,
            cards=cards,
            target=target,
        )
    return _own_call(event) if mine else _call(event, name)


def _own_call(event: Event) -> Text:
    number = event.count
    return {
        "bid": phrase("You bid %(number)s", number=number),
        STAY: phrase("You stayed at %(number)s", number=number),
        PASS: phrase("You passed"),
        "bidder": phrase("You won the bidding at %(number)s", number=number),
        "forced": phrase("Three passes: as dealer, you must play for %(number)s", number=number),
        DOUBLE: phrase("You doubled: the deal is worth 2"),
        REDOUBLE: phrase("You redoubled: the deal is worth 4"),
        "decline": phrase("You did not double") if number == 1 else phrase("You did not redouble"),
    }[event.kind]


def _call(event: Event, name: Text) -> Text:
    if event.kind == "decline" and event.count == 1:
        return phrase("%(name)s did not double", name=name)
    said: dict[str, Text | int] = {"name": name, "number": event.count}
    return {
        "bid": phrase("%(name)s bid %(number)s", **said),
        STAY: phrase("%(name)s stayed at %(number)s", **said),
        PASS: phrase("%(name)s passed", name=name),
        "bidder": phrase("%(name)s won the bidding at %(number)s", **said),
        "forced": phrase("Three passes: as dealer, %(name)s must play for %(number)s", **said),
        DOUBLE: phrase("%(name)s doubled: the deal is worth 2", name=name),
        REDOUBLE: phrase("%(name)s redoubled: the deal is worth 4", name=name),
        "decline": phrase("%(name)s did not redouble", name=name),
    }[event.kind]


def badge(call: Call) -> Text:
    return {
        "bid": phrase("Bid %(number)s", number=call.number),
        STAY: phrase("Stay %(number)s", number=call.number),
        PASS: phrase("Pass"),
    }[call.kind]


def prompt(view: "TwentyNineView") -> Text | None:
    """None where the usual words of a trick game will do."""
    if view.phase == "auction":
        return _bidding(view) if view.legal else phrase("%(name)s is bidding", name=who(view.turn[0]))
    if view.naming_trumps:
        return phrase("Choose trumps. They stay secret until someone asks")
    if view.phase == "doubling":
        return _doubling(view)
    if view.may_reveal and view.trick and view.trick.suit_led:
        return phrase("No %(suit)s: ask for trumps, or play any card", suit=SUIT_NAMES[view.trick.suit_led])
    if view.just_asked:
        if view.legal[0][0] == view.trump:
            return phrase("You asked, so you must play a trump")
        return phrase("You have no trump, so play any card")
    return None


def _bidding(view: "TwentyNineView") -> Text:
    auction, rival = view.auction, view.auction.rival
    if rival is None:
        return phrase("Bid the card points that your side will take, or pass")
    number, partner = auction.number, same_side(rival, view.turn[0])
    if auction.answering:
        if partner:
            return phrase("Your partner bid %(number)s. Stay to match it, or pass", number=number)
        return phrase("%(name)s bid %(number)s. Stay to match it, or pass", name=who(rival), number=number)
    if partner:
        return phrase("Your partner holds %(number)s. Pass, or bid higher", number=number)
    return phrase("%(name)s holds %(number)s. Bid higher, or pass", name=who(rival), number=number)


def _doubling(view: "TwentyNineView") -> Text:
    if view.legal:
        if view.stake == 1:
            return phrase("Double if you think that they will miss %(number)s", number=view.auction.number)
        return phrase("Redouble if you are sure of %(number)s", number=view.auction.number)
    if view.stake == 1:
        return phrase("%(name)s may double", name=who(view.turn[0]))
    return phrase("%(name)s may redouble", name=who(view.turn[0]))


def verdict(view: "TwentyNineView") -> Text:
    assert view.bidder is not None and view.target and view.trump
    bid, taken = view.auction.number, view.points[view.bidder % 2]
    name, suit = who(view.bidder), SUIT_NAMES[view.trump]
    sentences = [phrase("%(name)s played for %(number)s in %(suit)s.", name=name, number=bid, suit=suit)]
    if view.stake > 1:
        sentences.append(phrase("Doubled.") if view.stake == 2 else phrase("Redoubled."))
    if view.pair:
        sentences.append(phrase("The pair made it %(target)s.", target=view.target))
    if not view.reveal:
        sentences.append(phrase("Nobody asked for trumps."))
    if taken >= view.target:
        return joined((*sentences, phrase("Made, with %(points)s card points.", points=taken)))
    return joined((*sentences, phrase("Missed by %(points)s.", points=view.target - taken)))


def share(view: "TwentyNineView", seat: int) -> Text:
    taken = points(play.card for trick in view.tricks if trick.winner == seat for play in trick.plays)
    parts = [phrase("card points: %(points)s", points=taken)]
    if view.pair and view.pair.seat == seat:
        parts.insert(0, phrase("the pair"))
    if seat == view.bidder:
        parts.insert(0, phrase("bidder"))
    return joined(parts, " · ")
