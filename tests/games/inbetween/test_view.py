from dataclasses import replace

from tests.games.inbetween.positions import GAME, played, to_move


def test_the_odds_count_the_cards_that_are_gone():
    assert to_move(played("HJ S4")).odds == (24, 20, 6)
    odds = to_move(played("S7 H7 DJ C2 D8 HJ S4", "bet 10")).odds
    assert (odds, odds.unseen, odds.percent) == ((21, 19, 5), 45, 47)


def test_players_and_spectators_see_the_same():
    deal = played("HJ S4 D9", "bet 60")
    assert replace(to_move(deal), seat=None, legal=()) == GAME.view(deal, None)


def test_a_bet_is_shown_step_by_step_up_to_the_next_decision():
    view = GAME.view(played("HJ S4 D9 S7 H7 D3 CK", "bet 70", pot=70), 0)
    assert [str(beat.news.text) for beat in view.beats] == [
        "You bet 70.",
        "The third card was the ♦9.",
        "In between! You took 70 from the pot.",
        "The pot was empty, so everyone paid 50.",
        "Seat 2 got ♠7 and ♥7.",
        "No gap, so Seat 2’s turn passed.",
        "Seat 3 got ♦3 and ♣K.",
    ]
    assert [pot[:3] for pot in view.pots] == [(5, None, 200), (4, 5, 0), (-1, 4, 70)]
    assert [(turn.seat, turn.dealt_at, turn.cleared_at) for turn in view.latest_turns] == [
        (0, 1, 6),
        (1, 6, 8),
        (2, 8, None),
    ]


def test_a_review_stays_on_the_turn_that_was_just_played():
    [before], [after] = (to_move(played("S7 H7 HJ S4 D9", *moves)).turn_played for moves in ((), ("bet 60",)))
    assert (before.seat, before.third, after.seat, after.third, after.cleared_at) == (1, (), 1, ("D9",), None)


def test_the_pace_is_the_same_for_a_win_and_a_loss():
    assert len({to_move(played(f"HJ S4 {third}", "bet 60")).pauses for third in ("D9", "DA", "DJ")}) == 1


def test_a_finished_deal_shows_the_sum_behind_each_score():
    lines = GAME.view(played("HJ S4 D9 S7 H7 C2 CK", "bet 60", "pass", seats=3), None).showdown
    assert [(line.cards, str(line.note), line.score) for line in lines] == [
        (("S4", "D9", "HJ"), "Won 60, 50 to fill the pot", 10),
        (("S7", "H7"), "No gap, 50 to fill the pot", -50),
        (("C2", "CK"), "No bet, 50 to fill the pot", -50),
    ]
