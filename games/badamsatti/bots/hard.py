"""It deals the unseen cards in ways that fit every pass so far, and plays each of its cards out on them."""

from collections.abc import Iterator
from itertools import islice
from random import Random

from games.badamsatti.bots.habits import PACK, favourite, play_out
from games.badamsatti.rows import open_cards
from games.badamsatti.view import BadamSattiView
from games.kit.sampling import Prospect, never
from games.kit.sampling.dealing import layouts
from games.kit.sampling.race import race
from games.protocol import OutOfTime

EFFORT = 40_000
"""Cards played in play-outs."""
MOST_LAYOUTS = 400


def prospects(view: BadamSattiView, seed: int, out_of_time: OutOfTime = never) -> list[Prospect]:
    """Best first. A value is how many points this seat expects to score under the mean of the others."""
    assert view.seat is not None
    seat, hand, fitting = view.seat, PACK.mask(view.hand), PACK.mask(open_cards(view.down))
    score = PACK.points if view.count == "pips" else int.bit_count

    def result(hands: list[int], card: str) -> float:
        left = play_out(hands, fitting, seat, PACK.bit[card])
        own = score(left[seat])
        return (score(sum(left)) - own) / (len(left) - 1) - own

    [habit] = PACK.cards(favourite(hand, PACK.mask(view.legal)))
    drawn = ((hands, 1.0) for hands in islice(guesses(view, Random(f"{seed} {hand}")), MOST_LAYOUTS))
    return race(view.legal, drawn, result, EFFORT / sum(view.cards_left), out_of_time, favourite=habit)


def guesses(view: BadamSattiView, rng: Random) -> Iterator[list[int]]:
    """Everyone's hands. A seat that has passed holds none of the cards that fitted at the time."""
    assert view.seat is not None
    hand, room = PACK.mask(view.hand), list(view.cards_left)
    room[view.seat] = 0
    barred, down = [0] * len(room), set(view.down)
    for event in reversed(view.events):
        down.difference_update(event.cards)
        if event.kind == "pass" and event.seat is not None:
            barred[event.seat] |= PACK.mask(open_cards(down))
    for hands in layouts(PACK.all & ~PACK.mask(view.down) & ~hand, room, barred, rng):
        hands[view.seat] = hand
        yield hands
