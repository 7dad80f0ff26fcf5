import pytest

from games.protocol import IllegalMove
from tests.games.twentynine.deals import BY_SEAT_0, GAME, after, dealt, mover


def outcome(calls):
    view = mover(after(dealt(), calls))
    assert view.phase == "trumps" and view.seat == view.bidder
    return view.bidder, view.target


def test_the_worked_auction():
    state, speakers = dealt(), []
    for token in ("bid 16", "bid 17", "stay", "bid 18", "pass", "pass", "bid 19", "stay", "pass"):
        speakers.append(mover(state).seat)
        state = after(state, token)
    assert speakers == [0, 1, 0, 1, 0, 2, 3, 1, 3]
    assert (mover(state).bidder, mover(state).target) == (1, 19)


@pytest.mark.parametrize(
    ("calls", "bidder", "target"),
    [
        ("pass pass pass", 3, 16),
        ("pass pass, bid 16, pass", 2, 16),
        ("bid 16, pass, bid 22, pass pass", 2, 22),
        ("bid 28", 0, 28),
        ("bid 16, bid 28, stay", 0, 28),
        ("bid 16, bid 28, pass", 1, 28),
    ],
)
def test_how_an_auction_ends(calls, bidder, target):
    assert outcome(calls) == (bidder, target)


def test_a_holder_may_only_stay_or_pass_and_a_challenger_must_go_higher():
    assert mover(dealt()).legal == ("pass", *(f"bid {number}" for number in range(16, 29)))
    assert mover(after(dealt(), "bid 16, bid 26")).legal == ("pass", "stay")
    assert mover(after(dealt(), "bid 16, bid 26, stay")).legal == ("pass", "bid 27", "bid 28")


@pytest.mark.parametrize(
    ("calls", "token", "reason"),
    [
        ("", "bid 15", "Bid from 16 to 28, or pass"),
        ("", "bid 29", "Bid from 16 to 28, or pass"),
        ("bid 17", "stay", "Bid from 18 to 28, or pass"),
        ("bid 16, bid 17", "bid 18", "Stay at 17, or pass"),
        (BY_SEAT_0, "pass", "Choose a suit to be trumps"),
        (f"{BY_SEAT_0}, trump S", "double", "The bidding is over, so play a card"),
    ],
)
def test_a_refusal_says_what_may_be_done(calls, token, reason):
    with pytest.raises(IllegalMove, match=reason):
        after(after(dealt(), calls), token)


def test_any_suit_may_be_named_and_the_seat_after_the_dealer_leads_with_eight_cards():
    named = after(dealt("", "SJ S9 SA ST"), "pass, bid 16, pass pass")
    assert mover(named).cards_left == (4, 4, 4, 4)
    leader = mover(after(named, "trump D"))
    assert (leader.seat, leader.cards_left) == (0, (8, 8, 8, 8))


@pytest.mark.parametrize(
    ("answers", "speakers", "stake"),
    [
        ("pass pass", [2, 0], 1),
        ("double pass pass", [2, 1, 3], 2),
        ("double redouble", [2, 1], 4),
        ("pass double pass redouble", [2, 0, 1, 3], 4),
    ],
)
def test_doubles_are_made_on_four_cards_and_the_first_speaks_for_the_side(answers, speakers, stake):
    state = after(dealt(doubling=True), "pass, bid 16, pass pass, trump S")
    for token, speaker in zip(answers.split(), speakers, strict=True):
        assert (mover(state).seat, len(mover(state).hand)) == (speaker, 4)
        state = after(state, token)
    assert (mover(state).phase, GAME.facts(state)["stake"]) == ("play", stake)
