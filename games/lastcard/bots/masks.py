"""Sets of cards as whole numbers, a bit for each card, which makes playing ahead fast."""

from collections.abc import Iterable

from games.kit.cards import PACK, RANKS, SUITS
from games.lastcard.powers import ACE, REVERSE, SKIP

BIT = {card: 1 << place for place, card in enumerate(PACK)}
CARD = {bit: card for card, bit in BIT.items()}


def mask(cards: Iterable[str]) -> int:
    return sum(BIT[card] for card in cards)


WHOLE_PACK = mask(PACK)
SUIT = {suit: mask(card for card in PACK if card[0] == suit) for suit in SUITS}
RANK = {rank: mask(card for card in PACK if card[1] == rank) for rank in RANKS}
SUIT_OF = {bit: SUIT[card[0]] for bit, card in CARD.items()}
RANK_OF = {bit: RANK[card[1]] for bit, card in CARD.items()}
ACES, TWOS, FIVES, SEVENS, TENS = RANK[ACE], RANK["2"], RANK["5"], RANK[REVERSE], RANK[SKIP]
