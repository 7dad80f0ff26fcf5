from collections import Counter
from dataclasses import replace
from hashlib import sha256
from itertools import count

import pytest

from games import registry
from games.shuffles import Proof, Shuffler, Unproven, check, commitment

SECRET, ADDED = "5e" * 32, ("0a" * 16, "b7" * 16)


def pack_of(ranks="AKQJT98765432"):
    return [suit + rank for suit in "SHDC" for rank in ranks]


def as_the_manual_says(secret, added, pack):
    """docs/fair-deals.md, step by step and sharing no code with the site."""
    material = ":".join([secret, *added])
    blocks = (sha256(f"{material}/{block}".encode()).hexdigest() for block in count())
    words = (int(block[at : at + 8], 16) for block in blocks for at in range(0, 64, 8))

    def below(bound):
        while (word := next(words)) >= 2**32 // bound * bound:
            pass
        return word % bound

    for place in range(len(pack) - 1, 0, -1):
        other = below(place + 1)
        pack[place], pack[other] = pack[other], pack[place]
    return pack, below


def dealt(key, secret=SECRET, added=ADDED):
    return registry.get(key).deal(1, {}, None, Shuffler(secret, added))


@pytest.mark.parametrize("added", [(), ADDED])
def test_the_shuffle_is_the_documented_one(added):
    pack, below = as_the_manual_says(SECRET, added, pack_of())
    hands, dealer = [set(pack[seat::4]) for seat in range(4)], below(4)
    assert list(map(set, dealt("bridge", added=added).hands)) == hands
    assert list(map(set, dealt("callbreak", added=added).hands)) == hands
    assert dealt("callbreak", added=added).dealer == dealer


@pytest.mark.parametrize(
    ("key", "pack", "in_hands"),
    [("twentynine", pack_of("AKQJT987"), 32), ("marriage", pack_of() * 3, 84), ("gulamchor", pack_of(), 51)],
)
def test_the_manual_covers_other_packs_and_the_missing_jack(key, pack, in_hands):
    pack, below = as_the_manual_says(SECRET, ADDED, list(pack))
    dealer = below(4)
    if key == "gulamchor":
        for _word_of_the_seed in range(8):
            below(2**32)
        jack = pack.index("SHDC"[below(4)] + "J")
        pack[jack], pack[-1] = pack[-1], pack[jack]
    setup = registry.get(key).deal(1, {"seats": 4}, None, Shuffler(SECRET, ADDED))
    assert [list(setup.hands[(dealer + 1 + p) % 4]) for p in range(4)] == [
        pack[p:in_hands:4] for p in range(4)
    ]
    assert (setup.dealer, setup.extras.get("stock", [])) == (dealer, pack[in_hands:])


def test_the_manuals_example_holds():
    assert " ".join(dealt("bridge").hands[0]) == "SQ ST S8 S6 HK HT H8 H4 D6 CA CK C9 C7"


def test_a_word_from_the_uneven_top_is_thrown_away():
    shuffler = Shuffler(SECRET, ())
    shuffler._words = iter([2**32 - 1, 2**32 - 48, 2**32 - 49])
    assert shuffler.below(52) == 51


def test_every_order_of_four_cards_is_as_likely():
    orders = Counter()
    for number in range(12_000):
        Shuffler(f"{number:064x}", ()).shuffle(cards := list("AKQJ"))
        orders["".join(cards)] += 1
    # Chi-squared with 23 degrees of freedom passes 49.7 once in a thousand.
    assert len(orders) == 24 and sum((seen - 500) ** 2 / 500 for seen in orders.values()) < 49.7


@pytest.mark.parametrize(
    ("change", "reason"),
    [
        ({"secret": "6e" * 32}, "does not match the hash"),
        ({"secret": "6e" * 32, "hash": commitment("6e" * 32)}, "hands are not"),
        ({"randomness": ADDED[:1]}, "hands are not"),
        ({"randomness": ADDED[::-1]}, "hands are not"),
    ],
)
def test_any_change_to_a_proof_is_caught(change, reason):
    game, proof = registry.get("callbreak"), Proof(commitment(SECRET), SECRET, ADDED, 1)
    check(game, dealt("callbreak"), Proof.from_json(proof.to_json()))
    with pytest.raises(Unproven, match=reason):
        check(game, dealt("callbreak"), replace(proof, **change))


def test_the_drawn_first_dealer_is_checked():
    setup, proof = dealt("callbreak"), Proof(commitment(SECRET), SECRET, ADDED, 1)
    with pytest.raises(Unproven, match="first dealer"):
        check(registry.get("callbreak"), replace(setup, dealer=(setup.dealer + 1) % 4), proof)
