from random import Random

import pytest

from games.protocol import BadSetup, IllegalMove, ScoredDeal, default_options, next_deal
from tests.games.inbetween.positions import GAME, played, setup_of


@pytest.mark.parametrize(
    ("third", "post", "pot"),
    [
        ("D9", "single", 140),
        ("DA", "single", 260),
        ("DJ", "single", 260),
        ("DJ", "double", 320),
        ("DA", "double", 260),
    ],
)
def test_a_bet_of_60_on_a_jack_and_a_four(third, post, pot):
    deal = played(f"HJ S4 {third}", "bet 60", post=post)
    assert (deal.pot, deal.won) == (pot, (150 - pot, -50, -50, -50))


@pytest.mark.parametrize(("posts", "winners"), [("SA H2", "3456789TJQK"), ("S5 H7", "6")])
def test_only_a_rank_strictly_between_wins(posts, winners):
    assert (
        "".join(rank for rank in "23456789TJQKA" if played(f"{posts} C{rank}", "bet 10").pot < 200) == winners
    )


@pytest.mark.parametrize("posts", ["SA HK", "S7 H7"])
def test_equal_or_neighbouring_ranks_pass_by_themselves(posts):
    deal = played(f"{posts} D3 D9")
    assert (list(GAME.legal(deal)), deal.posts, deal.pot) == ([1], ("D3", "D9"), 200)


def test_a_deal_may_be_over_before_anyone_moves():
    deal = played("SA HK S7 H7", seats=2)
    assert (GAME.legal(deal), GAME.scores(deal)) == ({}, (-50, -50))


@pytest.mark.parametrize(("pot", "most"), [(70, 70), (10, 10), (900, 200)])
def test_bets_go_up_in_tens_to_the_pot_or_200(pot, most):
    deal = played("HJ S4", pot=pot)
    assert set(GAME.legal(deal)[0]) == {"pass", *(f"bet {chips}" for chips in range(10, most + 1, 10))}
    for chips in (0, 15, most + 10):
        with pytest.raises(IllegalMove, match=f"from 10 to {most}"):
            GAME.apply(deal, 0, f"bet {chips}")


def test_everyone_refills_an_emptied_pot_before_the_next_turn_even_one_that_passes_by_itself():
    deal = played("HJ S4 D9 S7 H7", "bet 70", pot=70, seats=2)
    assert (deal.pot, GAME.scores(deal)) == (100, (20, -50))


def test_nobody_refills_the_pot_after_a_deals_last_turn():
    deal = played("S7 H7 HJ S4 D9", "bet 70", pot=70, seats=2)
    assert (deal.pot, GAME.scores(deal)) == (0, (0, 70))


def test_the_card_that_would_have_come_after_a_pass_is_dealt_next():
    assert played("HJ S4 D9 C2", "pass").posts == ("D9", "C2")


def test_the_pot_is_carried_and_the_deal_passes_on():
    options, sheet = default_options(GAME), []
    for top, token in (("HJ S4 DA", "bet 60"), ("HJ S4 D9", "bet 200")):
        pot = next_deal(GAME, sheet, options, Random(1)).extras.get("carried", {}).get("pot")
        deal = played(top, token, "pass", "pass", "pass", pot=pot)
        sheet.append(ScoredDeal(setup_of(top), GAME.scores(deal)))
    following = next_deal(GAME, sheet, options, Random(1))
    assert (following.extras["carried"], following.dealer, deal.pot) == ({"pot": 60}, 0, 60)


@pytest.mark.parametrize("pot", [-10, 15, "40", True, float("nan")])
def test_an_impossible_pot_is_refused(pot):
    with pytest.raises(BadSetup, match="pot"):
        played("HJ S4", pot=pot)
