"""The search for groups, against trying everything."""

from functools import cache
from itertools import combinations, combinations_with_replacement
from random import Random

import pytest

from games.kit.cards import PACK, less
from games.marriage.arrangements import arrangements
from games.marriage.grouping import best_parts, lacking, packed, reach, split, unpacked
from games.marriage.groups import kind_of
from games.marriage.maal import wild_cards
from games.marriage.rules import Laid
from tests.games.marriage.positions import FOR_DUBLEES, LOOSE, THREE_SEQUENCES, cards

WILD = wild_cards("HJ", True)
PURE = ("pure", "tunnela")


def crowded(rng, count):
    """From five ranks, so that groups overlap. The ace is at both ends of some."""
    low = rng.choice((0, 1, 7, 9, 10, 11))
    ranks = ("A23456789TJQK" * 2)[low : low + 5]
    suits = rng.sample("SHDC", rng.choice((1, 2, 3, 4)))
    return tuple(rng.sample([suit + rank for suit in suits for rank in ranks] * 3, count))


@cache
def starts(part, pure):
    """Whether a group could be made of these cards and others. A wild card may not make a tunnela."""
    if len(part) == 3:
        return kind_of(part, () if pure else WILD) in (PURE if pure else (*PURE, "trial", "dirty"))
    return any(starts((*part, card), pure) for card in (PACK if pure else ["SJ"]))


@cache
def most_covered(hand, groups, pure):
    if not hand or not groups:
        return 0
    first, *rest = hand
    parts = {(first, *others) for size in range(3) for others in combinations(rest, size)}
    with_first = (len(p) + most_covered(less(hand, p), groups - 1, pure) for p in parts if starts(p, pure))
    return max(most_covered(hand[1:], groups, pure), *with_first)


@pytest.mark.parametrize(
    ("group", "kind"),
    [
        *[(group, "dirty") for group in ("S6 S8 HQ", "S2 D2 CJ", "D4 SJ CJ", "SJ SJ HT", "SQ SA CJ")],
        *[
            (group, None)
            for group in ("S5 S5 SJ", "S9 S9 H9", "CK C2 SJ", "SK SA S2", "S4 S5", "S4 S5 S6 S7")
        ],
        *[(group, "pure") for group in ("SA S2 S3", "SQ SK SA", "HT HJ HQ", "S9 ST SJ")],
        ("S9 H9 C9", "trial"),
        ("H9 H9 H9", "tunnela"),
        ("H9 H9", "dublee"),
        ("H9 SJ", None),
    ],
)
def test_the_kinds_of_group(group, kind):
    assert kind_of(cards(group), WILD) == kind


def test_one_pack_has_48_sequences_52_trials_and_52_tunnelas():
    kinds = [kind_of(three) for three in combinations_with_replacement(PACK, 3)]
    assert [kinds.count(kind) for kind in ("pure", "trial", "tunnela", "dirty")] == [48, 52, 52, 0]


@pytest.mark.parametrize("pure", [False, True])
def test_the_search_finds_what_trying_every_split_finds(pure):
    rng, found = Random(1), set()
    for _ in range(40):
        hand = tuple(sorted(crowded(rng, rng.choice((7, 9, 10, 12)))))
        groups = min(len(hand) // 3, 3 if pure else 4)
        short = lacking(hand, groups, () if pure else WILD, pure=pure)
        assert short == 3 * groups - most_covered(hand, groups, pure), hand
        parts = best_parts(hand, groups, pure=True) if pure else split(hand, groups, WILD)
        assert all(starts(part, pure) for part in parts)
        assert len(less(hand, sum(parts, ()))) == len(hand) - 3 * groups + short
        found.add(short)
    assert found >= {0, 1, 2, 3}


def test_the_outs_of_a_show_are_exactly_the_cards_that_bring_it_nearer():
    rng = Random(2)
    for _ in range(30):
        hand = tuple(rng.sample(PACK * 3, rng.choice((6, 12, 21))))
        live = [card for card in PACK if hand.count(card) < 3]
        nearer = {card for card in live if lacking((*hand, card), 3, pure=True) < lacking(hand, 3, pure=True)}
        assert set(unpacked(reach(packed(hand), True)[1][3])).intersection(live) == nearer


def test_an_arrangement_puts_groups_first_and_holds_every_card_once():
    hand = cards(f"{LOOSE} {THREE_SEQUENCES}")
    [way] = arrangements(hand, Laid(), ())
    assert [kind_of(group) for group in way[:3]] == ["pure"] * 3
    assert sorted(sum(way, ())) == sorted(hand)


def test_a_wild_card_is_laid_in_its_gap_and_an_ace_above_its_king():
    [way] = arrangements(cards("S6 S8 HQ DA DK DQ C2"), Laid(seen_by="show"), tuple(WILD))
    assert way == (cards("DQ DK DA"), cards("S6 HQ S8"), ("C2",))


def test_a_hand_of_pairs_is_arranged_by_dublees_first_and_by_sequences_next():
    by_pairs, by_sequences = arrangements(cards(FOR_DUBLEES), Laid(), ())
    assert [kind_of(group) for group in by_pairs] == ["dublee"] * 7 + [None]
    assert by_sequences != by_pairs
