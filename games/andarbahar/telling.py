"""The events of a deal of Andar Bahar as sentences."""

from collections.abc import Sequence

from games.andarbahar.rules import ANDAR, BAHAR, SIDES, Bet
from games.kit.cards import labels
from games.kit.events import Event
from games.text import Text, phrase, who

SIDE_NAMES = {ANDAR: phrase("Andar"), BAHAR: phrase("Bahar")}


def bet_name(bet: Bet) -> Text:
    if not bet.chips:
        return phrase("No bet")
    return phrase("%(chips)s on %(side)s", chips=bet.chips, side=SIDE_NAMES[bet.side])


def tell(event: Event, reader: int | None, bets: Sequence[Bet | None]) -> Text:
    """`bets` holds those that the reader may know."""
    if event.seat is not None:
        if event.seat == reader and (bet := bets[reader]):
            return move(reader, bet, reader)
        return phrase("%(name)s is ready.", name=who(event.seat))
    if event.kind == "bets":
        andar, bahar = (sum(bet.chips for bet in bets if bet and bet.side == side) for side in SIDES)
        return phrase("The bets are in: %(andar)s on Andar, %(bahar)s on Bahar.", andar=andar, bahar=bahar)
    card, side = labels(event.cards), SIDE_NAMES[event.word]
    if event.kind == "joker":
        return phrase("The joker is the %(card)s, so %(side)s gets the first card.", card=card, side=side)
    if event.kind == "card":
        return phrase("%(card)s to %(side)s.", card=card, side=side)
    return phrase(
        "%(side)s wins with card %(count)s, the %(card)s.",
        side=side,
        count=event.count,
        card=card,
    )


def move(seat: int, bet: Bet, reader: int | None) -> Text:
    if not bet.chips:
        return phrase("You passed.") if seat == reader else phrase("%(name)s passed.", name=who(seat))
    side = SIDE_NAMES[bet.side]
    if seat == reader:
        return phrase("You bet %(chips)s on %(side)s.", chips=bet.chips, side=side)
    return phrase("%(name)s bet %(chips)s on %(side)s.", name=who(seat), chips=bet.chips, side=side)
