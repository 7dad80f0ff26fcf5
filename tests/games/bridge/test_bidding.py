from itertools import pairwise
from random import Random

import pytest

from games.bridge.auction import CALLS, Call, contract_of, legal_calls
from games.bridge.bidding.conditions import demand
from games.bridge.bidding.notation import part
from games.bridge.bidding.promises import Valued, high_card_points
from games.bridge.bidding.system import PARTS, call_for, meaning_of, meanings, shown
from games.kit.cards import PACK, shuffled_hands
from games.text import phrase
from tests.games.bridge.auctions import bid_out
from tests.games.deals import hand


def auction(tokens, dealer=0):
    return tuple(Call((dealer + at) % 4, token) for at, token in enumerate(tokens.split()))


@pytest.mark.parametrize(
    ("cards", "calls", "call", "name"),
    [
        ("AKJ32.K32.Q32.32", "", "1S", "Opening"),
        ("AKQJ2.AK2.AQ2.32", "", "2C", "Strong"),
        ("KQJ932.432.32.32", "", "2S", "Weak two"),
        ("2.432.KQJ9432.32", "", "3D", "Pre-empt"),
        ("KQ32.A432.J32.32", "1N P", "2C", "Stayman"),
        ("32.97432.432.432", "1N P", "2D", "Transfer"),
        ("Q9432.K32.432.32", "2N P", "3H", "Transfer"),
        ("AQ32.KJ2.K32.QJ2", "1N P 2C P 2S P 3N P", "P", "Nothing"),
        ("AQ32.KJ32.K2.QJ2", "1N P 2C P 2H P 3N P", "4S", "Game"),
        ("AQ975.J98.T3.Q96", "2N P 3H P 3S P", "3N", "Choice"),
        ("QJ975.J98.T3.962", "2C P 2D P 2N P 3H P 3S P", "3N", "Choice"),
        ("AQ975.J98.T3.Q96", "2D 2N P 3H P 3S P", "3N", "Choice"),
        ("Q7.K9632.KJ85.T2", "2C P 2D P 2N P 3D P 3H P", "3N", "Choice"),
        ("J.J97.AKJ93.AKQJ", "2H 2S P 3D P 3S P", "4S", "Natural"),
        ("J32.AK95.QT.8654", "2S X P", "4H", "Game"),
        ("KT65.QJ9.Q754.JT", "1D P 1S X P", "1N", "Natural"),
        ("T98.AQ.AT72.AKQ6", "1H P 2C P 2H P", "4H", "Game"),
        ("K432.AQ32.KJ2.32", "1S P", "2N", "Jacoby"),
        ("AQJ32.K32.K432.2", "1S P 2N P", "3C", "Singleton"),
        ("AKJ32.432.A2.Q32", "1D P 1S P 2C P", "2H", "Fourth suit"),
        ("AQ32.2.KJ32.K432", "1H", "X", "Takeout"),
        ("5432.432.432.432", "1D X P", "1S", "Best suit"),
        ("32.KQ32.A432.432", "1C 1S", "X", "Negative"),
        ("KQ432.QJ932.32.2", "1D", "2D", "Michaels"),
        ("2.32.KQ432.KQ932", "1S", "2N", "Unusual"),
        ("KJ932.K32.432.32", "1H P P", "1S", "Balancing"),
        ("32.KQT9.A432.432", "1N 2H", "X", "Penalty"),
        ("AKQ32.AK32.KQ2.2", "1S P 3S P", "4N", "Blackwood"),
        ("K432.A32.A32.432", "1S P 3S P 4N P", "5H", "Two aces"),
        ("AQ32.KJ2.K32.QJ2", "1N P 4C P", "4H", "One ace"),
        ("KQJ32.AKQ2.KQ2.2", "1S P 3S P 4N P 5D P", "5S", "Natural"),
        ("AKQ32.AK32.KQ2.2", "1S P 3S P 4N P 5D P", "6S", "Natural"),
    ],
)
def test_it_knows_each_part_of_the_system(cards, calls, call, name):
    token, meaning = call_for(Valued(hand(cards)), auction(calls))
    assert token == call
    assert str(meaning.name).startswith(name)


@pytest.mark.parametrize(
    ("cards", "calls", "call", "name"),
    [
        ("32.KQJ932.A32.32", "1N", "2C", "Cappelletti: one"),
        ("KQ932.AJ932.32.2", "1N", "2D", "Cappelletti: both"),
        ("KQ932.32.AQ32.32", "1N P P", "2S", "Cappelletti: this"),
        ("2.32.KQ932.AJ932", "1N", "2N", "Unusual"),
        ("K432.432.Q32.432", "1N 2C P", "2D", "Asks for the long"),
        ("32.A32.KQJ932.32", "1N 2C P 2D P", "P", "Sign-off"),
        ("32.A32.32.KQJ932", "1N 2C X P P", "P", "Sign-off"),
        ("K32.32.Q432.5432", "1N 2D P", "2S", "Best"),
        ("2.K432.Q432.5432", "1N 2S P", "2N", "Asks for the minor"),
        ("KQ932.32.AQ32.32", "1N 2S P 2N P", "3D", "Best"),
        ("432.32.432.KQJ92", "1N P 2C", "X", "Lead-directing"),
        ("432.32.32.J65432", "1N X", "XX", "Relay"),
        ("K32.A2.K32.AQJ92", "1N P 2C X", "XX", "Redouble"),
        ("32.KQJ932.A32.K2", "1N P 2D X P P", "4H", "Game"),
        ("AQJ932.K2.A32.32", "1N P", "3S", "Invitation to slam"),
        ("Q432.K432.32.432", "2C P 2D P 2N P 3C P 3D P", "3N", "Game"),
        ("32.5432.J432.432", "2C P 2D P 2S P", "3C", "Second negative"),
        ("5432.5432.J32.32", "2C P 2D P 3C P", "3D", "Second negative"),
        ("32.5432.J432.432", "2C P 2D P 2S P 3C P 3S P", "P", "Too weak"),
        ("K5432..AKQJ32.AK", "1S P", "5N", "Grand slam force"),
        ("AQ876.KQ2.54.Q32", "1S P 5N P", "7S", "Slam"),
        ("AJ876.KQJ.54.Q32", "1S P 5N P", "6S", "Slam"),
        ("AKJ32.AKQ32..K32", "1S P 3S P", "4D", "Control"),
        ("AQ2.KQ2.KJ32.432", "1D P 3N P", "4N", "Invitation to slam"),
        ("K432.Q32.32.Q432", "1D P 1S P 2H P", "2N", "Minimum"),
        ("2.AKJ2.AQJ32.Q32", "1D P 1S P 2H P 2N P", "3D", "Completes"),
        ("Q32.5432.KQ2.432", "1S P 2S P 3D P", "4S", "Game"),
        ("Q32.KQ32.432.432", "1S P 2S P 3D P", "3S", "Minimum"),
        ("Q432.432.Q432.32", "1D 3H P P X P", "3S", "Best"),
        ("2.KQ32.A5432.J32", "1H 3S", "4H", "Game"),
        ("KJ932.32.K32.432", "1C P 1H P 2H P P", "2S", "Balancing"),
        ("KJ32.Q2.K432.432", "1H P P 1N P", "P", "Too weak"),
        ("AQ32.KJ32.K432.2", "1C X XX P P", "1D", "Best"),
    ],
)
def test_it_knows_the_conventions_and_their_continuations(cards, calls, call, name):
    token, meaning = call_for(Valued(hand(cards)), auction(calls))
    assert token == call
    assert str(meaning.name).startswith(name)


@pytest.mark.parametrize(
    ("cards", "calls", "call", "name"),
    [
        ("K432.2.AQ32.KJ32", "1C P 1D P", "1S", "New suit"),
        ("KQ2.A432.AJ432.2", "1D P 1S P", "2S", "Raise"),
        ("AKJ32.2.A32.KQ32", "1S P 2C P", "4C", "Raise"),
        ("AQ432.KJ32.32.32", "1D P 1S P 2H P", "3H", "Raise"),
        ("32.K32.Q432.Q432", "1S P 1N P 2H P", "2S", "Preference"),
        ("2.32.AQ432.KQJ32", "1D P 1S P 2C P 2N P", "3C", "Sign-off"),
        ("AKJ432.A2.432.Q2", "1H P 1S P 2C P 2D P 2N P", "3S", "Forcing"),
        ("A32.A32.KJ32.K32", "1N P 3C P", "3N", "Game"),
        ("2.KQ2.KQJ5432.AK", "1N P 4C P 4H P", "4N", "Sign-off"),
        ("AQJ2.K2.KQ2.5432", "1N P 2D 2S", "X", "Penalty"),
        ("K2.AQ5432.432.32", "2H P 2S P", "3S", "Raise"),
        ("2.A32.K5432.5432", "2D P", "5D", "Pre-empt"),
        ("AQ2.K2.J32.AJ432", "1D 3S P", "4S", "Game"),
        ("KQ32.A32.32.5432", "1S P 3S P 5S P", "6S", "Slam"),
        ("KQ32.KQ2.32.5432", "1S P 3S P 4N 5D", "X", "No ace"),
        ("K432.A32.32.K432", "1S P 3S P 4N 5D", "P", "One ace"),
        ("K432.AJ2.Q432.32", "1S P 3S P 4C P", "4H", "Control"),
        ("AQ32.2.KQ432.K32", "1H", "X", "Takeout"),
        ("KQ432.AQJ32.K2.2", "3C", "4C", "Michaels"),
        ("K32.AQ2.KQ32.J32", "1H 2C P", "3N", "Game"),
        ("2.AQJ432.K32.432", "1C 1H P 1N P", "2H", "Rebid"),
        ("KQ432.2.K32.Q432", "1H X 4H", "4S", "Game"),
        ("AQJ32.K32.32.Q32", "1D X", "1S", "New suit"),
        ("32.K32.AQ32.KJ32", "1D 1S P 2S", "P", "Nothing"),
        ("32.KQ32.A432.K32", "1C 1S X 2S P P", "X", "Takeout"),
        ("2.K432.AQ32.QJ32", "P P P", "P", "Too weak"),
        (".KT986543.J6.T54", "1D 1S", "4H", "Pre-empt"),
        ("96.AKQJ964.97.KJ", "1C 1H P 1S P", "3H", "Invitation"),
    ],
)
def test_it_knows_the_calls_beside_the_main_lines(cards, calls, call, name):
    token, meaning = call_for(Valued(hand(cards)), auction(calls))
    assert token == call
    assert str(meaning.name).startswith(name)


def test_a_limited_rebid_is_explained_from_the_least_that_the_opening_showed():
    opening, *_, rebid = meanings(auction("1D P 1S P 2C"))
    assert opening.promise.points[0] == 10
    assert str(rebid.promise.describe()[0]) == "10–18 points"


def test_a_rule_with_no_lower_limit_is_printed_without_one():
    (rule,) = part(phrase("Slams"), "1M 2M\n    P minimum p16-").rules
    assert [str(text) for text in rule.promises()] == ["at most 16 points with distribution"]


def test_the_contested_no_trump_is_set_out_after_the_plain_one():
    titles = [str(section.title) for section in PARTS]
    assert titles[titles.index("After 1NT") + 1] == "When the opponents contest 1NT"


def test_every_auction_in_the_table_can_happen():
    """A side's own passes are written, so two calls by the opponents are never adjacent."""
    for situation in (situation for section in PARTS for situation in section.situations):
        for pattern in situation.auctions:
            assert not any(one.theirs and other.theirs for one, other in pairwise(pattern.calls)), str(
                pattern
            )


def test_a_call_is_explained_the_same_before_and_after_it_is_made():
    calls = auction("1N P 2H", dealer=3)
    assert [str(text) for text in meanings(calls)[0].promise.describe()] == ["15–17 points", "balanced"]
    transfer = meaning_of(calls[:2], 1, "2H")
    assert transfer == meanings(calls)[2]
    assert transfer.forcing and transfer.artificial
    assert [str(text) for text in transfer.promise.describe()] == ["5+ ♠"]


def test_what_a_seat_has_shown_adds_up_its_calls_and_passes():
    responder = shown(auction("P P 1H P 1S P 2C P 2H", dealer=1))[1]
    assert responder.allows(hand("KJ32.Q2.Q432.432"))
    assert not responder.allows(hand("KJ2.Q32.Q432.432"))
    assert not responder.allows(hand("AKJ2.A2.Q432.432"))


@pytest.mark.parametrize("strange", [0, 0.15])
def test_random_auctions_are_legal_and_keep_their_promises(strange):
    rng = Random(5)
    for _ in range(300):
        hands = shuffled_hands(rng)
        calls, faults = bid_out(hands, rng, strange)
        assert faults == []
        assert strange or all(
            promise.allows(cards) for promise, cards in zip(shown(calls), hands, strict=True)
        )


def test_the_points_for_game_reach_game():
    rng, reached = Random(3), []
    for _ in range(400):
        hands = shuffled_hands(rng)
        contract = contract_of(bid_out(hands, rng)[0])
        if contract and high_card_points(hands[contract.declarer] + hands[contract.dummy]) >= 26:
            reached.append(contract.level >= {"N": 3, "S": 4, "H": 4}.get(contract.strain, 5))
    assert sum(reached) > 0.85 * len(reached) > 50


@pytest.mark.parametrize("cards", ["AKQ2.AKQ.AK2.432", "AKQJT32.AK2.AK.2", "2.AK2.AKQJ2.AKQ2"])
@pytest.mark.parametrize(
    "calls",
    ["", "1C", "1N", "2C", "2H", "3D", "4H", "5C", "1C P 1H", "1H P 4H", "1N P 3N", "1D P", "2H P", "3C P"],
)
def test_a_very_strong_hand_does_not_pass(cards, calls):
    assert call_for(Valued(hand(cards)), auction(calls))[0] != "P"


@pytest.mark.parametrize(
    "calls", ["", "P P P", "1C", "1S", "1N", "2H", "3D", "4S", "1D P", "1S P", "1N P", "1H 2S"]
)
def test_no_hand_of_twenty_two_points_passes_at_its_first_turn(calls):
    rng, honours = Random(8), [card for card in PACK if card[1] in "AKQJ"]
    spots = [card for card in PACK if card not in honours]
    dealt = (tuple(rng.sample(honours, 9) + rng.sample(spots, 4)) for _ in range(200))
    strong = [cards for cards in dealt if high_card_points(cards) >= 22]
    assert len(strong) > 50
    assert [cards for cards in strong if call_for(Valued(cards), auction(calls))[0] == "P"] == []


def test_the_longest_auction_can_be_explained():
    calls = auction("P P P")
    while bids := [token for token in legal_calls(calls, 0) if token[0].isdigit()]:
        calls = auction(" ".join([*(call.token for call in calls), bids[0], "P P X P P XX P P"]))
    assert len(meanings(calls)) == len(calls) > 300


def test_every_rule_can_be_read_and_printed():
    for rule in (rule for section in PARTS for rule in section.rules):
        demands = [demand(rule.terms, tuple(suits.items()), "S") for suits in rule.readings({})]
        assert any(demands), (rule.auction, rule.call)
        assert rule.call in CALLS or rule.pattern.strain
        assert all("%" not in str(text) for text in rule.promises())


def test_a_rule_is_printed_for_a_club_player():
    (rule,) = part(phrase("Slams"), "1M (2x) | 1N P\n    +3H limit 10-12 H4+").rules
    assert (rule.auction, rule.call) == ("1M – (2x), 1NT – P", "3♥↑")
    assert [str(text) for text in rule.promises()] == ["10–12 points", "4+ ♥"]
