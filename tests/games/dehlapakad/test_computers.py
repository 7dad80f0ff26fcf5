import pytest

from games.dehlapakad.bots import hard, player
from games.kit.sampling import never
from games.protocol import MatchScore
from tests.games import conformance
from tests.games.dehlapakad.positions import GAME, after, dealt

ALONE = MatchScore.endless(4)


@pytest.fixture(autouse=True)
def short_searches(monkeypatch):
    monkeypatch.setattr(player, "EFFORT", 12_000)


def move(state, level):
    [seat] = GAME.legal(state)
    return GAME.choose(GAME.view(state, seat), level, 1, ALONE)


def called(*starts):
    return after(dealt(*starts, trumps="called"), "trump S")


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_trumps_are_made_in_the_long_suit(level):
    assert move(dealt("HA D9 D7 D4 D3", trumps="called"), level) == "trump D"
    assert move(after(dealt("SA", "H2 DK D9 D4 D3"), "SA"), level) in ("D3", "D4", "D9")


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_a_ten_goes_to_the_partner_who_is_taking_the_pile(level):
    state = after(called("H2 C2 C7", "HA CA", "H4 C4 C8", "H3 C5 CT"), "H2 HA H4 H3 CA C4")
    assert move(state, level) == "CT"


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_an_opponent_is_stopped_from_taking_a_ten(level):
    state = after(called("HA C9 CK CQ CJ", "H2 C2", "HT C3 CT", "H3 CA C4"), "HA H2 HT H3 C9 C2 C3")
    assert move(state, level) == "CA"


def test_hard_does_not_spend_an_ace_on_making_trumps():
    assert move(after(dealt("D5", "D2", "D3", "S3 H5 CA C7 C2"), "D5 D2 D3"), "hard") == "C2"


def test_normal_keeps_its_ace_while_no_ten_is_at_stake():
    assert move(after(called("C9 CK CQ CJ CT", "C2", "C3", "CA C4"), "C9 C2 C3"), "normal") != "CA"


def test_the_search_scores_every_deal_as_the_rules_do():
    for seed in range(10):
        deal = conformance.random_deal(GAME, seed)
        view, model, tally = GAME.view(deal.states[-1], 0), hard.Tens(deal.setup.dealer), (0, 0, 0, -1)
        for number, trick in enumerate(view.tricks, 1):
            assert not model.over(tally)
            cards = model.pack.mask(play.card for play in trick.plays)
            tally = model.after_trick(tally, trick.winner, cards, [number < 13] * 4, 0)
        assert model.over(tally) and round(model.worth(tally, 0)) == GAME.result(view.scores, 0)


def test_the_hint_is_hards_move_with_a_reason():
    state = after(called("HA C9 CK CQ CJ", "H2 C2", "HT C3 CT", "H3 CA C4"), "HA H2 HT H3 C9 C2 C3")
    hint = GAME.hint(GAME.view(state, 3), 1, ALONE, never)
    assert hint.token == "CA" and "pile" in str(hint.reason)


def test_the_review_marks_a_card_that_hands_over_a_ten():
    state = after(called("HA C9 CK CQ CJ", "H2 C2", "HT CT", "H3 CA C4"), "HA H2 HT H3 C9 C2 CT")
    verdict = GAME.analyst.study([state, after(state, "C4")], ["C4"], 0)["0"]
    assert verdict["pick"] == "CA" and verdict["cost"] >= GAME.analyst.costly
