import pytest

from games.kit.sampling import never
from games.protocol import MatchScore
from games.threetwofive.bots import hard, player
from tests.games.threetwofive.positions import GAME, after, dealt

ALONE = MatchScore.endless(3)
STRONG = "SA SK S9 S8 H7 DA DK D8 CK C8"


@pytest.fixture(autouse=True)
def short_searches(monkeypatch):
    monkeypatch.setattr(player, "EFFORT", 12_000)


def view_of_mover(state):
    [seat] = GAME.legal(state)
    return GAME.view(state, seat)


def move(state, level):
    return GAME.choose(view_of_mover(state), level, 1, ALONE)


@pytest.mark.parametrize("level", ["easy", "normal", "hard"])
def test_trumps_are_the_long_suit_and_not_the_lone_ace(level):
    assert move(dealt("HA DQ DT D9 D8"), level) == "trump D"


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_a_lone_small_card_is_given_back(level):
    assert move(after(dealt(STRONG, "CA", pulls=(1, -1, 0)), "trump S, pull CA"), level) == "give H7"


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_the_last_player_wins_cheaply(level):
    state = after(dealt("H9 H7 HK", "HT H8", "HA HQ HJ"), "trump S, H9, HT")
    assert move(state, level) in ("HJ", "HQ")


def test_hard_remembers_where_the_pulls_left_cards_until_one_that_it_did_not_see():
    state = after(dealt(STRONG, "CA", "HA", pulls=(2, -1, -1)), "trump S, pull CA, give H7")
    assert hard.placed(GAME.view(state, 1))[0] == ["CA"]
    state = after(state, "pull HA, give D8")
    assert [hard.placed(GAME.view(state, 0))[seat] for seat in (1, 2)] == [["H7"], ["D8"]]
    assert not hard.placed(GAME.view(state, 1))[0]
    assert hard.placed(GAME.view(state, 2))[0] == ["HA"]


def test_every_kind_of_move_has_a_hint():
    state, reasons = dealt(STRONG, "CA", pulls=(1, -1, 0)), []
    for token in ("trump S", "pull CA", "give H7"):
        view = view_of_mover(state)
        hint = GAME.hint(view, 1, ALONE, never)
        assert hint.token in view.legal
        reasons.append(str(hint.reason))
        state = after(state, token)
    assert reasons == [
        "Your longest suit is spades, and even small trumps win tricks",
        "The cards have been shuffled, so any place is as good as another",
        "Running out of hearts will let you trump them",
    ]


def test_the_review_marks_a_costly_gift_and_does_not_judge_a_blind_pull():
    taking = after(dealt(STRONG, "CA", pulls=(1, -1, 0)), "trump S")
    giving = after(taking, "pull CA")
    found = GAME.analyst.study([taking, giving, after(giving, "give SA")], ["take 1", "give SA"], 0)
    assert list(found) == ["1"] and found["1"]["cost"] > 1
