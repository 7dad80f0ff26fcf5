"""Deals of Poker written out briefly."""

from games.kit.cards import PACK
from games.poker.game import Poker
from games.protocol import Setup

GAME = Poker()
FALLING = ("SA HA", "SK HK", "SQ HQ", "SJ HJ", "ST HT", "S8 H8")
"""On the DRY board, the best hand first."""
DRY = "C2 D7 C9 D4 S3"


def setup_of(hands, board=DRY, dealer=None, chips=None, blinds=(10, 20)):
    """The last seat has the button unless one is named. A number stands for so many falling hands."""
    hands = tuple(tuple(hand.split()) for hand in (FALLING[:hands] if isinstance(hands, int) else hands))
    stock = board.split()
    stock += [card for card in PACK if not any(card in cards for cards in (stock, *hands))]
    carried = {"chips": list(chips or [1000] * len(hands)), "blinds": list(blinds)}
    return Setup(
        len(hands) - 1 if dealer is None else dealer, hands, {}, {"stock": stock, "carried": carried}
    )


def after(deal, tokens):
    """The tokens are separated by commas."""
    for token in filter(None, tokens.split(", ")):
        [seat] = GAME.legal(deal)
        deal = GAME.apply(deal, seat, token)
    return deal


def played(hands, tokens="", **table):
    return after(GAME.start(setup_of(hands, **table)), tokens)


def to_move(deal):
    """The view of the seat that must act."""
    [seat] = GAME.legal(deal)
    return GAME.view(deal, seat)
