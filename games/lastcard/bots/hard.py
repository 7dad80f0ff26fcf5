"""Tries each move in many deals that fit what it has seen."""

from dataclasses import dataclass
from random import Random

from games.lastcard.bots import normal
from games.lastcard.bots.lookahead import Table, lead_after
from games.lastcard.bots.masks import BIT, SUIT, mask
from games.lastcard.bots.memory import Memory, imagine, recall
from games.lastcard.powers import ACE, DEBTS
from games.lastcard.rules import Play
from games.lastcard.view import LastCardView
from games.protocol import OutOfTime

BATCHES = 4
DEALS_A_BATCH = 20
TURNS_AHEAD = 8
HABIT = 0.05
"""In cards: how much better than a regular's move another must look, since the samples are noisy."""
RELUCTANCE = 0.4
"""Likewise, for a draw when a card could be played."""


@dataclass(frozen=True)
class Verdict:
    token: str
    memory: Memory


def judge(view: LastCardView, rng: Random, out_of_time: OutOfTime) -> Verdict:
    memory, habit, moves = recall(view), normal.choose(view), _moves(view)
    if len(moves) == 1 or len(view.hand) == 1:
        return Verdict(habit, memory)
    seat, hand = view.turn[0], mask(view.hand)
    table = Table(seat, view.step, view.debt, BIT[view.top], SUIT[view.suit], normal.attacks(view.fives))
    leads, deals = dict.fromkeys(moves, 0.0), 0
    for _batch in range(BATCHES):
        for _deal in range(DEALS_A_BATCH):
            hands, stock = imagine(memory, len(view.cards_left), rng)
            hands[seat] = hand
            for token, (card, named) in moves.items():
                leads[token] += lead_after(table, hands[:], stock[:], card, named, TURNS_AHEAD)
        deals += DEALS_A_BATCH
        if out_of_time():
            break
    leaning = {"draw": -RELUCTANCE, habit: HABIT}
    return Verdict(max(moves, key=lambda token: leads[token] / deals + leaning.get(token, 0)), memory)


def _moves(view: LastCardView) -> dict[str, tuple[int, int]]:
    """Each token worth trying, with its card and the suit named. A draw is worth it only to save a power."""
    spare_aces = [card for card in view.hand if card[1] == ACE][:-1]
    plays = [play for play in view.plays if play.card not in spare_aces]
    moves = {play.token: (BIT[play.card], SUIT.get(play.suit, 0)) for play in plays}
    if (not view.debt and all(_is_power(play, view) for play in plays)) or not moves:
        moves["draw"] = (0, 0)
    return moves


def _is_power(play: Play, view: LastCardView) -> bool:
    return play.card[1] in (ACE, *DEBTS[view.fives])
