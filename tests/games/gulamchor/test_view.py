from games.protocol import ALL_SEEING
from tests.games.gulamchor.deals import GAME, holding, taking

FOUR = ("SJ S2", "H2 H3", "D3 D4", "C4 C5")


def said(state, seat):
    return [str(item.text) for item in GAME.view(state, seat).news]


def test_only_the_two_concerned_see_a_card_that_makes_no_pair():
    state = taking(holding(*FOUR), "C5")
    assert said(state, 0)[1:] == ["You take a card from Seat 4.", "No pair, so you keep the ♣5."]
    assert said(state, 3)[1:] == ["Seat 1 takes a card from you.", "No pair, so Seat 1 keeps the ♣5."]
    assert said(state, 1)[2] == said(state, None)[2] == "No pair, so Seat 1 keeps it."
    assert "♣5" in str(GAME.describe(state, (0, "take 1"), ALL_SEEING))


def test_everyone_sees_a_pair():
    state = taking(holding(*FOUR), "C5", "S2")
    assert said(state, None)[-1] == "A pair! Seat 2 lays down ♠2 ♥2."
    view = GAME.view(state, None)
    assert (view.top_pair_before, view.top_pair, view.pairs) == ((), ("S2", "H2"), 1)


def test_a_player_who_is_out_sees_what_spectators_see():
    state = taking(holding("SJ", "H5", "D5"), "D5")
    assert GAME.view(state, 2).events == GAME.view(state, None).events
    assert said(state, 2)[-1] == "You have no cards left. You are safe!"


def test_a_take_is_acted_out_from_the_hands_as_they_were():
    before = taking(holding(*FOUR), "C5")
    for card in ("S2", "SJ"):
        after = taking(before, card)
        for seat in range(4):
            assert GAME.view(after, seat).hand_before == GAME.view(before, seat).hand
        assert GAME.view(after, 2).take.among == 3


def test_the_missing_jack_is_shown_only_at_the_end_after_the_thief():
    state = taking(holding("SJ", "H5", "D5"), "D5")
    assert GAME.view(state, 0).missing is None
    end = GAME.view(taking(state, "D5"), None)
    assert [str(beat.news.text) for beat in end.beats][-2:] == [
        "Seat 1 is left with the ♠J, and is the thief!",
        "The missing jack was the ♣J.",
    ]


def test_the_clock_waits_for_all_that_is_acted_out():
    start = holding("SJ", "H5", "D5")
    assert GAME.turning_time(start) == 0
    for state in (taking(start, "D5"), taking(start, "D5", "D5"), holding("S2 H2", "SJ", "S3 H3")):
        assert GAME.turning_time(state) == sum(beat.seconds for beat in GAME.view(state, 1).beats) > 0
