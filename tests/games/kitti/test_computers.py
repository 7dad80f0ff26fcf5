from games.kitti.bots.hard import Field
from games.kitti.hands import in_threes
from games.protocol import MatchScore
from tests.games.kitti.positions import GAME, NINES, RUNS, dealt

ENDLESS = MatchScore.endless(2)
FOUR_NINES = "S9 H9 D9 C9 HT D8 HK D7 C2"


def names(hand, level):
    view = GAME.view(dealt(hand, RUNS), 0)
    token = GAME.choose(view, level, 0, ENDLESS)
    return [str(view.ranking.name(three)) for three in in_threes(token.split()[1:])]


def test_normal_and_a_timeout_take_the_suggested_split():
    view = GAME.view(dealt(NINES, RUNS), 0)
    assert GAME.computer.timeout_move(view) == GAME.choose(view, "normal", 0, ENDLESS) == f"arrange {NINES}"
    assert names(FOUR_NINES, "normal")[:2] == ["Trail of nines", "Pure sequence, 9-8-7"]


def test_hard_breaks_up_a_trail_that_leaves_it_nothing_for_two_runs_and_says_why():
    hand = "SQ HQ DQ CK HJ DT HA D7 C2"
    assert names(hand, "normal")[0] == "Trail of queens"
    assert names(hand, "hard")[:2] == ["Sequence, A-K-Q", "Sequence, Q-J-10"]
    hint = GAME.hint(GAME.view(dealt(hand, RUNS), 0), 0, ENDLESS, bool)
    assert "strengthen the second" in str(hint.reason)


def test_hard_reckons_wins_losses_salamis_and_kittis():
    beaten, beating, level = (1, 1, 1), (9, 9, 1), (9, 1, 9)
    prospect = Field([beaten, beating, level, level], 1, "row").prospect((), (5, 5, 5), pot=20)
    assert (prospect.takes, prospect.loses) == (0.25, 0.25)
    assert prospect.chips == 0.25 * 30 + 0.5 * 10
    assert Field([beaten, beating, level, level], 1, "any").prospect((), (5, 5, 5), pot=20).loses == 0.75
