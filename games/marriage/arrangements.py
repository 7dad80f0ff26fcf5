"""A hand laid out for its owner: groups first, then the starts of groups, then the loose cards."""

from collections.abc import Collection
from functools import lru_cache

from games.kit.cards import Hand
from games.marriage.grouping import MOST_GROUPS, best_parts, lacking, left_over, split, towards_a_show
from games.marriage.groups import DUBLEES_TO_SHOW, GROUP, repeated
from games.marriage.rules import Laid

Arrangement = tuple[Hand, ...]
DUBLEES_WORTH_A_LOOK = 4


@lru_cache(maxsize=512)
def arrangements(hand: Hand, laid: Laid, wild: Hand) -> tuple[Arrangement, ...]:
    """The likeliest first. `wild` is empty for a player who has not seen."""
    if laid.seen_by == "dublee":
        return (_by_dublees(hand, wild),)
    if laid.seen_by:
        return (_with_the_rest(hand, split(hand, len(hand) // GROUP, wild)),)
    pairs, for_showing = len(repeated(hand, 2)), _for_showing(hand, laid)
    if laid.tunnelas or pairs < DUBLEES_WORTH_A_LOOK:
        return (for_showing,)
    ways = (for_showing, _by_dublees(hand, ()))
    return ways[::-1] if DUBLEES_TO_SHOW - pairs < lacking(hand, laid.groups_to_show, pure=True) else ways


def _for_showing(hand: Hand, laid: Laid) -> Arrangement:
    shown = towards_a_show(hand, laid.groups_to_show)
    parts = (*shown, *best_parts(left_over(hand, shown), MOST_GROUPS))
    return _with_the_rest(hand, tuple(sorted(parts, key=len, reverse=True)))


def _by_dublees(hand: Hand, wild: Collection[str]) -> Arrangement:
    pairs = tuple((card, card) for card in repeated(hand, 2))
    return _with_the_rest(hand, (*pairs, tuple(card for card in left_over(hand, pairs) if card in wild)))


def _with_the_rest(hand: Hand, parts: Arrangement) -> Arrangement:
    kept = tuple(part for part in parts if len(part) > 1)
    return (*kept, loose) if (loose := left_over(hand, kept)) else kept
