"""Seeded random hands, played move for move here and in the PokerKit library.

    python -m tests.games.poker.against_pokerkit 5000

They must agree on whose turn it is, the price of a call, the least and most raise, every stack, the pots and
the scores. Three differences are known, and each is allowed only in exactly its own form.
"""

import sys
from collections import Counter
from dataclasses import replace
from itertools import groupby
from random import Random

from pokerkit import Automation, NoLimitTexasHoldem

from games.kit.chips import shares
from games.poker.course import BLINDS
from games.poker.pots import unmatched
from tests.games.poker.positions import GAME

BY_HAND = (Automation.HOLE_DEALING, Automation.BOARD_DEALING, Automation.CARD_BURNING)
AUTOMATIONS = tuple(each for each in Automation if each not in BY_HAND)


def random_setup(rng):
    """Many stacks are short, so that all-ins and side pots are common. Some seats are out."""
    seats, blinds = rng.randint(2, 6), rng.choice(BLINDS)
    setup = GAME.deal(1, {"seats": seats}, None, rng)
    chips = [rng.randint(1, blinds[1] * rng.choice((2, 6, 6, 20, 60, 60))) for _ in range(seats)]
    others = [seat for seat in range(seats) if seat != setup.dealer]
    for seat in rng.sample(others, rng.choice((0, 0, rng.randrange(seats - 1)))):
        chips[seat] = 0
    return replace(setup, extras={**setup.extras, "carried": {"chips": chips, "blinds": list(blinds)}})


def spelled(cards):
    return "".join(card[1] + card[0].lower() for card in cards)


class Hand:
    """One hand in both libraries. `met` counts what came up in it."""

    def __init__(self, setup, met):
        self.met, self.ours, self.board = met, GAME.start(setup), list(setup.extras["stock"][:5])
        chips, blinds = setup.extras["carried"]["chips"], setup.extras["carried"]["blinds"]
        around = [(setup.dealer + step) % len(chips) for step in range(1, len(chips) + 1)]
        self.seats = [seat for seat in around if chips[seat]]
        stacks = [chips[seat] for seat in self.seats]
        self.theirs = NoLimitTexasHoldem.create_state(
            AUTOMATIONS, True, 0, blinds, blinds[1], stacks, len(stacks)
        )
        for player, seat in enumerate(self.seats):
            self.theirs.deal_hole(spelled(setup.hands[seat]), player)
        self.first_raise_was_short = False
        self.ask_only_the_posted_blind()

    def ask_only_the_posted_blind(self):
        """The first difference. With that one number changed, the rest of the hand must agree."""
        betting = self.ours.betting
        if betting.turn is not None and max(betting.bets) < betting.bet:
            self.met["difference: a short big blind"] += 1
            self.ours = replace(self.ours, betting=replace(betting, bet=max(betting.bets)))

    def play(self, rng):
        while True:
            self.make_their_forced_check()
            self.deal_their_board()
            if self.ours.won:
                return self.compare_results()
            self.compare_turns()
            self.move(self.random_move(rng))

    def make_their_forced_check(self):
        """A last player with chips who owes nothing has no move here. There the only move is to check."""
        theirs = self.theirs
        if self.ours.won and theirs.actor_index is not None:
            assert theirs.checking_or_calling_amount == 0
            assert not theirs.can_fold() and not theirs.can_complete_bet_or_raise_to()
            theirs.check_or_call()
            self.met["checks that were the only move, and are automatic here"] += 1

    def deal_their_board(self):
        while self.theirs.can_burn_card():
            self.theirs.burn_card("??")
            count = 3 if len(self.board) == 5 else 1
            self.theirs.deal_board(spelled(self.board[:count]))
            del self.board[:count]
            self.first_raise_was_short = False

    def compare_turns(self):
        theirs, [seat] = self.theirs, GAME.legal(self.ours)
        view = GAME.view(self.ours, seat)
        assert self.seats[theirs.actor_index] == seat
        assert len(view.community) == len(theirs.board_cards)
        assert [view.chips[each] for each in self.seats] == theirs.stacks
        assert [view.bets[each] for each in self.seats] == theirs.bets
        assert view.to_call == theirs.checking_or_calling_amount
        assert ("fold" in view.legal) == theirs.can_fold()
        if not view.bet:
            pots = [(pot.amount, tuple(self.seats[at] for at in pot.player_indices)) for pot in theirs.pots]
            assert [(pot.amount, pot.seats) for pot in view.pots] == pots
        least = theirs.min_completion_betting_or_raising_to_amount
        if view.raises:
            assert view.raises.least == least
            assert view.raises.most == theirs.max_completion_betting_or_raising_to_amount
        elif least is not None:
            assert self.first_raise_was_short and not self.ours.betting.is_open_to(seat)
            self.met["difference: a short first raise reopens the betting"] += 1
        self.met["moves"] += 1

    def random_move(self, rng):
        view = GAME.view(self.ours, self.ours.betting.turn)
        if view.raises and rng.random() < 0.3:
            least, most = view.raises.least, view.raises.most
            totals = least, most, rng.randint(least, most), rng.randint(least, view.raises.pot)
            return f"raise {rng.choice(totals)}"
        return "fold" if view.to_call and rng.random() < 0.2 else view.legal[0]

    def move(self, token):
        betting, (verb, _, total) = self.ours.betting, token.partition(" ")
        if total:
            short = int(total) - betting.bet < betting.step
            unraised = not self.theirs.completion_betting_or_raising_count
            self.first_raise_was_short = short and (unraised or self.first_raise_was_short)
            self.met["short all-in raises"] += short
            self.theirs.complete_bet_or_raise_to(int(total))
        elif verb == "fold":
            self.theirs.fold()
        else:
            self.theirs.check_or_call()
        self.ours = GAME.apply(self.ours, betting.turn, token)

    def compare_results(self):
        assert not self.theirs.status
        scores, won = GAME.scores(self.ours), self.ours.won
        self.met["hands with side pots"] += len(won) > 1
        self.met["hands with a shared pot"] += any(pot.winners[1:] for pot in won)
        if [scores[seat] for seat in self.seats] != self.theirs.payoffs:
            merged = self.scores_with_merged_pots()
            assert [merged[seat] for seat in self.seats] == self.theirs.payoffs
            self.met["difference: an odd chip"] += 1

    def scores_with_merged_pots(self):
        """The third difference: PokerKit joins pots that have the same winners before it shares them."""
        betting = self.ours.betting
        parts = [
            shares(sum(pot.amount for pot in pots), winners, betting.button, len(betting.paid))
            for winners, pots in groupby(self.ours.won, lambda pot: pot.winners)
        ]
        return [
            sum(got) - paid for paid, *got in zip(betting.paid, unmatched(betting.paid), *parts, strict=True)
        ]


def compare(seeds):
    """Raises AssertionError at a difference that is not known. Gives a count of what came up."""
    met = Counter()
    for seed in seeds:
        rng = Random(seed)
        try:
            Hand(random_setup(rng), met).play(rng)
        except AssertionError as error:
            error.add_note(f"in the hand with seed {seed}")
            raise
        met["hands"] += 1
    return met


if __name__ == "__main__":
    for what, count in sorted(compare(range(int(sys.argv[1]))).items()):
        print(f"{count:8,} {what}")
