"""How good each of the 1,326 possible holdings looks on a board, as a player would size it up."""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from functools import cache, lru_cache
from itertools import combinations

from games.kit.cards import PACK, RANK, Hand
from games.poker.hands import ACE, Category, category, code_of, top_of_straight, worth_of_code

HOLDINGS: tuple[Hand, ...] = tuple(combinations(PACK, 2))
CODES = tuple(map(code_of, HOLDINGS))
GRADES = 100
"""A holding's grade is the percentage of all holdings that look worse, from 0 to 99."""

_PLACE = {code: place for place, code in enumerate(CODES)}
_OUT = {3: 0.035, 4: 0.02, 5: 0.0}
"""By the number of shared cards: the chance that an out comes and wins."""


def grade(hand: Hand, community: Hand) -> int:
    return grades(community)[_PLACE[code_of(hand)]]


@lru_cache(maxsize=128)
def grades(community: Hand) -> bytes:
    """In the order of HOLDINGS. Those that share a card with the board get 0."""
    if not community:
        return bytes(int(GRADES * share) for share in _shares_beaten(list(map(_promise, HOLDINGS))))
    board, live = code_of(community), possible(community)
    values = [worth_of_code(board + CODES[place]) for place in live]
    drawing = _draws(community)
    # A draw adds to what a hand has made, and a hand is usually good only if it beats most others.
    looks = [
        made**2 + (1 - made**2) * drawing[place] if category_of < Category.STRAIGHT else made**2
        for place, made, category_of in zip(
            live, _shares_beaten(values), (value >> 20 for value in values), strict=True
        )
    ]
    graded = bytearray(len(HOLDINGS))
    for place, share in zip(live, _shares_beaten(looks), strict=True):
        graded[place] = int(GRADES * share)
    return bytes(graded)


def possible(seen: Hand) -> list[int]:
    """The places in HOLDINGS of those with none of these cards."""
    gone = frozenset().union(*map(_holdings_with, seen))
    return [place for place in range(len(HOLDINGS)) if place not in gone]


def outs(hand: Hand, community: Hand) -> int:
    """Cards that would make a straight or a flush of a hand that has neither, with more to come."""
    if not 0 < len(community) < 5 or category(worth_of_code(code_of(hand + community))) >= Category.STRAIGHT:
        return 0
    return round(_draws(community)[_PLACE[code_of(hand)]] / _OUT[len(community)])


@cache
def _holdings_with(card: str) -> frozenset[int]:
    return frozenset(place for place, holding in enumerate(HOLDINGS) if card in holding)


def _shares_beaten(values: Sequence[float]) -> list[float]:
    """For each value, the share of them that are lower, with half of its equals."""
    ranked = sorted(values)
    share = {
        value: (bisect_left(ranked, value) + bisect_right(ranked, value)) / 2 / len(ranked)
        for value in set(values)
    }
    return [share[value] for value in values]


def _promise(hand: Hand) -> float:
    """Points for two cards before the flop: height, and then being paired, suited or close together."""
    low, high = sorted(RANK[card] for card in hand)
    if low == high:
        return 2.4 * high + 27
    closeness = {1: 3, 2: 2, 3: 1}.get(high - low, 0)
    return 1.9 * high + 1.2 * low + 2.5 * (high == ACE) + 4 * (hand[0][0] == hand[1][0]) + closeness


@lru_cache(maxsize=16)
def _draws(community: Hand) -> list[float]:
    """Per holding, its chance of filling a straight or a flush."""
    each = _OUT[len(community)]
    if not each:
        return [0.0] * len(HOLDINGS)
    board = sum({1 << RANK[card] for card in community})
    on_board = _straight_ranks(board)
    suits = [card[0] for card in community]
    by_one = {card: 9 if suits.count(card[0]) == 3 else 0 for card in PACK}
    by_two = {card: 9 if suits.count(card[0]) == 2 else 0 for card in PACK}
    chances = []
    for first, second in HOLDINGS:
        flush = by_one[first] or by_one[second] or (first[0] == second[0] and by_two[first])
        straight = max(0, _straight_ranks(board | 1 << RANK[first] | 1 << RANK[second]) - on_board)
        chances.append(each * (flush + straight * (3 if flush else 4)))
    return chances


@cache
def _straight_ranks(held: int) -> int:
    """How many ranks would each complete a straight. `held` has a bit for each height."""
    return min(2, sum(top_of_straight(held | 1 << height) > 0 for height in range(2, ACE + 1)))
