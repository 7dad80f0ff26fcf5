from games.kit.events import Event
from games.kit.packgame import reshuffled
from games.kit.piles import Piles

SEED = "5e" * 32


def test_an_empty_stock_is_refilled_from_all_but_the_top_discard_and_the_shuffles_are_counted():
    events, piles = Piles(SEED, (), ("C2", "SA", "H5", "D9"), shuffles=1).refill()
    assert events == (Event("reshuffle", count=3),)
    assert piles == Piles(SEED, reshuffled(("SA", "H5", "C2"), SEED, 2), ("D9",), shuffles=2)


def test_there_is_no_shuffle_while_the_stock_lasts_or_with_nothing_to_shuffle():
    for piles in (Piles(SEED, ("SA",), ("C2", "H5")), Piles(SEED, (), ("C2",))):
        assert piles.refill() == ((), piles)


def test_a_short_stock_gives_what_it_has():
    assert Piles(SEED, ("SA", "H5")).draw(5) == (("SA", "H5"), Piles(SEED, ()))
