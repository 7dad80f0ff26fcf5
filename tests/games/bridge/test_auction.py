import pytest

from games.protocol import IllegalMove, MalformedMove
from tests.games.deals import BRIDGE, bridge


@pytest.mark.parametrize(
    ("calls", "contract", "declarer"),
    [
        ("1H X 2H P P P", "2H", 0),
        ("1H X XX P P P", "1HXX", 0),
        ("1H X XX 1S P P P", "1S", 3),
        ("1H P P X P P P", "1HX", 0),
        ("P P P 1C P P P", "1C", 3),
        ("1C P 1S P 4S P P P", "4S", 2),
        ("1S 2S P 4S P P P", "4S", 1),
        ("1C 1D 1H 1S 1N P P P", "1N", 0),
        ("1H P P", None, None),
    ],
)
def test_the_auction_gives_the_contract_and_declarer(calls, contract, declarer):
    assert BRIDGE.facts(bridge(calls)) == {"tricks": [0] * 4, "contract": contract, "declarer": declarer}


@pytest.mark.parametrize(
    ("calls", "reason"),
    [
        ("1H 1D", "higher than 1♥"),
        ("1N 1N", "higher than 1NT"),
        ("X", "only double an opponent's bid"),
        ("1H P X", "only double an opponent's bid"),
        ("1H X P X", "only once"),
        ("1H XX", "only redouble"),
        ("1H X P XX", "only redouble"),
        ("1H X XX XX", "only redouble"),
        ("SA", "auction is not over"),
        ("1H P P P 2H", "auction is over"),
    ],
)
def test_an_illegal_call_gets_its_reason(calls, reason):
    with pytest.raises(IllegalMove, match=reason):
        bridge(calls)


def test_the_dealer_calls_first():
    assert list(BRIDGE.legal(bridge(dealer=2))) == [2]
    with pytest.raises(IllegalMove, match="not your turn"):
        BRIDGE.apply(bridge(dealer=2), 0, "P")


def test_a_passed_out_deal_can_be_scored_listed_and_reviewed():
    state = bridge("P P P P")
    view = BRIDGE.view(state, None)
    assert (BRIDGE.legal(state), BRIDGE.scores(state)) == ({}, (0, 0, 0, 0))
    assert BRIDGE.facts(state) == {"tricks": [0] * 4, "contract": None, "declarer": None}
    assert (str(view.result), view.score_lines, view.scoring_side) == ("Passed out", (), None)
    assert [len(cards) for cards in view.dealt] == [13] * 4


def test_the_auction_is_laid_out_in_a_column_per_seat():
    rows = BRIDGE.view(bridge("1N X P", dealer=2), 0).auction_rows
    assert [[call and str(call.label) for call in row] for row in rows] == [
        [None, None, "1NT", "X"],
        ["Pass", None, None, None],
    ]


def test_tokens_are_read_as_people_type_them():
    typed = ("3nt", "Pass", "xx", "h10", "CLAIM", " 1c")
    assert [BRIDGE.parse(token) for token in typed] == ["3N", "P", "XX", "HT", "claim", "1C"]
    for token in ("8S", "0N", "XXX", "", "4"):
        with pytest.raises(MalformedMove):
            BRIDGE.parse(token)
