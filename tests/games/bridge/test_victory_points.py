import pytest

from games.bridge.imps import victory_points


@pytest.mark.parametrize(
    ("margin", "boards", "points"),
    [
        (0, 8, 10),
        (1, 16, 10.31),
        (-1, 16, 9.69),
        (20, 16, 15),
        (59, 16, 19.92),
        (60, 16, 20),
        (99, 16, 20),
        (-99, 2, 0),
    ],
)
def test_the_continuous_scale(margin, boards, points):
    assert victory_points(margin, boards) == points


def test_a_match_always_gives_twenty_and_a_wider_margin_never_less():
    for boards in range(1, 33):
        won = [victory_points(margin, boards) for margin in range(-100, 101)]
        assert won == sorted(won)
        assert {round(mine + theirs, 2) for mine, theirs in zip(won, won[::-1], strict=True)} == {20}
