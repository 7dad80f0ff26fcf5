from random import Random

import pytest

from games.lastcard.bots.lookahead import Table, lead_after
from games.lastcard.bots.masks import ACES, BIT, SUIT, mask
from games.lastcard.bots.memory import imagine, recall
from games.lastcard.bots.normal import attacks
from games.lastcard.rules import Play
from games.protocol import LEVELS
from tests.games.lastcard.positions import GAME, after, hint, holding, move
from tests.games.stocked import between_computers

SEVEN = "CK CQ CJ C6 C4 DK DQ"


@pytest.mark.parametrize("level", LEVELS)
def test_every_level_calls_and_goes_out(level):
    assert move(holding("H9 C9", SEVEN), level) == "play H9 last"
    assert move(holding("SA", SEVEN), level).startswith("play SA")


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_an_ace_is_kept_for_the_last_card_and_a_debt_is_passed_on(level):
    assert move(holding("H9 SA", SEVEN), level) == "play H9 last"
    assert move(after(holding("H5 D9 D8 D6 S8 S9 SK", "S5 C9 C8"), "play H5"), level) == "play S5"


def test_normal_names_its_longest_suit_and_attacks_only_a_short_hand():
    assert move(holding("SA D9 D8 C9", SEVEN), "normal") == "play SA D"
    assert [move(holding("H2 H9 C9", other), "normal") for other in (SEVEN, "CK")] == ["play H9", "play H2"]


def test_hard_goes_out_by_a_chain_of_tens():
    assert hint(holding("HT CT C3", SEVEN, top="H3")) == ("play HT", "You go again.")


def test_a_player_who_drew_is_imagined_without_that_suit_but_for_the_new_card():
    state = after(holding("H9 H8 H6 S9 S8 D9 D8", SEVEN), "play H9, draw")
    memory, rng = recall(GAME.view(state, 0)), Random(1)
    hearts = {(imagine(memory, 2, rng)[0][1] & (SUIT["H"] | ACES)).bit_count() for _deal in range(50)}
    assert hearts == {0, 1}


def test_a_player_who_drew_with_a_card_to_play_is_no_longer_believed():
    state = after(holding("H9 H8 H6 S9 S8 D9 D8", "HK HQ CJ C6 C4 DK DQ"), "play H9, draw, play H8, play HK")
    believed = recall(GAME.view(state, 0)).chance_of_none(1, SUIT["H"])
    doubted = recall(GAME.view(after(state, "play H6, play HQ"), 0)).chance_of_none(1, SUIT["H"])
    assert believed == 1 and doubted < 0.5


@pytest.mark.parametrize("seats", [2, 4, 6])
def test_imagined_deals_have_the_right_sizes_and_every_card_once(seats):
    for state in between_computers(GAME, 3, ["easy"] * seats)[:-1]:
        hands, stock = imagine(recall(GAME.view(state, state.mover)), seats, Random(1))
        hands[state.mover] = mask(state.hands[state.mover])
        assert [hand.bit_count() for hand in hands] == list(map(len, state.hands))
        assert sum(hands) + sum(stock) + BIT[state.top] == mask(BIT)


@pytest.mark.parametrize(("seats", "fives"), [(2, True), (3, False), (5, True)])
def test_playing_ahead_ends_as_regulars_do_under_the_real_rules(seats, fives):
    for seed in range(6):
        *states, end = between_computers(GAME, seed, ["normal"] * seats, fives=fives)
        state = next(state for state in states if state.piles.shuffles == end.piles.shuffles)
        token, seat, scores = move(state, "normal"), state.mover, GAME.scores(end)
        first = (0, 0) if token == "draw" else (BIT[(play := Play.of(token)).card], SUIT.get(play.suit, 0))
        table = Table(seat, state.step, state.debt, BIT[state.top], SUIT[state.suit], attacks(fives))
        stock = [BIT[card] for card in reversed(state.piles.stock)]
        lead = lead_after(table, list(map(mask, state.hands)), stock, *first, turns=300)
        assert lead == (sum(scores) - scores[seat]) / (seats - 1) - scores[seat]


@pytest.mark.parametrize(
    ("hand", "token", "reason"),
    [
        ("S9 C9 C8", "draw", "You have no card that can be played."),
        ("H9 C9", "play H9 last", "Call first. It is the only card that you can play."),
        ("H9", "play H9", "That is your last card: you go out."),
    ],
)
def test_a_hint_says_why(hand, token, reason):
    assert hint(holding(hand, SEVEN)) == (token, reason)
