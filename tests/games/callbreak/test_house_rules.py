import json
from random import Random

import pytest

from games import records
from games.callbreak.bots import player
from games.callbreak.scoring import score, score_lines
from games.protocol import LEVELS, IllegalMove, MatchScore, ScoredDeal, Setup, default_options, next_deal
from games.recorded import Recorded, study
from games.shuffles import Proof, Shuffler, check, commitment
from tests.games.deals import CALLBREAK, MIXED, ONE_SUIT_EACH, after, hand, play_out

ENDLESS = MatchScore.endless(4)
BOTH = {"eight": True, "redeal": True}


def hands(*written):
    return tuple(map(hand, written))


NO_SPADE = hands(".J432.5432.65432", "AKQJ.AKQ.AKQ.AKQ", "T987.T98.JT9.JT9", "65432.765.876.87")
NO_HONOUR = NO_SPADE[::-1]


def started(cards, tokens="", **options):
    return after(CALLBREAK, CALLBREAK.start(Setup(3, cards, options)), tokens)


def first_move(cards, level, standing=ENDLESS, **options):
    return CALLBREAK.choose(CALLBREAK.view(started(cards, **options), 0), level, 0, standing)


@pytest.mark.parametrize(("call", "won", "points"), [(8, 8, 13), (8, 11, 13), (8, 7, -8), (7, 9, 7.2)])
def test_under_eight_that_call_scores_thirteen_with_nothing_for_extra_tricks(call, won, points):
    assert CALLBREAK.points(score(call, won, eight=True)) == points
    assert sum(line.units for line in score_lines(call, won, eight=True)) == score(call, won, eight=True)


def test_under_eight_calls_stop_there():
    assert CALLBREAK.legal(started(MIXED, eight=True)) == {0: tuple("12345678")}
    with pytest.raises(IllegalMove, match="from 1 to 8"):
        started(MIXED, "9", eight=True)
    state = play_out(CALLBREAK, started(ONE_SUIT_EACH, "8 8 1 1", eight=True))
    assert CALLBREAK.scores(state) == (130, -80, -10, -10)


@pytest.mark.parametrize(("cards", "why"), [(NO_SPADE, "no spade"), (NO_HONOUR, "nothing above a ten")])
def test_a_redeal_shows_the_hand_and_scores_nothing(cards, why):
    state = started(cards, "redeal", redeal=True)
    view = CALLBREAK.view(state, None)
    assert (CALLBREAK.scores(state), CALLBREAK.legal(state)) == ((0, 0, 0, 0), {})
    assert [set(shown) for shown in view.shown] == [set(cards[0]), set(), set(), set()]
    assert why in str(view.why_thrown_in)
    assert CALLBREAK.undertakings((0, 0, 0, 0), CALLBREAK.facts(state)) == {}


@pytest.mark.parametrize(
    ("tokens", "options", "reason"),
    [
        ("redeal", {}, "does not deal again"),
        ("1 3 redeal", BOTH, "Only a hand with no spade"),
        ("1 1 1 1 redeal", BOTH, "calls are over"),
    ],
)
def test_a_redeal_needs_the_rule_and_the_hand_and_takes_the_place_of_a_call(tokens, options, reason):
    with pytest.raises(IllegalMove, match=reason):
        started(NO_SPADE, tokens, **options)


def test_the_last_to_call_may_still_ask_and_nobody_else_can_tell_beforehand():
    state = started(NO_SPADE, "1 8 2", redeal=True)
    assert CALLBREAK.legal(state)[3][-1] == CALLBREAK.parse(" Redeal") == "redeal"
    assert [CALLBREAK.view(state, seat).may_redeal for seat in (0, 1, 3, None)] == [False, False, True, False]


def test_after_a_redeal_the_same_dealer_deals_and_the_shuffle_can_still_be_checked():
    options, secret = default_options(CALLBREAK) | BOTH | {"deals": 1}, "5e" * 32
    first = next_deal(CALLBREAK, (), options, Random(0))
    sheet = [ScoredDeal(first, (0, 0, 0, 0))]
    second = next_deal(CALLBREAK, sheet, options, Shuffler(secret, []))
    assert second.dealer == first.dealer and not CALLBREAK.course.over(sheet, options)
    check(CALLBREAK, second, Proof(commitment(secret), secret, (), 2))
    sheet.append(ScoredDeal(second, (30, 31, -40, 20)))
    assert CALLBREAK.course.over(sheet, options)
    assert next_deal(CALLBREAK, sheet, options, Random(0)).dealer == (first.dealer + 1) % 4


@pytest.mark.parametrize("chosen", [{}, {"eight": True}, BOTH])
def test_a_record_names_only_the_house_rules_that_are_on(chosen):
    setup = CALLBREAK.deal(1, default_options(CALLBREAK) | {"direction": "right"} | chosen, None, Random(1))
    record = json.loads(json.dumps(records.to_record(CALLBREAK, setup, ())))
    assert record["options"] == chosen and records.from_record(record)[1] == setup
    assert setup.hands == CALLBREAK.deal(1, {}, None, Random(1)).hands


@pytest.mark.parametrize("level", CALLBREAK.levels)
def test_no_computer_calls_above_eight(level):
    assert first_move(ONE_SUIT_EACH, level, eight=True) == "8"


@pytest.mark.parametrize("level", LEVELS)
def test_every_level_throws_in_a_hopeless_hand(level):
    assert (first_move(NO_SPADE, level, redeal=True), first_move(NO_SPADE, level)) == ("redeal", "1")


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_long_low_spades_are_kept(level):
    cards = hands("T98765432.32.2.2", "AK.AKQJ.AKQ.AKQJ", "Q.T987.JT98.T987", "J.654.76543.6543")
    assert first_move(cards, level, redeal=True).isdigit()


def test_hard_stretches_to_eight_for_the_bonus_and_the_hint_says_why():
    cards = hands("AKQJ32.A32.K2.32", "T9.KQJ.AQJ.AKQJT", "87.T987.T987.987", "654.654.6543.654")
    assert int(first_move(cards, "hard")) < 8 and first_move(cards, "hard", eight=True) == "8"
    hint = CALLBREAK.hint(CALLBREAK.view(started(cards, eight=True), 0), 0, ENDLESS, player.never)
    assert "scores 13" in str(hint.reason)


def test_the_review_marks_a_redeal_that_was_missed_and_not_one_that_was_taken():
    def verdict(token):
        deal = Recorded(CALLBREAK, Setup(3, NO_SPADE, BOTH), ((0, token),))
        return study(deal.to_json(), 0)["0"]

    assert verdict("1")["pick"] == "redeal" and verdict("1")["cost"] > 2
    assert verdict("redeal")["cost"] == 0
