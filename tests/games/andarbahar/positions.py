"""Deals of Andar Bahar written out briefly."""

from games.andarbahar.game import AndarBahar
from games.kit.cards import PACK
from games.protocol import Setup

GAME = AndarBahar()


def played(top, *tokens, seats=3, dealer=0, **options):
    """`top` is the joker and the cards after it. The seats move in order."""
    stock = [*top.split(), *(card for card in PACK if card not in top)]
    deal = GAME.start(Setup(dealer, ((),) * seats, options, {"stock": stock}))
    for seat, token in enumerate(tokens):
        deal = GAME.apply(deal, seat, GAME.parse(token))
    return deal
