from games.protocol import ALL_SEEING
from tests.games.poker.positions import GAME, played, to_move

SIDE_POT = {"hands": 3, "chips": [100, 300, 1000]}


def told(deal, seat=None):
    view = GAME.view(deal, seat)
    return [str(view.tell(event)) for event in view.events]


def values(figures):
    return [str(figure.value) for figure in figures]


def test_a_folded_hand_is_never_shown_but_to_its_owner():
    deal = played(3, "fold, call" + ", check" * 7)
    assert [line.cards for line in GAME.view(deal, None).showdown] == [("SA", "HA"), ("SK", "HK"), ()]
    assert GAME.view(deal, 2).showdown[2].cards == ("SQ", "HQ")


def test_a_pot_taken_unseen_has_no_scene_and_names_no_hand():
    deal = played(2, "raise 60, fold")
    assert GAME.view(deal, 0).pauses == () and GAME.turning_time(deal) == 0
    assert told(deal, 1)[-2:] == [
        "You took back 40 that nobody matched.",
        "Everyone else folded, so you took the pot of 40.",
    ]


def test_an_all_in_is_told_step_by_step_and_the_clock_waits_for_all_of_it():
    deal = played(tokens="raise 1000, call, call", **SIDE_POT)
    view = GAME.view(deal, 1)
    assert [str(beat.news.text) for beat in view.beats] == [
        "You called 280. All-in!",
        "Seat 3 took back 700 that nobody matched.",
        "Seat 1 showed ♠A ♥A.",
        "You showed ♠K ♥K.",
        "Seat 3 showed ♠Q ♥Q.",
        "The flop is ♣2 ♦7 ♣9.",
        "The turn is ♦4.",
        "The river is ♠3.",
        "You won a side pot of 400. Pair of kings.",
        "Seat 1 won the main pot of 300. Pair of aces.",
    ]
    assert GAME.turning_time(deal) == sum(beat.seconds for beat in view.beats)
    assert str(GAME.describe(deal, (1, "call"), ALL_SEEING)).startswith("Seat 2 called 280. All-in! Seat 3")


def test_the_scene_changes_chips_chances_and_my_best_hand_only_as_each_event_comes():
    deal = played(("SA HA", "SK HK"), "raise 1000, call", board="C2 D7 C9 DK DA")
    display, kinds = GAME.view(deal, 1).display, [event.kind for event in deal.events]
    assert values(display.best_hand) == ["Pair of kings", "Pair of kings", "Three kings", "Three kings"]
    assert values(display.places[1].chances)[1:] == ["8", "95"]
    assert display.places[1].chances[-1].until == kinds.index("river")
    assert display.places[0].chips == ((None, 0, kinds.index("win")), (kinds.index("win"), 2000, None))
    assert set(display.winning_five) == {"SA", "HA", "DA", "DK", "C9"}
    assert told(deal, 1)[-1] == "You are out of chips."


def test_a_recap_is_headed_by_who_won_and_not_by_who_went_out():
    def headline(chips):
        return str(GAME.view(played(3, "raise 1000, call, call", chips=chips), None).headline)

    assert headline([100, 300, 1000]) == "Seat 1 won the main pot of 300. Pair of aces."
    assert headline([300, 100, 1000]) == "Seat 1 won the pot of 700. Pair of aces."


def test_side_pots_are_on_show_once_their_round_is_over():
    assert to_move(played(tokens="raise 200, call", **SIDE_POT)).display.middle.layers == ()
    assert to_move(played(tokens="raise 200, call, call", **SIDE_POT)).display.middle.layers == (300, 200)


def test_a_seat_shows_its_last_move_of_this_round_only():
    def words(tokens):
        return [place.word and str(place.word) for place in to_move(played(3, tokens)).display.places]

    assert words("raise 60, fold") == ["Folded", "Blind", "Raised"]
    assert words("raise 60, fold, call, check") == ["Folded", "Checked", None]


def test_only_one_who_can_still_bet_may_choose_ahead():
    deal = played(4, "fold, raise 50", chips=[1000, 1000, 1000, 50])
    assert [GAME.view(deal, seat).display.ahead for seat in (1, 2, 3, None)] == [(0, 30), None, None, None]


def test_a_timeout_checks_or_else_folds():
    assert GAME.computer.timeout_move(to_move(played(2))) == "fold"
    assert GAME.computer.timeout_move(to_move(played(2, "call"))) == "check"


def test_one_who_is_out_is_told_so_and_computers_hurry_only_once_the_next_deal_is_under_way():
    fresh, begun = (played(4, tokens, chips=[0, 900, 900, 900]) for tokens in ("", "fold"))
    assert str(GAME.view(fresh, 0).prompt).startswith("You are out of chips")
    assert (GAME.knocked_out(fresh), GAME.out_of_play(fresh), GAME.out_of_play(begun)) == ({0}, set(), {0, 3})
