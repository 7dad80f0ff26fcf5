"""Guesses at the rivals' cards and the rest of the board, and what each move would earn in them."""

from dataclasses import dataclass
from random import Random
from typing import NamedTuple

from games.kit.cards import PACK
from games.poker.betting import Betting
from games.poker.bots import ranges, strengths
from games.poker.bots.spot import Spot
from games.poker.hands import CARD_BITS, CODE, code_of, worth_of_code

GUESSES = 400


class Rival(NamedTuple):
    seat: int
    grade: int
    nerve: float
    """From 0 to 1. It stays in if its chance of doing so is above this."""
    lead: int
    """Above 0 if it would win a showdown against this seat, and 0 if they would tie."""


Guess = list[Rival]


@dataclass(frozen=True)
class Outlook:
    """Of one move. The chips are measured from folding now."""

    chips: float
    equity: float
    """This seat's share of showdowns against whoever stays in."""
    all_fold: float


def guesses(spot: Spot, rng: Random) -> list[Guess]:
    seen = spot.hand + spot.community
    live, grades = strengths.possible(seen), strengths.grades(spot.community)
    drawn = []
    for rival in spot.rivals:
        chances = ranges.weights(spot, rival)
        drawn.append(rng.choices(live, [chances[place] for place in live], k=2 * GUESSES))
    unseen = [CODE[card] for card in PACK if card not in seen]
    mine, shared, to_come = code_of(spot.hand), code_of(spot.community), 5 - len(spot.community)
    made, random = list[Guess](), rng.random
    for places in zip(*drawn, strict=True):
        taken = 0
        for place in places:
            taken |= strengths.CODES[place] & CARD_BITS
        if taken.bit_count() < 2 * len(places):
            continue
        board, needed = shared, to_come
        while needed:
            card = unseen[int(random() * len(unseen))]
            if not card & taken:
                board, taken, needed = board + card, taken | card & CARD_BITS, needed - 1
        own = worth_of_code(board + mine)
        made.append(
            [
                Rival(seat, grades[place], random(), worth_of_code(board + strengths.CODES[place]) - own)
                for seat, place in zip(spot.rivals, places, strict=True)
            ]
        )
        if len(made) == GUESSES:
            break
    return made


def outlook(spot: Spot, token: str, guessed: list[Guess]) -> Outlook:
    """If each rival answers once, and the hands that are left go to a showdown."""
    before, flop_seen = spot.betting, bool(spot.community)
    after = before.after(token)
    staying = {
        seat: ranges.staying(after, seat, flop_seen=flop_seen, raised=flop_seen and after.bets[seat] > 0)
        for seat in spot.rivals
        if after.owed(seat)
    }
    owed = {seat: after.owed(seat) for seat in spot.rivals}
    prizes: dict[tuple[tuple[int, ...], int], int] = {}
    chips = equity = 0.0
    contested = 0
    for guess in guessed:
        left = [
            each for each in guess if each.seat not in staying or staying[each.seat][each.grade] > each.nerve
        ]
        beyond = max((after.paid[each.seat] + owed[each.seat] for each in left if each.lead > 0), default=0)
        key = tuple(each.seat for each in left), beyond
        if key not in prizes:
            prizes[key] = _prize(after, spot.seat, *key)
        sharing = 1 + sum(each.lead == 0 for each in left)
        chips += prizes[key] / sharing
        contested += bool(left)
        equity += (bool(left) and not beyond) / sharing
    cost = after.paid[spot.seat] - before.paid[spot.seat]
    count = len(guessed)
    return Outlook(chips / count - cost, equity / contested if contested else 1.0, 1 - contested / count)


def _prize(betting: Betting, seat: int, callers: tuple[int, ...], beyond: int) -> int:
    """The layers of the pot that this seat has paid for, above the total that a better hand has paid."""
    paid = (chips + betting.owed(at) * (at in callers) for at, chips in enumerate(betting.paid))
    return sum(max(0, min(chips, betting.paid[seat]) - beyond) for chips in paid)
