import pytest

from games.marriage import maal
from games.marriage.settlement import settle
from tests.games.marriage.positions import cards


def points(held, tunnelas="", tiplu="HJ", alter=True):
    return maal.total(maal.count(cards(held), cards(tunnelas), maal.wild_cards(tiplu, alter)))


@pytest.mark.parametrize(
    ("held", "expected"),
    [
        ("HT HJ HQ HQ", 12),
        ("HT HT HJ HJ HQ HQ", 30),
        ("HJ HJ HQ DJ SJ", 14),
        ("HT HT HJ HQ HQ HQ", 18),
        ("DJ DJ", 10),
        ("DJ DJ DJ", 15),
        ("SJ SJ SJ S5 S5 S5", 0),
    ],
)
def test_maal(held, expected):
    assert points(held) == expected


def test_a_laid_tunnela_counts_only_as_a_tunnela():
    assert points("HT HJ", tunnelas="HQ") == 25
    assert [points("", tunnelas=card) for card in ("HT", "DJ", "SJ", "S5")] == [20, 20, 10, 5]


def test_with_the_option_off_an_alter_is_a_plain_joker():
    assert (points("DJ DJ", alter=False), points("", tunnelas="DJ", alter=False)) == (0, 10)
    assert maal.wild_cards("HJ", False)["DJ"] == "joker"


def test_the_ranks_wrap_for_poplu_and_jhiplu():
    assert list(maal.wild_cards("SA", True).items())[:3] == [
        ("SK", "jhiplu"),
        ("SA", "tiplu"),
        ("S2", "poplu"),
    ]
    assert maal.wild_cards("DK", True)["DA"] == "poplu"
    assert points("SK SA S2", tiplu="SA") == 10


@pytest.mark.parametrize(
    ("dublees", "kidnap", "scores"),
    [
        (False, False, (16, 25, -11, -30)),
        (True, False, (31, 20, -16, -35)),
        (False, True, (28, 21, -15, -34)),
    ],
)
def test_four_players_settle(dublees, kidnap, scores):
    assert (
        settle((5, 12, 3, 4), (True, True, True, False), 0, dublees=dublees, kidnap=kidnap).scores == scores
    )


def test_finishing_is_not_always_winning():
    settled = settle((0, 10), (True, True), 0, dublees=False, kidnap=False)
    assert (settled.scores, settled.owed(0, 1)) == ((-7, 7), 7)
