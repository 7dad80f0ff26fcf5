from itertools import combinations, pairwise
from random import Random

import pytest

from games.kit.cards import PACK
from games.kit.three_cards import strength
from games.kitti.hands import Ranking, best_first, splits
from games.protocol import BadSetup, IllegalMove, MalformedMove, ScoredDeal, default_options, next_deal
from tests.games.kitti.positions import GAME, NINES, RUNS, arranged, dealt, shown

QUEENS = NINES.replace("D7", "DQ")
SALAMI = (
    "SA HA DA SK HK DK SQ HQ DQ",
    "S2 H4 D7 S3 H5 D8 S4 H6 D9",
    "H2 D4 C7 H3 D5 C8 S6 H8 DJ",
    "D2 C4 S7 D3 C5 S8 C6 S9 HJ",
)


@pytest.mark.parametrize(
    ("hands", "win", "showings", "finish", "scores"),
    [
        ((NINES, RUNS), "row", (0, 1, 1), "win", (-10, 10)),
        ((QUEENS, RUNS), "row", (0, 1, 0), "kitti", (-10, -10)),
        ((QUEENS, RUNS), "any", (0, 1, 0), "win", (10, -10)),
        (
            ("S9 H9 D9 S4 D6 H5 DQ CQ C3", "SA S3 S2 H4 D5 C6 H7 DJ CJ"),
            "row",
            (0, None, 0),
            "kitti",
            (-10, -10),
        ),
        (("SA SK SQ S4 D6 H5 DQ CQ C3", "HA HK HQ H4 D3 C2 H7 DJ CJ"), "row", (None, 0, 0), "win", (10, -10)),
        (
            ("SA SK SQ S4 D6 H5 DQ CQ C3", "HA HK HQ H4 D5 C6 H7 DJ CJ"),
            "any",
            (None, None, 0),
            "kitti",
            (-10, -10),
        ),
    ],
)
def test_two_showings_take_the_pot(hands, win, showings, finish, scores):
    deal = shown(*hands, win=win)
    assert (deal.showings, deal.finish, GAME.scores(deal)) == (showings, finish, scores)


def test_a_salami_after_a_kitti_collects_110_from_four_players():
    deal = shown(*SALAMI, carried={"pot": 40})
    assert (deal.pot, deal.finish, deal.events[-1].count) == (80, "salami", 110)
    assert [score - 10 for score in GAME.scores(deal)] == [90, -30, -30, -30]


def test_after_a_kitti_in_the_last_deal_the_pot_is_shared():
    assert GAME.scores(shown(QUEENS, RUNS, carried={"pot": 40, "last": True})) == (20, 20)
    assert GAME.scores(shown(NINES, RUNS, carried={"pot": 40, "last": True})) == (-10, 50)


def test_a_kitti_carries_the_pot_and_the_last_deal_is_marked():
    options, sheet, carried = default_options(GAME) | {"seats": 2, "deals": 5}, [], []
    for scores in ((-10, -10), (-10, -10), (50, -10), (-10, -10), (0, 0)):
        setup = next_deal(GAME, sheet, options, Random(1))
        carried.append(setup.extras.get("carried"))
        sheet.append(ScoredDeal(setup, scores))
    assert carried == [None, {"pot": 20}, {"pot": 40}, {"pot": 0}, {"pot": 20, "last": True}]


@pytest.mark.parametrize("carried", [{"last": "yes"}, {"pot": -10}, [40]])
def test_nothing_else_can_be_carried(carried):
    with pytest.raises(BadSetup, match="carried"):
        dealt(NINES, RUNS, carried=carried)


@pytest.mark.parametrize(
    ("options", "typed", "printed"),
    [
        ({}, "c3 cq d7 h2 hk h8 d9 s9 h9", NINES),
        ({}, "C9 D4 H2 S9 H4 D2 S7 H7 D7", "S7 H7 D7 H2 D4 C9 S9 H4 D2"),
        ({}, "S9 H4 D2 C9 D4 H2 S7 H7 D7", "S7 H7 D7 S9 H4 D2 H2 D4 C9"),
        ({"two_three_five": True}, "S7 H7 D7 S5 H3 D2 C5 C3 C2", "S5 H3 D2 S7 H7 D7 C5 C3 C2"),
        ({"a23": "top"}, "SA HK DQ HA D2 C3 S7 H8 DJ", "HA D2 C3 SA HK DQ S7 H8 DJ"),
    ],
)
def test_hands_are_put_strongest_first_and_equal_ones_stay_as_sent(options, typed, printed):
    others = " ".join([card for card in PACK if card not in printed][:9])
    deal = dealt(printed, others, **options)
    assert GAME.as_recorded(deal, GAME.parse(f"arrange {typed}")) == f"arrange {printed}"
    assert " ".join(sum(arranged(deal, 0, typed).splits[0], ())) == printed


def test_with_the_option_2_3_5_beats_a_trail_and_ties_with_its_like():
    low = "S2 H3 D5 H4 D6 C7 S4 DJ CJ"
    assert shown(NINES, low, two_three_five=True).showings[0] == 1
    assert shown(NINES, low).showings[0] == 0
    assert shown("H2 C3 C5 S9 H9 D9 SK HK DK", low, two_three_five=True).showings[0] is None


@pytest.mark.parametrize("a23", ["second", "top"])
def test_all_22100_hands_rank_as_in_the_kit(a23):
    pairs = sorted({(strength(hand, a23), Ranking(a23).worth(hand)) for hand in combinations(PACK, 3)})
    assert len(pairs) == 741 and all(worse[1] < better[1] for worse, better in pairwise(pairs))


def test_the_suggested_split_has_the_best_first_hand_and_then_the_best_second():
    rng, ranking = Random(5), Ranking()
    for _ in range(20):
        cards = tuple(rng.sample(PACK, 9))
        every = [list(map(ranking.worth, ranking.ordered(split))) for split in splits(cards)]
        assert (len(every), list(map(ranking.worth, best_first(cards, ranking)))) == (280, max(every))


def test_a_split_is_of_ones_own_nine_cards_and_is_final():
    deal = dealt(NINES, RUNS)
    for wrong in (RUNS, NINES.replace("C3", "S9")):
        with pytest.raises(IllegalMove, match="own nine"):
            arranged(deal, 0, wrong)
    with pytest.raises(IllegalMove, match="final"):
        arranged(arranged(deal, 0, NINES), 0, NINES)


@pytest.mark.parametrize(
    "token", ["arrange", "arrange S9 H9 D9", f"arrange {NINES} SA", f"arrange {NINES[:-1]}X"]
)
def test_a_token_names_nine_cards(token):
    with pytest.raises(MalformedMove):
        GAME.parse(token)
