"""The best way to group a hand, found exactly.

A *part* is one, two or three natural cards of one group. A wild card fills any gap in any part, so a hand
lacks the cards of its groups, less its wild cards, less the most cards that so many parts can *cover*.

Cards are packed in an integer, two bits for the copies of each. The search takes out the lowest card, with
each part that it can be in or with none, and remembers the answer for what is left.
"""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator
from functools import cache, lru_cache
from itertools import combinations, combinations_with_replacement, islice

from games.kit.cards import SUITS, Hand, in_order, less
from games.marriage.groups import GROUP, LADDER, SEQUENCES, TRIALS, by_suit, rising

MOST_GROUPS = 4
"""No more are ever needed at once: three to show, and four to finish."""
SHOWS_COMPARED = 40

CARDS = tuple(suit + rank for rank in LADDER for suit in SUITS)
BIT = {card: 1 << 2 * place for place, card in enumerate(CARDS)}
_CARD = {bit: card for card, bit in BIT.items()}
_EVERY_CARD = sum(_CARD)
_SUITS = tuple(3 * sum(BIT[suit + rank] for rank in LADDER) for suit in SUITS)

Reach = tuple[tuple[int, ...], tuple[int, ...]]
"""For each number of parts from 0: the most cards covered, and the packed cards that would add to that."""
_NOTHING: Reach = (0,) * (MOST_GROUPS + 1), (0, *(_EVERY_CARD,) * MOST_GROUPS)


def packed(cards: Iterable[str]) -> int:
    return sum(map(BIT.__getitem__, cards))


def unpacked(hand: int) -> Iterator[str]:
    while hand:
        bit = _lowest(hand)
        hand -= bit
        yield _CARD[bit]


def _lowest(hand: int) -> int:
    bit = hand & -hand
    return bit if bit & _EVERY_CARD else bit >> 1


@cache
def waits(pure: bool) -> dict[int, int]:
    """Each packed part, and the cards that it waits for. If `pure`, the groups are those of a show."""
    found: dict[int, int] = {}
    for group in (*SEQUENCES, *(((card,) * GROUP for card in CARDS) if pure else TRIALS)):
        for size in (1, 2, 3):
            for part in combinations(group, size):
                found[packed(part)] = found.get(packed(part), 0) | packed(set(less(group, part)))
    # Two copies are no part for finishing, since a wild card cannot make a tunnela.
    return found | {GROUP * bit: 0 for bit in _CARD}


@cache
def _parts_from(bit: int, pure: bool) -> tuple[tuple[int, int, int], ...]:
    """The parts whose lowest card this is: packed, with their sizes and waits."""
    parts = (item for item in waits(pure).items() if _lowest(item[0]) == bit)
    return tuple((part, len(list(unpacked(part))), wanted) for part, wanted in parts)


@cache
def _parts_held(bit: int, near: int, pure: bool) -> tuple[tuple[int, int, int], ...]:
    held = Counter(unpacked(near))
    return tuple(part for part in _parts_from(bit, pure) if Counter(unpacked(part[0])) <= held)


def _parts(hand: int, bit: int, pure: bool) -> tuple[tuple[int, int, int], ...]:
    return _parts_held(bit, hand & 3 * bit | (hand | hand >> 1) & waits(pure)[bit] & ~bit, pure)


@lru_cache(maxsize=8192)
def _search(hand: int, pure: bool) -> Reach:
    if not hand:
        return _NOTHING
    bit = _lowest(hand)
    covers, outs = map(list, _search(hand - bit, pure))
    for part, size, wanted in _parts(hand, bit, pure):
        rest_covers, rest_outs = _search(hand - part, pure)
        for count in range(MOST_GROUPS):
            cover = rest_covers[count] + size
            if cover > covers[count + 1]:
                covers[count + 1], outs[count + 1] = cover, rest_outs[count] | wanted
            elif cover == covers[count + 1]:
                outs[count + 1] |= rest_outs[count] | wanted
    return tuple(covers), tuple(outs)


@lru_cache(maxsize=1024)
def _together(first: Reach, second: Reach) -> Reach:
    covers, outs = [0] * (MOST_GROUPS + 1), [0] * (MOST_GROUPS + 1)
    for count in range(1, MOST_GROUPS + 1):
        for share in range(count + 1):
            cover = first[0][share] + second[0][count - share]
            if cover > covers[count]:
                covers[count], outs[count] = cover, 0
            if cover == covers[count]:
                outs[count] |= first[1][share] | second[1][count - share]
    return tuple(covers), tuple(outs)


def reach(hand: int, pure: bool) -> Reach:
    if not pure:
        return _search(hand, False)
    spades, hearts, diamonds, clubs = (_search(hand & suit, True) for suit in _SUITS)
    return _together(_together(spades, hearts), _together(diamonds, clubs))


def lacking(cards: Hand, groups: int, wild: Collection[str] = (), *, pure: bool = False) -> int:
    """The cards that must yet come, for there to be so many groups among these.

    Unless the groups are `pure`, two copies are not counted as the start of a tunnela.
    """
    natural = [card for card in cards if card not in wild]
    covered = reach(packed(natural), pure)[0][groups] + len(cards) - len(natural)
    return max(0, GROUP * groups - covered)


def parts_in(hand: int, pure: bool) -> Iterator[tuple[int, int, int]]:
    """Every part that these cards hold: packed, with its size and its waits."""
    for card in dict.fromkeys(unpacked(hand)):
        yield from _parts(hand, BIT[card], pure)


def best_parts(cards: Hand, count: int, *, pure: bool = False) -> tuple[Hand, ...]:
    """Up to `count` parts that cover the most cards: the longest first, then those with more waits."""
    hand, chosen = packed(cards), []
    for left in range(min(count, len(cards)), 0, -1):
        most = reach(hand, pure)[0][left]
        for part, size, _ in sorted(parts_in(hand, pure), key=lambda part: (-part[1], -part[2].bit_count())):
            if size + reach(hand - part, pure)[0][left - 1] == most:
                chosen.append(rising(unpacked(part)))
                hand -= part
                break
    return tuple(chosen)


@lru_cache(maxsize=256)
def shows(cards: Hand, count: int) -> tuple[tuple[Hand, ...], ...]:
    """Ways to show so many groups, first those that leave the rest nearest to finishing."""

    def nearness(groups: tuple[Hand, ...]) -> tuple[int, int]:
        covers, outs = reach(packed(left_over(cards, groups)), False)
        return covers[MOST_GROUPS], outs[MOST_GROUPS].bit_count()

    held = Counter(cards)
    pure = [rising(unpacked(part)) for part, size, _ in parts_in(packed(cards), True) if size == GROUP]
    ways = (way for way in combinations_with_replacement(pure, count) if Counter(sum(way, ())) <= held)
    return tuple(sorted(islice(ways, SHOWS_COMPARED), key=nearness, reverse=True))


def towards_a_show(cards: Hand, count: int) -> tuple[Hand, ...]:
    """The best show, or else the parts that are nearest to one."""
    return best_parts(cards, count, pure=True) if lacking(cards, count, pure=True) else shows(cards, count)[0]


def split(cards: Hand, count: int, wild: Collection[str]) -> tuple[Hand, ...]:
    """The best parts for finishing, with each wild card where it makes a group soonest."""
    spare = list(in_order(card for card in cards if card in wild))
    parts = best_parts(tuple(card for card in cards if card not in wild), count)
    groups = []
    for part in (*parts, *[()] * (count - len(parts))):
        gaps = GROUP - len(part)
        groups.append(_filled(part, tuple(spare[:gaps])))
        del spare[:gaps]
    return tuple(group for group in groups if group)


def _filled(part: Hand, wild: Hand) -> Hand:
    """A wild card lies in the middle of a sequence if that is where the gap is."""
    if len(part) == 2 and any(sequence[::2] == part for sequence in SEQUENCES):
        return (part[0], *wild, part[1])
    return part + wild


def left_over(cards: Hand, groups: Iterable[Hand]) -> Hand:
    return by_suit(less(cards, (card for group in groups for card in group)))
