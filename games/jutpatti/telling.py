"""A deal of Jutpatti in words."""

from games.jutpatti.pairs import Pairing, joker_rank
from games.kit import piles
from games.kit.cards import RANK_PLURALS, labels
from games.kit.events import Event
from games.text import Text, phrase, who


def tell(event: Event, you: int | None) -> Text:
    """`event` is as its reader saw it."""
    card = labels(event.cards)
    if event.kind == "turn_up":
        ranks = RANK_PLURALS[joker_rank(event.cards[0])]
        return phrase("The %(card)s is turned up, so %(ranks)s are jokers", card=card, ranks=ranks)
    if event.kind == "turn_limit":
        return phrase("Nobody paired every card in %(count)s turns, so nobody scores", count=event.count)
    if event.kind != "win" or event.seat is None:
        return piles.tell(event, you)
    if event.seat == you:
        return phrase("The %(card)s makes your last pair: you win the deal", card=card)
    return phrase("The %(card)s makes the last pair: %(name)s wins the deal", card=card, name=who(event.seat))


def distance(held: Pairing) -> Text:
    """How far a hand is from winning, between turns."""
    if not held.wanted:
        return phrase("Any card wins")
    if held.wanted == 1:
        return phrase("1 pair to go")
    return phrase("%(count)s pairs to go", count=held.wanted)
