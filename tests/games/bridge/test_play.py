from dataclasses import replace

import pytest

from games.protocol import IllegalMove, Window
from tests.games.deals import BRIDGE, ONE_SUIT_EACH, after, bridge, play_out

LED = "1N P P P SK"


def test_dummy_is_shown_to_everyone_only_after_the_opening_lead():
    before, led = bridge("1N P P P"), bridge(LED)
    assert list(BRIDGE.legal(before)) == [1]
    for viewer in (None, 0, 1, 2, 3):
        assert BRIDGE.view(before, viewer).shown == ((), (), (), ())
        assert [len(cards) for cards in BRIDGE.view(led, viewer).shown] == [0, 0, 13, 0]
    assert (BRIDGE.stand_ins(before), BRIDGE.stand_ins(led)) == ({}, {2: 0})


def test_declarer_plays_dummys_cards():
    view = BRIDGE.view(bridge(LED), 0)
    assert (view.turn, view.to_play, view.legal) == ((0,), 2, ("SQ", "S8", "S4", "claim"))
    assert {str(reason) for reason in view.refusals.values()} == {"You must follow spades"}
    assert len(view.refusals) == 10


def test_dummys_player_sees_what_a_spectator_sees():
    state = bridge(LED)
    assert replace(BRIDGE.view(state, 2), seat=None, hand=()) == BRIDGE.view(state, None)


@pytest.mark.parametrize(
    ("tokens", "seat", "token", "reason"),
    [
        ("1N P P P", 0, "claim", "not your turn"),
        ("1N P P P", 1, "SA", "do not hold the ♠A"),
        (LED, 2, "SQ", "You are dummy"),
        (LED, 0, "SA", "must come from dummy"),
        (LED, 0, "HK", "must follow spades"),
        (f"{LED} S4 S3", 0, "SQ", "from your own hand"),
        (f"{LED} S4", 3, "claim", "Only declarer"),
        (f"{LED} S4", 3, "accept", "no claim"),
        (f"{LED} claim", 0, "S4", "Wait until the claim"),
        (f"{LED} claim accept", 1, "reject", "Wait until the claim"),
        (f"{LED} claim reject", 0, "claim", "only once"),
        (f"{LED} claim accept accept", 1, "accept", "deal is over"),
    ],
)
def test_an_illegal_move_gets_its_reason(tokens, seat, token, reason):
    with pytest.raises(IllegalMove, match=reason):
        BRIDGE.apply(bridge(tokens), seat, token)


def test_a_second_click_on_a_card_plays_nothing():
    with pytest.raises(IllegalMove):
        BRIDGE.apply(bridge(LED), 1, "SK")


def test_the_winner_of_a_trick_leads_after_a_breather():
    state = bridge(f"{LED} S4 S3 SA")
    assert (BRIDGE.view(state, None).to_play, state.won, BRIDGE.breather(state)) == (0, (1, 0, 0, 0), 1.2)
    assert BRIDGE.breather(after(BRIDGE, state, "S2")) == 0


def test_a_grand_slam_played_to_the_end_is_scored():
    view = BRIDGE.view(play_out(BRIDGE, bridge("7S P P P", ONE_SUIT_EACH)), 1)
    assert (view.scores, str(view.result)) == ((1510, 0, 1510, 0), "7♠ by North, made")


def test_a_claim_shows_declarers_hand_and_opens_twenty_seconds():
    state = bridge(f"{LED} claim")
    assert BRIDGE.legal(state) == {1: ("accept", "reject"), 3: ("accept", "reject")}
    assert BRIDGE.window(state) == Window(20, "reject")
    assert [len(cards) for cards in BRIDGE.view(state, 1).shown] == [13, 0, 13, 0]
    assert BRIDGE.quick_move(BRIDGE.view(state, 1)) == "reject"


def test_both_defenders_agreeing_in_either_order_gives_declarer_the_rest():
    claimed = bridge("7N P P P SK claim")
    east_first = BRIDGE.apply(BRIDGE.apply(claimed, 1, "accept"), 3, "accept")
    assert east_first == BRIDGE.apply(BRIDGE.apply(claimed, 3, "accept"), 1, "accept")
    assert BRIDGE.scores(east_first) == (1520, 0, 1520, 0)
    assert (BRIDGE.facts(east_first)["tricks"], BRIDGE.window(east_first)) == ([13, 0, 0, 0], None)


@pytest.mark.parametrize("answers", ["reject", "accept reject"])
def test_after_one_objection_play_goes_on_with_declarers_hand_face_up(answers):
    state = bridge(f"{LED} claim {answers}")
    assert (BRIDGE.legal(state), BRIDGE.window(state)) == ({0: ("SQ", "S8", "S4")}, None)
    assert [len(cards) for cards in BRIDGE.view(state, 3).shown] == [13, 0, 13, 0]


def test_a_claim_needs_two_tricks_and_one_in_progress_counts():
    state = play_out(BRIDGE, bridge("7S P P P", ONE_SUIT_EACH), tricks=11)
    assert BRIDGE.view(after(BRIDGE, state, "S3 H3"), 0).may_claim
    with pytest.raises(IllegalMove, match="two or more tricks"):
        after(BRIDGE, play_out(BRIDGE, state, tricks=12), "claim")
