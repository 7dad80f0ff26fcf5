from dataclasses import replace

import pytest

from games.poker.pots import Pot
from games.protocol import BadSetup, IllegalMove, MalformedMove
from tests.games.poker.positions import GAME, after, played, setup_of, to_move

LIMPED = "call, call, check"
"""Of three seats, to the flop."""


def totals(deal):
    raises = to_move(deal).raises
    return raises and (raises.least, raises.most)


def refusal(deal, token, seat=None):
    with pytest.raises(IllegalMove) as refused:
        GAME.apply(deal, to_move(deal).seat if seat is None else seat, token)
    return str(refused.value)


def test_the_two_seats_after_the_button_post_and_the_next_opens():
    view = to_move(played(4))
    assert (view.bets, view.seat, view.to_call) == ((10, 20, 0, 0), 2, 20)
    assert to_move(played(4, "call, call, call, check")).seat == 0


def test_of_two_players_the_button_posts_the_small_blind_and_acts_first_only_before_the_flop():
    view = to_move(played(2))
    assert (view.bets, view.seat) == ((20, 10), 1)
    assert to_move(played(2, "call, check")).seat == 0


def test_a_seat_that_is_out_is_passed_over_and_nobody_sees_its_cards():
    deal = played(4, chips=[0, 500, 0, 700])
    assert (to_move(deal).bets, to_move(deal).seat) == ((0, 20, 0, 10), 3)
    assert GAME.view(deal, 0).hand == GAME.hands(deal, 4)[0] == ()
    assert refusal(deal, "call", seat=0) == "You are out of chips"


def test_the_big_blind_has_not_acted_and_may_raise_but_not_fold():
    deal = played(3, "call, call")
    assert totals(deal) == (40, 1000)
    assert refusal(deal, "fold") == refusal(deal, "call") == "You owe nothing, so you can check"
    assert refusal(played(3), "check") == "You cannot check: it costs 20 to call"


def test_the_shared_cards_come_off_the_top_with_none_burnt():
    deal, seen = played(2, "call, check"), []
    while not deal.won:
        seen.append(" ".join(to_move(deal).community))
        deal = after(deal, "check, check")
    assert seen == ["C2 D7 C9", "C2 D7 C9 D4", "C2 D7 C9 D4 S3"]
    assert GAME.scores(deal) == (20, -20)


def test_a_larger_rise_becomes_the_step_until_the_next_round():
    assert totals(played(3, "raise 70")) == (120, 1000)
    assert totals(played(3, "raise 70, call, call")) == (20, 930)


def test_any_whole_number_between_the_least_and_most_raise_is_legal_and_legal_lists_the_presets():
    deal = played(3, "raise 60")
    assert to_move(deal).legal == ("call", "fold", "raise 100", "raise 130", "raise 200", "raise 1000")
    assert to_move(after(deal, "raise 137")).bet == 137
    assert refusal(deal, "raise 99") == refusal(deal, "raise 1001") == "Raise to a total from 100 to 1000"


def test_a_short_all_in_does_not_reopen_the_betting():
    deal = played(3, f"{LIMPED}, raise 100, raise 150", chips=[1000, 170, 1000])
    assert totals(deal) == (250, 980)
    assert to_move(after(deal, "call")).legal == ("call", "fold")
    assert "less than a full raise" in refusal(after(deal, "call"), "raise 300")


def test_two_short_all_ins_that_make_a_step_together_do_reopen_it():
    tokens = "call, call, call, check, raise 100, raise 150, raise 200, call"
    assert totals(played(4, tokens, chips=[1000, 170, 220, 1000])) == (300, 980)


def test_a_short_first_bet_does_not_reopen_it_for_one_who_checked():
    deal = played(3, f"{LIMPED}, check, raise 5", chips=[1000, 25, 1000])
    assert totals(deal) == (25, 980)
    assert totals(after(deal, "call")) is None


def test_a_short_big_blind_must_still_be_called_in_full():
    view = to_move(played(3, chips=[1000, 5, 1000]))
    assert (view.to_call, view.raises.least) == (20, 40)


def test_against_only_all_ins_one_owes_no_more_than_they_paid_and_cannot_raise():
    deal = played(2, chips=[15, 1000])
    assert (to_move(deal).to_call, to_move(deal).legal) == (5, ("call", "fold"))
    assert refusal(deal, "raise 40") == "Nobody has the chips to call a raise"


def test_a_deal_in_which_the_blinds_leave_nobody_a_move_is_over_as_it_starts():
    deal = played(2, chips=[8, 1000])
    assert (GAME.legal(deal), GAME.scores(deal), len(deal.community)) == ({}, (8, -8), 5)


def test_the_last_player_takes_everything_unseen():
    deal = played(3, "raise 300, fold, fold")
    view = GAME.view(deal, None)
    assert (view.scores, view.shown, view.community) == ((-10, -20, 30), ((), (), ()), ())


def test_unmatched_chips_go_back_and_the_pot_is_cut_at_each_all_in():
    tokens = "raise 60, call, call, call, raise 40, raise 240, raise 440, fold"
    deal = played(4, tokens, chips=[100, 300, 1000, 1000])
    assert deal.betting.paid == (100, 300, 500, 60)
    assert deal.won == (Pot(360, (0, 1, 2), (0,)), Pot(400, (1, 2), (1,)))
    assert GAME.scores(deal) == (260, 100, -300, -60)


def test_the_odd_chip_goes_to_the_first_winner_after_the_button():
    hands = ("S5 H6", "SA HK", "H5 S6", "HA SK")
    deal = played(hands, "raise 30, fold, call, fold" + ", check" * 6, dealer=2, blinds=(2, 5))
    assert deal.won == (Pot(65, (3, 1), (3, 1)),)
    assert GAME.scores(deal) == (-5, 32 - 30, 0, 33 - 30)


def test_tokens_are_read_in_any_case_and_a_raise_needs_its_total():
    assert GAME.parse(" RAISE  0120") == "raise 120"
    for token in ("raise", "raise -5", "raise 1.5", "bet 20", "call 20"):
        with pytest.raises(MalformedMove):
            GAME.parse(token)


def test_a_record_without_carried_is_a_first_deal():
    setup = setup_of(3)
    assert GAME.start(replace(setup, extras={"stock": setup.extras["stock"]})) == GAME.start(setup)


@pytest.mark.parametrize(
    "carried",
    [
        [],
        {"chips": [1000, 1000]},
        {"chips": [1000, -1, 1000]},
        {"chips": [1000, 1.5, True]},
        {"chips": [float("nan"), 1, 1]},
        {"chips": "abc"},
        {"chips": [0, 0, 3000]},
        {"chips": [1500, 1500, 0]},
        {"blinds": [20, 10]},
        {"blinds": [0, 0]},
        {"blinds": 20},
    ],
)
def test_chips_and_blinds_that_cannot_start_a_deal_are_refused(carried):
    setup = setup_of(3)
    with pytest.raises(BadSetup):
        GAME.start(replace(setup, extras={**setup.extras, "carried": carried}))
