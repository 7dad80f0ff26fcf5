import pytest

from games.twentynine.view import Race
from tests.games.twentynine.deals import BY_SEAT_0, GAME, after, dealt, mover, to_the_end

ONE_SUIT_EACH = [" ".join(suit + rank for rank in "78QKTA9J") for suit in "CHSD"]
BY_SEAT_1 = "pass, bid 22, pass, pass, trump H"


def table(tokens, **how):
    """Seat 0 holds the clubs, and seat 1 the hearts."""
    return after(dealt(*ONE_SUIT_EACH, **how), tokens)


@pytest.mark.parametrize(
    ("tokens", "prompt"),
    [
        ("", "Bid the card points that your side will take, or pass"),
        ("bid 16", "holds 16. Bid higher, or pass"),
        ("bid 16, bid 18", "bid 18. Stay to match it, or pass"),
        ("bid 16, pass", "Your partner holds 16. Pass, or bid higher"),
        ("bid 16, pass, bid 17", "Your partner bid 17. Stay to match it, or pass"),
        (BY_SEAT_0, "Choose trumps. They stay secret until someone asks"),
        (BY_SEAT_1, "Your lead"),
        (f"{BY_SEAT_1}, C7", "No clubs: ask for trumps, or play any card"),
        (f"{BY_SEAT_1}, C7 reveal", "You asked, so you must play a trump"),
        (f"{BY_SEAT_1}, C7 H7 reveal", "You have no trump, so play any card"),
    ],
)
def test_one_line_says_what_to_do(tokens, prompt):
    assert str(mover(table(tokens)).prompt).endswith(prompt)


def test_the_duel_shows_who_holds_the_number_and_who_must_answer():
    view = GAME.view(table("bid 16, bid 17, pass, pass, bid 18"), None)
    assert view.duel.number == 18
    fighters = [(each.seat, str(each.role), each.to_speak) for each in view.duel.fighters]
    assert fighters == [(1, "Holder", True), (3, "Challenger", False)]
    assert list(map(str, view.badges)) == ["Pass", "Bid 17", "Pass", "Bid 18"]
    playing = GAME.view(table(BY_SEAT_1), None)
    assert playing.duel is None
    assert [badge and str(badge) for badge in playing.badges] == [None, "Bid 22", None, None]


def test_the_trump_card_is_laid_face_down_and_turned_when_asked_for_or_at_the_end():
    states = (table("bid 16"), table(BY_SEAT_1), table(f"{BY_SEAT_1}, C7 reveal"))
    assert [GAME.view(state, 1).trump_lies for state in states] == ["absent", "down", "up"]
    assert [GAME.view(state, 1).ruling for state in states] == [None, None, "H"]
    assert GAME.view(to_the_end(states[1]), None).trump_lies == "up"


def test_each_side_sees_its_own_race_first_and_the_pair_moves_both_finishing_lines():
    before = table(BY_SEAT_1)
    assert GAME.view(before, 0).races == (Race(0, 0, 7, False), Race(1, 0, 22, True))
    view = GAME.view(after(before, "CJ reveal H7 S7 D7"), 3)
    assert view.races == (Race(1, 3, 18, True), Race(0, 0, 11, False))
    assert (view.pair_standing, view.pair_cards, view.pair_change) == ("shown", ("HK", "HQ"), -4)
    assert str(view.news[-1].text).endswith("the target is 18")


def test_the_pair_is_known_to_be_held_or_gone_only_by_those_who_could_know():
    hidden = table(f"{BY_SEAT_1}, C7")
    assert [GAME.view(hidden, seat).pair_standing for seat in (0, 1)] == ["open", "held"]
    discarded = after(hidden, "HK")
    assert [GAME.view(discarded, seat).pair_standing for seat in (0, 1)] == ["open", "gone"]
    assert GAME.view(after(discarded, "reveal"), 0).pair_standing == "gone"


def test_the_result_does_the_sums():
    state = to_the_end(table(f"{BY_SEAT_1}, double, pass, pass", doubling=True))
    view = GAME.view(state, 0)
    assert str(view.verdict).endswith("for 22 in hearts. Doubled. Nobody asked for trumps. Missed by 22.")
    assert [str(view.note(seat)) for seat in (0, 1)] == ["card points: 28", "bidder · card points: 0"]
