import pytest

from tests.games.boards import HANDS
from tests.games.deals import BRIDGE, bridge

STARTED = bridge("1S P 4S P P P DA S2 D5 D2 S3", HANDS)


def test_a_stated_result_shows_like_a_played_one():
    outcome = BRIDGE.outcome(bridge("", HANDS), {"contract": "3NX", "declarer": 1, "tricks": 7})
    assert outcome.scores == (300, 0, 300, 0)
    assert outcome.facts == {"tricks": [0, 7, 6, 0], "contract": "3NX", "declarer": 1}
    assert str(outcome.view.result) == "3NT X by East, 2 down"
    assert [line.units for line in outcome.view.score_lines] == [300]


def test_tricks_already_won_stay_with_their_seats():
    assert BRIDGE.outcome(STARTED, {"tricks": 11}).facts["tricks"] == [10, 2, 1, 0]


def test_a_board_may_be_stated_as_passed_out():
    outcome = BRIDGE.outcome(bridge("", HANDS), {"contract": "P"})
    assert outcome.view.passed_out and outcome.scores == (0, 0, 0, 0)


def test_a_contract_alone_finishes_nothing():
    assert BRIDGE.outcome(bridge("", HANDS), {"contract": "4S", "declarer": 0}).scores is None


@pytest.mark.parametrize(
    ("stated", "cause"),
    [
        ({"tricks": 0}, "from 1 to 13"),
        ({"tricks": True}, "whole number"),
        ({"contract": "8S", "declarer": 0}, "such as"),
        ({"contract": "4S", "declarer": [0]}, "seat from 0 to 3"),
        ({"contract": "4H", "declarer": 0}, "not those of the actions"),
        ({"contract": "P"}, "there is a bid"),
        ({"auction": "guessed"}, "can only be"),
    ],
)
def test_a_statement_that_cannot_be_true_is_refused(stated, cause):
    with pytest.raises(ValueError, match=cause):
        BRIDGE.outcome(STARTED, stated)
