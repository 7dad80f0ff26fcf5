"""Deals of Kitti written out briefly."""

from games.kit.cards import PACK
from games.kitti.game import Kitti
from games.protocol import Setup

GAME = Kitti()
NINES = "S9 H9 D9 HK H8 H2 D7 CQ C3"
RUNS = "SA S3 S2 H4 D5 C6 S4 DJ CJ"


def dealt(*hands, carried=None, **options):
    held = tuple(tuple(hand.split()) for hand in hands)
    stock = [card for card in PACK if not any(card in hand for hand in held)]
    return GAME.start(Setup(0, held, options, {"stock": stock, "carried": carried or {}}))


def arranged(deal, seat, hand):
    return GAME.apply(deal, seat, GAME.parse(f"arrange {hand}"))


def shown(*hands, **settings):
    """Each seat splits its cards as they are written."""
    deal = dealt(*hands, **settings)
    for seat, hand in enumerate(hands):
        deal = arranged(deal, seat, hand)
    return deal
