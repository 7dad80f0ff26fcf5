"""Playing a deal out fast, on bits. Each seat goes by its own cards alone."""

from collections.abc import Sequence
from functools import cache

from games.badamsatti.rows import CARDS, PIPS, RANKS, beyond, follows
from games.kit.sampling import Pack
from games.kit.sampling.pack import bits

PACK = Pack(CARDS, PIPS, {rank: pips for pips, rank in enumerate(RANKS, 1)})
OPENS = {PACK.bit[card]: PACK.mask(other for other in CARDS if follows(other) == card) for card in CARDS}
REACH = {PACK.bit[card]: PACK.mask((card, *beyond(card))) for card in CARDS}


@cache
def appeal(card: int, held: int) -> float:
    """Of playing a card, given those of its `REACH` that the player holds. The weights were tuned by play."""
    total = -0.1 * PACK.points_of[card]
    for step in bits(OPENS[card]):
        if not step & held:
            total -= 2
        gaps = needed = 0
        while step:
            if step & held:
                total += 0.5 + 0.18 * PACK.points_of[step] if gaps else 1
                needed = gaps
            else:
                gaps += 1
            step = OPENS[step]
        # Others must fill the gaps before this player's cards, and would only gain by those after them.
        total += needed - 0.5 * (gaps - needed)
    return total


def favourite(hand: int, playable: int) -> int:
    best, most = 0, -1000.0
    while playable:
        card = playable & -playable
        playable ^= card
        if (value := appeal(card, hand & REACH[card])) > most:
            best, most = card, value
    return best


def play_out(dealt: Sequence[int], fitting: int, seat: int, card: int) -> list[int]:
    """The hands at the end, after this seat plays this card. `fitting` are the cards that the rows take."""
    hands, seats = list(dealt), len(dealt)
    while True:
        hands[seat] ^= card
        if not hands[seat]:
            return hands
        fitting |= OPENS[card]
        card = 0
        while not card:
            seat = (seat + 1) % seats
            card = hands[seat] & fitting
        if card & (card - 1):
            card = favourite(hands[seat], card)
