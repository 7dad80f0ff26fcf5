import pytest

from games import registry
from games.bridge.bots import technique
from games.protocol import Setup
from games.recorded import Recorded

BRIDGE = registry.get("bridge")
HANDS = ("Q72.AQ5.4.876432", "54.K98.QT932.QJT", "AKJT9.643.A65.AK", "863.JT72.KJ87.95")


def played(contract, *cards):
    """South declares."""
    hands = tuple(
        tuple(suit + rank for suit, ranks in zip("SHDC", hand.split("."), strict=True) for rank in ranks)
        for hand in HANDS
    )
    deal = Recorded(BRIDGE, Setup(2, hands))
    for token in (contract, "P", "P", "P", *cards):
        deal = Recorded(BRIDGE, deal.setup, (*deal.actions, (min(BRIDGE.legal(deal.state)), token)))
    return deal


@pytest.mark.parametrize(
    ("contract", "play", "words"),
    [
        ("4S", "HJ", "Lead the top of a sequence"),
        ("4S", "D7", "Lead the fourth highest of a long suit"),
        ("4S", "D7 D4 DQ", "Third hand high"),
        ("4S", "D7 D4 D2", None),
        ("4S", "D7 D4 DQ DA SA", "Draw trumps"),
        ("4S", "D7 D4 DQ DA D5", "Lead it, to ruff in dummy"),
        ("4S", "D7 D4 DQ DA D5 D8 S2", "Ruff in dummy"),
        ("4S", "D7 D4 DQ DA H3", "Lead towards the ♥Q, so that you can finesse"),
        ("4S", "D7 D4 DQ DA H3 H2 HQ", "Finesse against the ♥K"),
        ("4S", "D7 D4 DQ DA H3 H2 HA", None),
        ("4S", "D7 D4 DQ D5", None),
        ("3N", "D7 D4 DQ D5", "Hold up the ♦A, to cut their communications"),
        ("3N", "D7 D4 DQ D5 D3", "Return partner’s suit"),
        ("3N", "D7 D4 DQ D5 CQ", "Lead the top of a sequence"),
        ("3N", "D7 D4 DQ DA SA", "Cash a winner"),
    ],
)
def test_a_play_is_named_only_where_the_name_applies(contract, play, words):
    *before, card = play.split()
    state = played(contract, *before).state
    named = technique.name_of(BRIDGE.view(state, min(BRIDGE.legal(state))), card)
    assert (named and str(named)) == words


def test_a_call_is_set_beside_the_computers_and_told_what_it_promised(monkeypatch):
    monkeypatch.setattr("games.bridge.analyst._summary", lambda _deal: {})
    deal = played("3N")
    findings = BRIDGE.analyst.study(deal.states, ["3N", "P", "P", "P"], 0)
    assert findings["0"] == {"values": {}, "cost": 0, "pick": "1S"}
    remark = str(BRIDGE.analyst.remark(deal.states[0], "3N"))
    assert remark == "Natural no trump: 25–27 points, balanced. The hand does not fit that."
