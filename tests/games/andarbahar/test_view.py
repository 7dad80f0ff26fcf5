import pytest

from games.protocol import ALL_SEEING
from tests.games.andarbahar.positions import GAME, played


@pytest.mark.parametrize("viewer", [None, 1, 2])
def test_until_all_have_moved_others_see_only_who_has(viewer):
    def told(token):
        deal = played("S8", token)
        return GAME.view(deal, viewer), GAME.facts(deal), GAME.describe(deal, (0, token), viewer)

    assert told("andar 50") == told("bahar 10") == told("pass")
    assert told("pass")[0].ready == (True, False, False)


def test_a_bet_is_told_to_its_maker_and_to_a_reviewer():
    deal, action = played("S8", "andar 50"), (0, "andar 50")
    assert [str(GAME.describe(deal, action, viewer)) for viewer in (0, 1, ALL_SEEING)] == [
        "You bet 50 on Andar.",
        "Seat 1 is ready.",
        "Seat 1 bet 50 on Andar.",
    ]


def test_the_sides_show_their_true_odds_and_what_they_pay():
    sides = GAME.view(played("H8", payout="ninety"), 0).sides
    assert [(side.key, side.first, side.percent, side.pays) for side in sides] == [
        ("andar", False, 48.5, 10),
        ("bahar", True, 51.5, 9),
    ]


def test_the_cards_are_turned_one_at_a_time_after_the_bets_are_shown():
    view = GAME.view(played("S8 H3 CK D8", "andar 50", "bahar 30", "pass"), None)
    assert [str(beat.news.text) for beat in view.beats] == [
        "Seat 3 is ready.",
        "The bets are in: 50 on Andar, 30 on Bahar.",
        "♥3 to Andar.",
        "♣K to Bahar.",
        "♦8 to Andar.",
        "Andar wins with card 3, the ♦8.",
    ]
    assert (view.beats[1].news.number, view.beats[-1].news.number) == (view.bets_shown_at, view.matched_at)
    assert [chance.unseen for chance in view.chances] == [51, 50, 49]


def test_the_pace_does_not_tell_how_near_the_match_is():
    short, long = (
        GAME.view(played(top, "pass", "pass", seats=2), 0) for top in ("S8 H3 D8", "S8 H3 C4 C5 D8")
    )
    assert short.pauses[:-1] == long.pauses[: len(short.pauses) - 1]
    assert GAME.turning_time(played("S8", "pass")) == 0
