"""Plays an imagined deal on for a few rounds, as regulars would, and judges where it has got to."""

from dataclasses import dataclass

from games.lastcard.bots.masks import ACES, FIVES, RANK_OF, SEVENS, SUIT, SUIT_OF, TENS, TWOS
from games.lastcard.bots.normal import favourite, longest_suit

SPADES, HEARTS, DIAMONDS, CLUBS = (suit & ~ACES for suit in SUIT.values())


@dataclass(frozen=True, slots=True)
class Relief:
    """How many cards lighter a hand is for each of these that it has. Fitted to deals between regulars."""

    suit: float
    ace: float
    two: float
    five: float
    ten: float


HEAD_TO_HEAD = Relief(suit=-0.5, ace=2.7, two=2.1, five=3.6, ten=0.7)
IN_COMPANY = Relief(suit=0.5, ace=1.3, two=0.85, five=2.1, ten=0.2)
NEAR_THE_END = {1: 0.55, 2: 0.85}
"""The share of that relief which is left when the shortest hand has so few cards."""
ROUND_OF_WAITING = 0.45
"""In cards."""
FADING = 0.14
"""How fast a lead loses its worth as the shortest hand grows, and the end of the deal recedes."""


@dataclass(frozen=True, slots=True)
class Table:
    """What is public at a seat's turn."""

    seat: int
    step: int
    debt: int
    top: int
    suit: int
    attacking: int
    """The cards that make a debt."""


def lead_after(table: Table, hands: list[int], stock: list[int], card: int, named: int, turns: int) -> float:
    """By how many cards the seat ends below the others' mean, if it plays this card, or draws for 0.

    `hands` and `stock` are used up.
    """
    seat, step, debt, top, suit = table.seat, table.step, table.debt, table.top, table.suit
    seats, attacking = len(hands), table.attacking
    while True:
        if not card:
            for _ in range(min(debt or 1, len(stock))):
                hands[seat] |= stock.pop()
            debt = 0
        else:
            hands[seat] ^= card
            if not hands[seat]:
                return _lead([hand.bit_count() for hand in hands], table.seat)
            top, suit = card, named or SUIT_OF[card]
            if card & attacking:
                debt += 2 if card & TWOS else 5
            elif card & TENS:
                seat += step
            elif card & SEVENS:
                step = -step
        seat, turns = (seat + step) % seats, turns - 1
        if turns <= 0 and not debt:
            return _outlook(hands, attacking, seat, step, table.seat)
        hand = hands[seat]
        card = hand & (RANK_OF[top] if debt else RANK_OF[top] | suit | ACES)
        if card & (card - 1):
            card = favourite(hand, card, attacking, hands[(seat + step) % seats].bit_count())
        named = longest_suit(hand) if card & ACES else 0


def _outlook(hands: list[int], attacking: int, mover: int, step: int, seat: int) -> float:
    seats, shortest = len(hands), min(map(int.bit_count, hands))
    worth, share = HEAD_TO_HEAD if seats == 2 else IN_COMPANY, NEAR_THE_END.get(shortest, 1.0)
    burdens = [
        hand.bit_count()
        - share * _relief(hand, attacking, worth)
        + ROUND_OF_WAITING * ((holder - mover) * step % seats) / seats
        for holder, hand in enumerate(hands)
    ]
    return _lead(burdens, seat) / (1 + FADING * shortest)


def _relief(hand: int, attacking: int, worth: Relief) -> float:
    suits = bool(hand & SPADES) + bool(hand & HEARTS) + bool(hand & DIAMONDS) + bool(hand & CLUBS)
    return (
        worth.suit * suits
        + worth.ace * (hand & ACES).bit_count()
        + worth.two * (hand & TWOS).bit_count()
        + worth.five * (hand & FIVES & attacking).bit_count()
        + worth.ten * (hand & TENS).bit_count()
    )


def _lead(counts: list[int] | list[float], seat: int) -> float:
    return (sum(counts) - counts[seat]) / (len(counts) - 1) - counts[seat]
