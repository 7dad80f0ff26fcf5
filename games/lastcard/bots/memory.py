"""What a seat can work out about the hidden cards from the plays and draws that it has seen."""

from dataclasses import dataclass
from random import Random

from games.kit.events import Event
from games.lastcard.bots.masks import ACES, BIT, RANK, SUIT, WHOLE_PACK, mask
from games.lastcard.rules import hand_size
from games.lastcard.telling import DRAWS, PLAYS
from games.lastcard.view import LastCardView


@dataclass(frozen=True)
class Memory:
    rivals: dict[int, list[int]]
    """By seat, for each card in its hand, the cards that it may be."""
    unseen: list[int]
    """In the stock, or in other hands."""
    pile: list[int]
    """Under the top card."""

    def chance_of_none(self, seat: int, cards: int) -> float:
        """Roughly, that a seat holds none of these cards."""
        unseen, chance = sum(self.unseen), 1.0
        for may_be in self.rivals[seat]:
            possible = may_be & unseen or unseen
            chance *= 1 - (possible & cards).bit_count() / possible.bit_count()
        return chance


def recall(view: LastCardView) -> Memory:
    """A player who draws is taken to have had nothing to play, until they show otherwise."""
    seats = len(view.cards_left)
    rivals = {seat: [WHOLE_PACK] * hand_size(seats) for seat in range(seats) if seat != view.seat}
    pile, suit, stock = list[str](), "", WHOLE_PACK
    for event in view.events:
        held = None if event.seat is None else rivals.get(event.seat)
        if event.kind == "reshuffle":
            # The few cards left of the old stock go to whoever is drawing.
            stock, pile = mask(pile[:-1]), pile[-1:]
            for hand in rivals.values():
                hand[:] = [may_be & ~stock for may_be in hand]
        elif event.kind in ("turn_up", *PLAYS):
            pile, suit = [*pile, *event.cards], event.word or event.cards[0][0]
            if held:
                _played(held, event)
        elif event.kind in DRAWS and held:
            rank = RANK[pile[-1][1]]
            lacking = {"draw": rank | SUIT[suit] | ACES, "pay": rank}.get(event.kind, 0)
            held[:] = [may_be & ~lacking or may_be for may_be in held] + [stock] * event.count
    seen = {*pile, *view.hand}
    return Memory(
        rivals, [bit for card, bit in BIT.items() if card not in seen], [BIT[card] for card in pile[:-1]]
    )


def _played(held: list[int], event: Event) -> None:
    card = BIT[event.cards[0]]
    fitting = [may_be for may_be in held if may_be & card]
    if fitting:
        held.remove(min(fitting, key=int.bit_count))
    else:
        # They drew with this card in hand, so their draws have told nothing.
        held[:] = [WHOLE_PACK] * (len(held) - 1)
    if event.word and (fitting := [may_be for may_be in held if may_be & SUIT[event.word]]):
        at = held.index(min(fitting, key=int.bit_count))
        held[at] &= SUIT[event.word]


def imagine(memory: Memory, seats: int, rng: Random) -> tuple[list[int], list[int]]:
    """Hands for the others that fit their play, and the cards to be drawn, the first one last."""
    unseen, pile, hands = memory.unseen[:], memory.pile[:], [0] * seats
    rng.shuffle(unseen)
    places = sorted(
        (may_be.bit_count(), seat, may_be) for seat, held in memory.rivals.items() for may_be in held
    )
    for _choices, seat, may_be in places:
        # Passing over a card must not bring it nearer the top, so each search starts somewhere else.
        start = int(rng.random() * len(unseen))
        at = next((at for at in range(start - len(unseen), start) if unseen[at] & may_be), 0)
        hands[seat] |= unseen.pop(at)
    rng.shuffle(pile)
    return hands, pile + unseen
