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
DEALS_A_BATCH = 30
TURNS_AHEAD = 8
HABIT = 0.05
"""In cards: how much better than a regular's move another must look, since the samples are noisy."""
TO_DRAW, TO_SPEND_AN_ACE = 0.4, 0.15
"""Likewise, and further, for those two moves."""


@dataclass(frozen=True)
class Verdict:
    token: str
    memory: Memory


def judge(view: LastCardView, rng: Random, out_of_time: OutOfTime) -> Verdict:
    memory, habit, moves = recall(view), normal.choose(view), _moves(view)
    if len(moves) < 2 or len(view.hand) == 1:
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
    leanings = {token: HABIT if token == habit else -_reluctance(token) for token in moves}
    return Verdict(max(moves, key=lambda token: leads[token] / deals + leanings[token]), memory)


def _reluctance(token: str) -> float:
    return TO_DRAW if token == "draw" else TO_SPEND_AN_ACE * bool(Play.of(token).suit)


def _moves(view: LastCardView) -> dict[str, tuple[int, int]]:
    """Each token worth trying, with its card and the suit named. A draw is worth it only to save a power."""
    plays = [play for play in view.plays if not play.suit or _worth_naming(play, view)]
    moves = {play.token: (BIT[play.card], SUIT.get(play.suit, 0)) for play in plays}
    if not view.debt and all(play.card[1] in (ACE, *DEBTS[view.fives]) for play in plays):
        moves["draw"] = (0, 0)
    return moves


def _worth_naming(play: Play, view: LastCardView) -> bool:
    """Aces are alike. A suit that it does not hold is worth naming only to stop someone going out."""
    aces = [card for card in view.hand if card[1] == ACE]
    held = {card[0] for card in view.hand if card not in aces}
    return play.card == aces[0] and (play.suit in held or not held or 1 in view.cards_left)
