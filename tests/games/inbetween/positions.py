"""Deals of In Between written out briefly."""

from games.inbetween.game import InBetween
from games.kit.cards import PACK
from games.protocol import Setup

GAME = InBetween()


def setup_of(top, seats=4, pot=None, **options):
    """Seat 0 starts. After the `top` cards come wide gaps, from the two ends of the pack."""
    rest = sorted((card for card in PACK if card not in top), key=lambda card: PACK.index(card) % 13)
    stock = [*top.split(), *(rest.pop(-(at % 2)) for at in range(len(rest)))]
    carried = {} if pot is None else {"carried": {"pot": pot}}
    return Setup(seats - 1, ((),) * seats, options, {"stock": stock, **carried})


def played(top, *tokens, **settings):
    deal = GAME.start(setup_of(top, **settings))
    for token in tokens:
        deal = GAME.apply(deal, deal.waiting[0], GAME.parse(token))
    return deal


def to_move(deal):
    return GAME.view(deal, deal.waiting[0])
