from dataclasses import replace
from random import Random

import pytest

from games import registry
from games.kit.cards import PACK, slots
from games.kit.packgame import reshuffled
from games.kit.tokens import BARE_CARD, Maybe, Part, parse
from games.protocol import BadSetup, MalformedMove
from games.shuffles import Shuffler

SEED = "5e" * 32
GRAMMAR = {"lead": (Part.RANK, Part.CARDS), "take": (Part.CARD,), "raise": (Part.NUMBER,), "pass": ()}


@pytest.mark.parametrize("seats", [2, 5])
def test_the_pack_is_dealt_one_card_at_a_time_from_the_seat_after_the_dealer(seats):
    game, rng, pack = registry.get("dhumbal"), Shuffler(SEED, []), list(PACK)
    rng.shuffle(pack)
    dealer, seed = rng.below(seats), f"{rng.getrandbits(256):064x}"
    first = game.deal(1, {"seats": seats}, None, Shuffler(SEED, []))
    second = game.deal(2, {"seats": seats}, first, Shuffler(SEED, []))
    assert (first.dealer, second.dealer) == (dealer, (dealer + 1) % seats)
    for setup in (first, second):
        dealt = [setup.hands[(setup.dealer + 1 + n) % seats][n // seats] for n in range(5 * seats)]
        assert (dealt + setup.extras["stock"], setup.extras["seed"]) == (pack, seed)


@pytest.mark.parametrize(
    ("change", "reason"),
    [
        (lambda setup: {"dealer": 3}, "a seat from 0 to 2"),
        (lambda setup: {"hands": setup.hands[:2]}, "must be 3 hands, not 2"),
        (lambda setup: {"hands": (setup.hands[0][1:], *setup.hands[1:])}, "hand 0 must hold 5 cards, not 4"),
        (lambda setup: {"hands": (setup.hands[1], *setup.hands[1:])}, "dealt too often"),
        (lambda setup: {"extras": {"seed": SEED}}, "the other 37 cards"),
        (lambda setup: {"extras": {"seed": SEED, "stock": [[]] * 37}}, "not a card of this game"),
        (lambda setup: {"extras": {**setup.extras, "seed": 5}}, "64 hexadecimal digits"),
    ],
)
def test_a_deal_that_is_not_one_whole_pack_is_refused_with_the_cause(change, reason):
    game = registry.get("dhumbal")
    setup = game.deal(1, {"seats": 3}, None, Random(1))
    with pytest.raises(BadSetup, match=reason):
        game.start(replace(setup, **change(setup)))


def test_a_shuffle_in_mid_deal_starts_from_the_packs_order():
    cards = ["SA", "S2", "HK", "DT", "C9"]
    Shuffler(SEED, ["2"]).shuffle(cards)
    assert reshuffled(["C9", "S2", "DT", "SA", "HK"], SEED, 2) == tuple(cards)


@pytest.mark.parametrize(
    ("typed", "token"),
    [
        (" LEAD  10 h4 s10 sK", "lead T SK ST H4"),
        ("Take h6", "take H6"),
        ("raise 0120", "raise 120"),
        ("PASS", "pass"),
    ],
)
def test_a_token_is_read_in_any_case_spacing_and_order(typed, token):
    assert parse(typed, GRAMMAR) == token


@pytest.mark.parametrize(
    ("typed", "reason"),
    [
        ("", "The moves are: lead, take, raise, pass"),
        ("lead K", "needs cards"),
        ("lead AK SK", "needs a rank"),
        ("take H6 H7", "one word too many"),
        ("raise ५", "needs a whole number"),
        ("take X1", "needs a card"),
    ],
)
def test_a_malformed_token_is_told_what_it_lacks(typed, reason):
    with pytest.raises(MalformedMove, match=reason):
        parse(typed, GRAMMAR)


WITH_GAPS = {
    "play": (Part.CARD, Maybe(Part.SUIT), Maybe("last")),
    "show": (Maybe(Part.CARDS),),
    "trump": (Part.SUIT,),
    BARE_CARD: (),
}


@pytest.mark.parametrize(
    ("typed", "token"),
    [
        ("play h9", "play H9"),
        ("play h9 LAST", "play H9 last"),
        ("play sa d last", "play SA D last"),
        ("show", "show"),
        ("show h9 s4 h9", "show S4 H9 H9"),
        ("Trump h", "trump H"),
        (" h10 ", "HT"),
    ],
)
def test_a_token_may_leave_parts_out_or_be_a_card_alone(typed, token):
    assert parse(typed, WITH_GAPS) == token


@pytest.mark.parametrize(
    ("typed", "reason"),
    [
        ("", "The moves are: play, show, trump, SA"),
        ("H9 H8", "not a move here"),
        ("play H9 last D", "“d” is one word too many"),
        ("show H9 X1", "needs cards"),
        ("trump HD", "needs a suit"),
    ],
)
def test_a_part_that_may_be_left_out_may_not_be_wrong(typed, reason):
    with pytest.raises(MalformedMove, match=reason):
        parse(typed, WITH_GAPS)


def test_copies_of_a_card_have_slots_of_their_own():
    assert slots(["S6", "H2", "S6"]) == (("S6", "S6"), ("H2", "H2"), ("S6-2", "S6"))
