from collections import Counter
from dataclasses import replace
from itertools import combinations
from random import Random

import pytest

from games.kit.cards import PACK, RANK, of_suit
from games.kit.sampling import (
    Model,
    Pack,
    Position,
    Prospect,
    Situation,
    Trumps,
    play_out,
    positions,
    prospects,
    voids,
)
from games.kit.sampling.analyst import SecondOpinion
from games.kit.sampling.ending import solve
from games.kit.sampling.reasons import for_card
from games.kit.tricks import Trick, heights_of

JACKS_HIGH = heights_of("J9ATKQ87")


class JacksTrick(Trick):
    heights = JACKS_HIGH


class TrickOfThree(Trick):
    size = 3


class Points(Model):
    """The tally is the card points of each side."""

    pack = Pack(JACKS_HIGH, JACKS_HIGH, {"J": 3, "9": 2, "A": 1, "T": 1})
    trumps = Trumps.HIDDEN
    trick, start = JacksTrick, (0, 0)

    def after_trick(self, tally, winner, cards, hands, trump):
        return tuple(won + self.pack.points(cards) * (side == winner % 2) for side, won in enumerate(tally))

    def worth(self, tally, seat):
        return tally[seat % 2]


class Piles(Model):
    """The tally is the tens of each side, those in the pile, and who would take it."""

    pack = Pack(PACK, points={"T": 1})
    trumps = Trumps.CUT
    trick, start = Trick, (0, 0, 0, -1)

    def after_trick(self, tally, winner, cards, hands, trump):
        ours, theirs, waiting, taker = tally
        waiting += self.pack.points(cards)
        if winner != taker and hands[0]:
            return ours, theirs, waiting, winner
        return (ours, theirs + waiting, 0, -1) if winner % 2 else (ours + waiting, theirs, 0, -1)

    def worth(self, tally, seat):
        return tally[seat % 2]

    def pile(self, tally):
        return tally[3], tally[2]


class Three(Model):
    """The tally is the tricks of each seat."""

    pack = Pack([card for card in PACK if RANK[card] > 7] + ["S7", "H7"])
    sides = (0, 1, 2)
    trick, start = TrickOfThree, (0, 0, 0)

    def after_trick(self, tally, winner, cards, hands, trump):
        return tuple(won + (seat == winner) for seat, won in enumerate(tally))

    def worth(self, tally, seat):
        return tally[seat]


def situation(model, hand, unseen, table="", **facts):
    """Seat 0's, where every card that is not named has gone."""
    hand, table, seats = tuple(hand.split()), table.split(), len(model.sides)
    trick = model.trick(-len(table) % seats)
    for card in table:
        trick = trick.add(card, None)
    sizes = [len(hand) - any(play.seat == seat for play in trick.plays) for seat in range(seats)]
    gone = [card for card in model.pack.bit if card not in (*hand, *table, *unseen.split())]
    facts = {"trumps": "S", "tally": model.start, **facts}
    return Situation(seat=0, hand=hand, sizes=sizes, trick=trick, gone=gone, **facts)


def opening(model, count, seed=0, **facts):
    """Seat 0's, before the first lead."""
    hand = Random(seed).sample(list(model.pack.bit), count)
    unseen = [card for card in model.pack.bit if card not in hand]
    return situation(model, " ".join(hand), " ".join(unseen), **facts)


def search(model, seen, *more, **how):
    moves = (*(of_suit(seen.hand, seen.trick.suit_led) or seen.hand), *more)
    return prospects(model, seen, moves, 0, **{"effort": 3000, **how})


def test_layouts_fit_what_is_known_and_are_equally_likely():
    model, unseen = Three(), "SA SK HA HK DA CA CK CQ"
    barred, known = {1: ["SA", "SK"]}, {2: ["CQ"]}
    seen = situation(model, "S7 H7 D8 C8", unseen, barred=barred, known=known)
    drawn = positions(model, seen, 2000, Random(1))
    fitting = {model.pack.mask(cards) for cards in combinations(["HA", "HK", "DA", "CA", "CK"], 4)}
    assert {position.hands[1] for position, _ in drawn} == fitting
    assert all(sum(position.hands[1:]) == model.pack.mask(unseen.split()) for position, _ in drawn)
    assert [weight for _, weight in drawn] == pytest.approx([0.2] * 5, abs=0.03)


def test_a_void_makes_other_cards_likelier_by_the_right_amount():
    model = Points()
    seen = situation(model, "C7 C8", "SJ S9 HJ H9 DJ D9", barred={1: ["SJ", "S9"], 2: ["HJ", "H9"]})
    drawn = positions(model, seen, 3000, Random(2))
    assert len(drawn) == 19
    assert [weight for _, weight in drawn] == pytest.approx([1 / 19] * 19, abs=0.015)


def test_voids_are_read_from_tricks():
    trick = Trick(1).add("HA", None).add("C2", None).add("H3", None)
    assert voids([trick]) == {2: set(of_suit(PACK, "H"))}


def test_knowledge_that_contradicts_itself_is_refused():
    seen = situation(Three(), "S7", "SA SK", barred={1: ["SA", "SK"]})
    with pytest.raises(ValueError, match="no layout"):
        positions(Three(), seen, 1, Random(0))


def test_a_game_weighs_the_hands_and_the_hidden_trump_together():
    model = Points()
    jacks = model.pack.mask(["SJ", "HJ", "DJ", "CJ"])
    seen = opening(
        model, 8, trumps="SHDC", live=False, weigh=lambda hands, trump: bool(hands[1] & trump & jacks)
    )
    drawn = positions(model, seen, 50, Random(0))
    assert all(position.hands[1] & position.trump & jacks for position, _ in drawn)
    assert len({position.trump for position, _ in drawn}) > 1
    assert len(positions(model, replace(seen, weigh=lambda hands, trump: 0), 10, Random(0))) > 1


@pytest.mark.parametrize(
    ("kind", "count", "facts"),
    [
        (Points, 8, {"trumps": "SHDC", "live": False, "namer": 1}),
        (Piles, 5, {"trumps": "", "live": False, "to_come": 8}),
        (Three, 5, {"to_come": 5}),
    ],
)
def test_play_outs_keep_to_the_rules(kind, count, facts):
    class Logged(kind):
        def after_trick(self, tally, winner, cards, hands, trump):
            log.append((winner, cards, tuple(hands), trump))
            return super().after_trick(tally, winner, cards, hands, trump)

    model, made = Logged(), Counter()
    pack, seats = model.pack, len(model.sides)
    for position, _ in positions(model, opening(model, count, **facts), 120, Random(3)):
        log, leader, named = [], 0, position.trump
        owned = [hand | more for hand, more in zip(position.hands, position.to_come or [0] * 4, strict=False)]
        hands, live = owned if position.live else position.hands, position.live
        play_out(model, position)
        assert sum(cards for _, cards, _, _ in log) == pack.all
        for number, (winner, cards, after, trump) in enumerate(log):
            order = [(leader + step) % seats for step in range(seats)]
            played = [cards & hands[seat] for seat in order]
            led = pack.suit_of[played[0]]
            off = [(seat, card) for seat, card in zip(order, played, strict=True) if not card & led]
            assert not any(hands[seat] & led for seat, _ in off)
            if kind is Piles and not named:
                named = pack.suit_of[off[0][1]] if off else led * (number == 4)
                assert after[0].bit_count() == (12 if named else 4) - number
                assert trump == named * bool(off)
            elif trump and not live:
                assert any(card & trump or not hands[seat] & trump for seat, card in off)
                assert trump == named
            else:
                assert trump == named * bool(live or kind is Piles)
            trick = model.trick(leader)
            for card in played:
                trick = trick.add(pack.cards(card)[0], pack.cards(trump)[0][0] if trump else None)
            assert trick.winner == winner
            leader, hands, live = winner, after, bool(trump)
        made[live] += 1
    assert made[True] > 100


def test_a_seat_in_a_play_out_does_not_see_the_other_hands():
    class FirstTrick(Three):
        def after_trick(self, tally, winner, cards, hands, trump):
            return cards

        def over(self, tally):
            return True

    model = FirstTrick()
    drawn = positions(model, opening(model, 10), 30, Random(5))
    assert len({play_out(model, position) & position.hands[0] for position, _ in drawn}) == 1


def minimax(model, hands, trick, tally):
    if trick.winner is not None:
        cards, left = model.pack.mask(play.card for play in trick.plays), list(map(model.pack.mask, hands))
        tally, trick = model.after_trick(tally, trick.winner, cards, left, 0), model.trick(trick.winner)
    seat = trick.next_seat
    values = [
        minimax(model, [set(hand) - {card} for hand in hands], trick.add(card, "S"), tally)
        for card in of_suit(hands[seat], trick.suit_led) or hands[seat]
    ]
    return (min if model.sides[seat] else max)(values, default=model.worth(tally, 0))


@pytest.mark.parametrize("model", [Points(), Piles(), Three()])
def test_endings_are_solved_as_by_trying_everything(model):
    rng, seats, pack = Random(4), len(model.sides), model.pack
    for _ in range(15):
        cards = rng.sample([card for card in pack.bit if card[1] in "QJT98"], 3 * seats)
        hands, leader = [cards[seat::seats] for seat in range(seats)], rng.randrange(seats)
        position = Position(tuple(map(pack.mask, hands)), (), pack.suit["S"], True, leader, (), model.start)
        assert solve(model, position, 0) == minimax(model, hands, model.trick(leader), model.start)


def test_touching_cards_are_one_move_unless_their_points_differ():
    seen = situation(Points(), "HA HK H8 H7", "HQ SJ S9 SA ST SK SQ S8 S7 DJ D9 DA")
    assert {each.token: each.equals for each in search(Points(), seen)} == {"H7": ("H8",), "HK": (), "HA": ()}


def test_points_go_to_a_partner_and_not_to_an_opponent():
    model, unseen = Points(), "HJ D7 D8 DQ DK C7 C8 CQ CK"
    for table, card, words in (("H8 H9 HQ", "HT", "add a card"), ("H9 H8 HQ", "H7", "miss least")):
        seen = situation(model, "HT H7 DJ CJ", unseen, table)
        found = search(model, seen)
        assert found[0].token == card
        assert words in str(for_card(model, seen, card, found))


def test_trumps_are_revealed_to_take_a_rich_trick():
    seen = situation(Points(), "S7 D7 C7 C8", "D8 DQ DK CQ CK H7 H8 HQ HK", "HJ HA H9", live=False, namer=0)
    best, second, *_ = search(Points(), seen, "reveal")
    assert best.token == "reveal"
    assert second.behind == pytest.approx(6)


def test_a_partner_is_overtaken_to_take_the_pile():
    model = Piles()
    seen = situation(model, "HA H2 D2 C2", "SA SK SQ SJ DA DK CA CK CQ", "H3 HK H4", tally=(0, 0, 2, 0))
    found = search(model, seen)
    assert found[0].token == "HA"
    assert "takes the pile" in str(for_card(model, seen, "HA", found))


def test_the_long_strong_suit_is_named_as_trumps():
    model, hand = Three(), "DA DK DQ D9 C8"
    unseen = " ".join(card for card in model.pack.bit if card not in hand)
    seen = situation(model, hand, unseen, trumps="", live=False, to_come=5)
    assert prospects(model, seen, [f"trump {suit}" for suit in "SHDC"], 0, effort=3000)[0].token == "trump D"


def test_a_game_can_describe_moves_of_its_own():
    model = Three()
    seen = replace(situation(model, "SA SK C8", "CA CK CQ"), sizes=(3, 1, 2))
    changes = {
        f"give {card}": lambda position, card=card: position.passing(model.pack.bit[card], 0, 1)
        for card in seen.hand
    }
    assert prospects(model, seen, changes, 0, changes=changes)[0].token == "give C8"


def test_a_search_repeats_itself_and_stops_when_time_is_up():
    class Counted(Three):
        def worth(self, tally, seat):
            calls.append(tally)
            return tally[seat]

    calls, seen = [], opening(Three(), 10)
    assert search(Three(), seen) == search(Three(), seen)
    found = search(Counted(), seen, effort=30_000, out_of_time=lambda: True)
    assert len(calls) == 16 * len(found)


def test_the_favourite_is_played_unless_another_is_better():
    seen = situation(Three(), "H7 D8", "SA SK SQ SJ")
    assert [search(Three(), seen, favourite=card)[0].token for card in seen.hand] == ["H7", "D8"]
    seen = situation(Three(), "HA H7", "SA SK", "H8 H9")
    assert search(Three(), seen, favourite="H7")[0].token == "HA"
    assert search(Three(), seen, favourite="H7", negligible=1)[0].token == "H7"


class Opinion(SecondOpinion):
    version, costly = 1, 0.3

    def prospects(self, state, token):
        found = [
            Prospect("SA", 2, equals=("SK",)),
            Prospect("H7", 1.5, 0.5, 0.1),
            Prospect("D8", 1.5, 0.5, 0.3),
        ]
        return found if state else ()


def test_only_a_clear_loss_is_marked_in_the_review():
    states, tokens, analyst = [0, 1, 1, 1, 1, 1], ["take 1", "SK", "H7", "D8", "SA"], Opinion()
    assert analyst.parts(states) == 2
    found = analyst.study(states, tokens, 0) | analyst.study(states, tokens, 1)
    assert {at: (each["cost"], each["pick"]) for at, each in found.items()} == {
        "1": (0, "SK"),
        "2": (0.5, "SA"),
        "3": (0, "SA"),
        "4": (0, "SA"),
    }
    assert found["1"]["values"] == {"SA": 0, "SK": 0, "H7": -0.5, "D8": -0.5}
