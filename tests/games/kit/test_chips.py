from games.kit.chips import chips_held, shares, stacks


def test_the_odd_chip_goes_to_the_first_winner_after_the_dealer():
    assert shares(65, (1, 3), dealer=2, seats=4) == (0, 32, 0, 33)


def test_several_odd_chips_all_go_to_one_seat_and_the_dealer_comes_last():
    assert shares(1010, (0, 1, 2), dealer=0, seats=3) == (336, 338, 336)


def test_a_count_of_chips_may_go_below_zero():
    assert (chips_held(0), chips_held(90, paid=30), chips_held(-980, paid=50)) == (1000, 1060, -30)


def test_a_pot_is_pictured_by_at_most_five_stacks():
    assert [stacks(pot) for pot in (0, 10, 200, 100_000)] == [(), (1,), (6, 4), (6,) * 5]
