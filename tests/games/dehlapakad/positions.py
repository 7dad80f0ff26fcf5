"""Deals of Dehla Pakad, set up by hand. Seat 3 deals, so seat 0 leads."""

from games.dehlapakad.game import DehlaPakad
from games.kit.cards import PACK
from games.protocol import Setup

GAME = DehlaPakad()


def setup_of(*starts, trumps="cut"):
    """Each hand begins with these cards, and is filled from the rest of the pack."""
    hands = [start.split() for start in (*starts, "", "", "")[:4]]
    rest = [card for card in PACK if all(card not in hand for hand in hands)]
    while rest:
        min(hands, key=len).append(rest.pop())
    return Setup(3, tuple(map(tuple, hands)), {"trumps": trumps})


def dealt(*starts, trumps="cut"):
    return GAME.start(setup_of(*starts, trumps=trumps))


def after(state, tokens):
    for token in tokens.replace("trump ", "trump_").split():
        [seat] = GAME.legal(state)
        state = GAME.apply(state, seat, token.replace("_", " "))
    return state


def won_in_turn(winners, tens):
    """The state after each trick of a deal that goes to these seats, with a ten in each of these tricks.

    Everyone follows until the last trick, which has one card of each suit and is won with a trump.
    """
    suits = dict(zip(tens, "SHDC", strict=True))
    room = list("SHDC" * 3)
    for number in set(tens) - {13}:
        room.remove(suits[number])
    suits |= {number: room.pop() for number in range(1, 13) if number not in tens}
    spare = {suit: [suit + rank for rank in "AKQJ98765432"] for suit in "SHDC"}
    tricks = []
    for number, winner in enumerate(winners[:12], 1):
        suit = suits[number]
        cards = [suit + "T"] if number in tens else []
        cards += [spare[suit].pop() for _ in range(3 - len(cards))]
        cards.insert(winner, spare[suit].pop(0))
        tricks.append(cards)
    last = {suit: (cards or [suit + "T"])[0] for suit, cards in spare.items()}
    trump, closing = last.pop(suits[5]), list(last.values())
    closing.insert(winners[12], trump)
    tricks.append(closing)
    states = [dealt(*(" ".join(hand) for hand in zip(*tricks, strict=True)))]
    for trick, leader in zip(tricks, (0, *winners), strict=False):
        if GAME.legal(states[-1]):
            states.append(after(states[-1], " ".join(trick[leader:] + trick[:leader])))
    return states
