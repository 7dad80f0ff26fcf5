import pytest

from games.protocol import ALL_SEEING
from tests.games.kitti.positions import GAME, NINES, RUNS, arranged, dealt, shown


@pytest.mark.parametrize("viewer", [None, 1])
def test_others_see_only_who_is_ready(viewer):
    def told(split):
        deal = arranged(dealt(NINES, RUNS), 0, split)
        return GAME.view(deal, viewer), str(GAME.describe(deal, (0, f"arrange {split}"), viewer))

    assert told(NINES) == told(" ".join(sorted(NINES.split())))
    assert (told(NINES)[0].ready, told(NINES)[1]) == ((True, False), "Seat 1 is ready.")


def test_the_page_is_given_every_hand_that_can_be_made_in_order_of_strength():
    view = GAME.view(dealt(NINES, RUNS), 0)
    assert sum(len(each.threes.split()) for each in view.possible) == 84
    best, second = view.possible[:2]
    assert [view.hand[int(place)] for place in best.threes] == ["S9", "H9", "D9"]
    assert (str(best.name), str(second.name)) == ("Trail of nines", "Sequence, 9-8-7")


def test_the_showings_come_one_at_a_time_and_the_pot_last():
    view = GAME.view(shown(NINES, RUNS), 0)
    told = [str(beat.news.text) for beat in view.beats]
    assert told[:5] == [
        "Seat 2 is ready.",
        "First showing…",
        "Seat 2: Pure sequence, A-2-3.",
        "You: Trail of nines.",
        "First showing: you won.",
    ]
    assert told[-2:] == ["Third showing: Seat 2 won.", "Seat 2 won two showings and took the pot of 20."]
    assert [(each.begun_at, each.decided_at, each.cleared_at) for each in view.shown] == [
        (3, 6, 7),
        (7, 10, 11),
        (11, 14, None),
    ]


def test_a_review_tells_the_split_and_what_came_of_it():
    told = str(GAME.describe(shown(NINES, RUNS), (1, f"arrange {RUNS}"), ALL_SEEING))
    assert told.split(". ") == [
        "Seat 2 is ready",
        "♠A ♠2 ♠3 | ♣6 ♦5 ♥4 | ♦J ♣J ♠4",
        "Seat 2 won two showings and took the pot of 20.",
    ]
