from random import Random

from games.protocol import default_options
from tests.games.memory.deals import GAME, flipping, laid_out


def test_a_missed_two_stay_on_view_until_the_next_card_is_turned():
    missed = flipping(laid_out("SK HQ DA"), 1, 2)
    assert [(place.state, place.card) for place in GAME.view(missed, None).grid[:3]] == [
        ("miss", "SK"),
        ("miss", "HQ"),
        ("down", None),
    ]
    assert [place.card for place in GAME.view(flipping(missed, 3), None).grid[:3]] == [None, None, "DA"]
    assert GAME.breather(missed) >= 2


def test_a_kept_pair_leaves_two_gaps():
    view = GAME.view(flipping(laid_out("SK HK DA"), 1, 2, 3), 1)
    assert [place.state for place in view.grid[:4]] == ["gap", "gap", "first", "down"]
    assert (view.kept[0], view.pairs_left) == (("SK", "HK"), 7)


def test_two_deals_that_differ_only_in_earlier_misses_look_the_same():
    start = laid_out("SK HQ DA CJ SA HJ DK CQ")
    one, other = (flipping(start, *misses, 3, 5, 7, 8) for misses in ((1, 2, 1, 2), (4, 7, 2, 6)))
    for state, twin in ((one, other), (flipping(one, 1), flipping(other, 1))):
        assert GAME.facts(state) == GAME.facts(twin)
        for seat in (None, 0, 1):
            assert GAME.view(state, seat) == GAME.view(twin, seat)
        assert GAME.computer_view(state, 0) != GAME.computer_view(twin, 0)


def test_the_news_is_numbered_through_the_deal_though_only_the_last_is_kept():
    state = flipping(laid_out("SK HQ DA"), 1, 2, 3)
    [item] = GAME.view(state, 0).news
    assert (item.number, str(item.text)) == (2, "Seat 2 turns up the ♦A in place 3.")
    assert GAME.events_so_far(state) == 3


def test_the_cards_left_are_shown_once_the_deal_is_over():
    state = GAME.start(GAME.deal(1, default_options(GAME) | {"match": "colour"}, None, Random(1)))
    end = GAME.view(flipping(state, *(1, 2) * 60), None)
    assert tuple(place.card for place in end.grid) == state.layout
    assert str(end.beats[-1].news.text) == "After 60 misses in a row, the deal ends."
