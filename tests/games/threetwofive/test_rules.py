from dataclasses import replace
from random import Random

import pytest

from games.kit.cards import in_order
from games.kit.events import Flight
from games.protocol import ALL_SEEING, BadSetup, IllegalMove, ScoredDeal, next_deal
from games.shuffles import Shuffler
from tests.games import conformance
from tests.games.threetwofive import knowledge
from tests.games.threetwofive.positions import GAME, SEED, after, dealt, setup_of

PULLER = "SA SK S9 H8 H7 DA DQ D8 CK C8"


def refusal(state, token, seat=None):
    with pytest.raises(IllegalMove) as refused:
        GAME.apply(state, min(GAME.legal(state)) if seat is None else seat, GAME.parse(token))
    return str(refused.value)


def played_out(setup, rng):
    actions, states = [], [GAME.start(setup)]
    while legal := GAME.legal(states[-1]):
        [(seat, tokens)] = legal.items()
        actions.append((seat, rng.choice(tokens)))
        states.append(GAME.apply(states[-1], *actions[-1]))
    return conformance.Played(setup, actions, states, rng)


def with_the_ace_pulled(**settings):
    return after(dealt(PULLER, "CA", pulls=(1, -1, 0), **settings), "trump S, pull CA")


def test_thirty_cards_are_dealt_five_before_trumps_are_named_and_five_after():
    setup = next_deal(GAME, [], {"deals": 6}, Random(1))
    pack = {suit + rank for suit in "SHDC" for rank in "AKQJT98"} | {"S7", "H7"}
    assert {card for hand in setup.hands for card in hand} == pack and "carried" not in setup.extras
    state, five = GAME.start(setup), (setup.dealer + 1) % 3
    view = GAME.view(state, five)
    assert set(view.hand) == set(setup.hands[five][:5]) and len(view.legal) == 4
    view = GAME.view(after(state, "trump C"), None)
    assert (view.trump, view.cards_left, view.phase, view.turn) == ("C", (10, 10, 10), "play", (five,))


def test_each_scores_the_tricks_won_less_the_target():
    hands = "SA SK SQ SJ H7 H8 H9 HT C8 C9", "HA HK HQ HJ S7 S8 S9 D8 D9 CT", "DA DK DQ DJ DT ST CA CK CQ CJ"
    play = "D8 DA C8 DK C9 D9 DQ SJ S7 SA S8 ST SK S9 CJ SQ CT CQ H7 HJ CK HA CA H8 HK DJ H9 HQ DT HT"
    view = GAME.view(after(dealt(*hands, dealer=0), ", ".join(["trump S", *play.split()])), None)
    assert (view.targets, view.won, view.scores) == ((2, 5, 3), (4, 4, 2), (2, -1, -1))
    assert [(each.marks.count("over"), each.missed) for each in view.progress] == [
        (2, False),
        (0, True),
        (0, True),
    ]


@pytest.mark.parametrize(
    ("scores", "order"), [((2, -1, -1), [(0, 2), (0, 1)]), ((1, -2, 1), [(2, 1), (0, 1)])]
)
def test_pulls_run_from_the_new_five_seat(scores, order):
    setup = next_deal(GAME, [ScoredDeal(setup_of(dealer=0), scores)], {"deals": 6}, Random(1))
    assert (setup.dealer, setup.extras["carried"]) == (1, {"pulls": list(scores)})
    deal = played_out(setup, Random(1))
    assert [(seat, token.split()[0]) for seat, token in deal.actions[:5]] == [
        (2, "trump"),
        *((puller, verb) for puller, _owing in order for verb in ("take", "give")),
    ]
    assert [(event.seat, event.other) for event in deal.states[-1].events if event.kind == "take"] == order
    assert GAME.view(deal.states[5], None).to_play == 2


def test_each_pull_has_a_shuffle_of_its_own():
    state = after(dealt(PULLER, pulls=(2, -2, 0)), "trump S")
    for count, spare in enumerate(("D8", "C8"), 1):
        places = list(in_order(state.hands[1]))
        Shuffler(SEED, [str(count)]).shuffle(places)
        assert [after(state, f"take {place}").pulled for place in range(1, 11)] == places
        state = after(state, f"take 3, give {spare}")


def test_any_card_but_the_one_pulled_may_go_back():
    state = with_the_ace_pulled()
    assert set(GAME.view(state, 0).givable) == set(PULLER.split())
    assert refusal(state, "give CA") == "You cannot give back the card that you have just pulled"


def test_with_keep_two_a_card_goes_back_only_from_a_suit_of_three():
    state = with_the_ace_pulled(keep_two=True)
    assert set(GAME.view(state, 0).givable) == set(PULLER.split()) - {"H8", "H7"}
    assert refusal(state, "give H7") == "You must keep two hearts to give one back"


def test_a_card_given_back_may_be_pulled_again_and_one_pulled_earlier_given_back():
    state = after(dealt(PULLER, "CA", pulls=(2, -2, 0)), "trump S, pull CA, give D8, pull D8, give CA")
    assert set(state.hands[0]) == set(PULLER.split())


def test_only_the_two_players_see_the_cards_of_a_pull():
    state = with_the_ace_pulled()
    assert [GAME.view(state, seat).pulled for seat in (0, 1, 2, None)] == ["CA", "CA", None, None]
    assert GAME.view(state, 2).news[-1].flights == (Flight("laid-out", 0, (), 1),)
    state = after(state, "give D8")
    assert [[str(item.text) for item in GAME.view(state, seat).news[:2]] for seat in range(3)] == [
        ["You pulled the ♣A from Seat 2", "You gave Seat 2 the ♦8"],
        ["Seat 1 pulled your ♣A", "Seat 1 gave you the ♦8"],
        ["Seat 1 pulled a card from Seat 2", "Seat 1 gave Seat 2 a card back"],
    ]
    told = GAME.describe(state, (0, "give D8"), ALL_SEEING)
    assert str(told) == "Seat 1 gave Seat 2 the ♦8 · The pulls are over"


def test_each_player_is_told_what_the_pulls_came_to():
    state = after(dealt(PULLER, "CA HA", pulls=(2, -2, 0)), "trump S, pull CA, give D8, pull D8, give H7")
    assert [str(GAME.view(state, seat).news[-1].text) for seat in range(3)] == [
        "After the pulls you have ♣A in place of ♥7",
        "After the pulls you have ♥7 in place of ♣A",
        "The pulls are over",
    ]


@pytest.mark.parametrize("pulls", [(2, -1, -1), (1, -2, 1), (0, 3, -3)])
def test_a_deal_with_pulls_conforms_and_shows_them_to_all_only_when_it_is_over(pulls):
    deal = played_out(setup_of(pulls=pulls, keep_two=pulls[0] == 1), Random(pulls[0]))
    for check in conformance.CHECKS:
        if check is not conformance.computers_move_legally_and_repeatably:
            check(GAME, deal)
    early = replace(deal, actions=deal.actions[:7], states=deal.states[:8])
    conformance.only_known_cards_are_named(GAME, early, knowledge.known)
    conformance.hidden_cards_leave_no_trace(GAME, early, knowledge.known, knowledge.decisive)
    for state, seen in zip(deal.states[-2:], (False, True), strict=True):
        assert {bool(event.cards) for event in GAME.view(state, None).events if event.witnesses} == {seen}


def test_a_seven_is_only_the_lowest_of_its_suit():
    state = after(dealt("H8", "H7", "S7 SA SK SQ SJ ST S9 S8 DA DK"), "trump C, H8, H7, S7")
    assert state.tricks[0].winner == 0


def test_a_refusal_says_what_to_do():
    start = dealt(PULLER, "CA HA", pulls=(1, -1, 0))
    taking, giving = after(start, "trump S"), after(start, "trump S, pull CA")
    assert refusal(start, "SA") == "Choose trumps first"
    assert refusal(taking, "take 11") == refusal(taking, "SA") == "Pull one of the ten face-down cards first"
    assert refusal(giving, "SA") == "Give a card back first"
    assert refusal(giving, "give HA") == "You do not hold the ♥A"
    assert refusal(giving, "give CA", seat=2) == "It is not your turn"
    assert refusal(after(giving, "give D8"), "take 1") == "Play a card now"
    assert refusal(after(giving, "give D8, H8"), "D8") == "You must follow hearts"


@pytest.mark.parametrize(
    "carried",
    [
        [],
        {"pulls": 3},
        {"pulls": [1, -1]},
        {"pulls": [1, 0, 0]},
        {"pulls": [True, -1, 0]},
        {"pulls": [99, -99, 0]},
    ],
)
def test_pulls_that_no_deal_could_have_earned_are_refused(carried):
    with pytest.raises(BadSetup, match="pulls"):
        GAME.start(replace(setup_of(), extras={"seed": SEED, "carried": carried}))
