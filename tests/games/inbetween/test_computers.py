import pytest

from games.protocol import MatchScore
from tests.games.inbetween.positions import GAME, played, to_move

LAST_TURN = "DK CK "
"""Of two seats: the first passes by itself."""


def hard(top, standing=None, **settings):
    view = to_move(played(top, **settings))
    standing = standing or MatchScore.endless(len(view.won))
    hint = GAME.hint(view, 0, standing, bool)
    assert hint.token == GAME.choose(view, "hard", 0, standing)
    return hint.token, str(hint.reason)


def test_hard_bets_the_most_with_the_odds_and_nothing_against_them():
    assert hard("HQ S4") == (
        "bet 200",
        "28 of the 50 cards left win. The odds are with you, so bet as much as you may.",
    )
    assert hard("HJ S4") == ("pass", "24 of the 50 cards left win. That is too few to gain by betting.")


def test_hard_counts_the_cards_that_are_gone():
    assert hard("SA HA S2 H2 HJ S4")[0] == "bet 200"
    assert hard("S8 H8 S7 H7 HQ S4")[0] == "bet 200"
    assert hard("S8 H8 S7 H7 S6 H6 HQ S4")[0] == "pass"


def test_hard_allows_for_a_post_that_costs_double():
    assert hard("HQ S4", post="double")[0] == "pass"


@pytest.mark.parametrize(
    ("posts", "totals", "token", "why"),
    [("SQ H3", (0, 10), "pass", "guard your lead"), ("S4 HT", (150, 0), "bet 160", "you need chips")],
)
def test_on_the_last_turn_hard_plays_for_the_match(posts, totals, token, why):
    chosen, reason = hard(LAST_TURN + posts, MatchScore(totals, 0), seats=2, pot=300)
    assert chosen == token and why in reason


def test_hard_does_not_throw_chips_after_a_forlorn_hope():
    assert hard(LAST_TURN + "S5 H7", MatchScore((150, 0), 0), seats=2, pot=300)[0] == "pass"


def test_normal_bets_more_on_a_wider_gap():
    views = [to_move(played(f"H2 S{rank}")) for rank in "7TQA"]
    moves = [GAME.choose(view, "normal", 0, MatchScore.endless(4)) for view in views]
    assert moves == ["pass", "bet 60", "bet 160", "bet 200"]


def test_a_timeout_passes():
    assert GAME.computer.timeout_move(to_move(played("SA H2"))) == "pass"
