"""Choosing among calls or cards by how each fares over many guesses at the hidden hands."""

from dataclasses import dataclass
from functools import cache
from math import sqrt
from random import Random

import numpy as np
from numpy.typing import NDArray

from games.callbreak.bots.hard import board, habits, worlds
from games.callbreak.bots.hard.board import Ints
from games.callbreak.bots.hard.worlds import Doubles
from games.callbreak.rules import REDEAL
from games.callbreak.scoring import EIGHT, EIGHT_SCORES, TENTHS
from games.callbreak.view import CallBreakView
from games.kit.tricks import left_of
from games.protocol import MatchScore, OutOfTime

BATCH = 200
BATCHES = 22
CONFIDENCE = 2.2
"""A choice is dropped once it trails the best by this many standard errors."""
SURPRISE = 3
"""Points that the next world might swing, which a few that happen to agree do not show."""
SLACK = 0.02
"""Or once it cannot well be better by this many points."""
INSTINCT_WORLDS = 40
"""The expert habits' own opinion of a card counts as much as this many worlds."""
EDGE = 0.22
"""The search takes more tricks than the habits that it plays out with, so a call counts on this much more."""
POINTS_PER_APPEAL = 0.03


@dataclass(frozen=True)
class Prospect:
    token: str
    value: float
    """In points gained on the others, or what is as good for the chance of winning the game."""
    tricks: float
    made: float
    """The chance that this seat's call is made."""


class Leaning:
    """Moves the draws towards where the weights say that each card lies, so that fewer guesses are wasted."""

    def __init__(self, known: worlds.Known, room: worlds.Room) -> None:
        self.known, self.room, self.evidence = known, room, np.zeros((64, 4))

    def learn(self, effective: float) -> None:
        weighted, drawn = self.room.found / (self.room.found.sum(axis=2, keepdims=True) + 1e-300)
        self.evidence += effective * weighted
        wanted = self.evidence + 3 * drawn
        wanted /= wanted.sum(axis=1, keepdims=True) + 1e-300
        # Only part of the way, and never to nothing: one batch is thin evidence.
        self.room.odds[:] *= ((wanted + 0.07) / (drawn + 0.07)) ** 0.6
        self.room.found[:] = 0
        worlds.survey(self.known, self.room)


class Trials:
    """How the choices still in the running have ended, over all the worlds so far."""

    def __init__(self, view: CallBreakView, standing: MatchScore, choices: Ints, instinct: Doubles) -> None:
        assert view.seat is not None
        self.calling, self.seat, self.standing, self.eight = view.calling, view.seat, standing, view.eight
        self.choices, self.instinct, self.worth = choices, instinct, np.zeros(0)
        self.won, self.calls = np.zeros((2, 0, len(choices), 4), np.int64)

    def add(self, worth: Doubles, won: Ints, calls: Ints) -> None:
        self.worth = np.concatenate([self.worth, worth])
        self.won, self.calls = np.concatenate([self.won, won]), np.concatenate([self.calls, calls])

    def judge(self) -> tuple[Doubles, Doubles]:
        """Each choice's value, and the standard error of its distance from the best."""
        share, gains = self.worth / self.worth.sum(), self._gains(self.won)
        if self.calling:
            one_more = self.won + (np.arange(4) == self.seat)
            gains += EDGE * (self._gains(one_more) - gains)
        means, thinness = share @ gains, share @ share
        trust = 1 / (1 + INSTINCT_WORLDS * thinness)
        felt = self.instinct - self.instinct.max() + means[self.instinct.argmax()]
        values, spread = trust * means + (1 - trust) * felt, gains - means
        errors = np.sqrt((share * share) @ np.square(spread - spread[:, values.argmax(), None]))
        return values, errors + SURPRISE * thinness

    def _gains(self, won: Ints) -> Doubles:
        made = self.calls + (won - self.calls) / TENTHS
        if self.eight:
            made[self.calls == EIGHT] = EIGHT_SCORES
        scores = np.where(won >= self.calls, made, -self.calls)
        return _gains(scores, self.seat, self.standing, self.standing.deals_left)

    def retire(self, leaving: NDArray[np.bool_], values: Doubles) -> list[Prospect]:
        """Take these choices out of the running, and describe them, the worst first."""
        share, gone = self.worth / self.worth.sum(), []
        for place in np.flatnonzero(leaving)[np.argsort(values[leaving], kind="stable")]:
            token = str(self.choices[place]) if self.calling else board.CARDS[self.choices[place]]
            won, calls = self.won[:, place, self.seat], self.calls[:, place, self.seat]
            gone.append(
                Prospect(token, float(values[place]), float(share @ won), float(share @ (won >= calls)))
            )
        self.choices, self.instinct = self.choices[~leaving], self.instinct[~leaving]
        self.won, self.calls = self.won[:, ~leaving], self.calls[:, ~leaving]
        return gone


def prospects(
    view: CallBreakView,
    seed: int,
    standing: MatchScore,
    out_of_time: OutOfTime,
    *,
    thorough: bool = False,
    also: str = "",
) -> list[Prospect]:
    """Best first. Of equal cards only the lowest is given. If `thorough`, none is dropped early.

    Only calls near the hand's worth are tried, and `also`, if that is a call. A redeal scores as a tie.
    """
    model, known, room, desk = beliefs(), knowledge(view), worlds.new_room(), habits.new_desk()
    worlds.survey(known, room)
    listed, tricks = worlds.first_thoughts(known, room, model, desk)
    if view.calling:
        highest = max(1, int(tricks)) + (4 if standing.deals_left < 2 else 2)
        near = range(max(1, min(view.highest_call, int(tricks)) - 1), min(view.highest_call, highest) + 1)
        choices = np.array(sorted({*near, int(also) if also.isdigit() else near[0]}))
        trials = Trials(view, standing, choices, np.zeros(len(choices)))
    else:
        instinct = POINTS_PER_APPEAL * desk.appeal[:listed].astype(float)
        trials = Trials(view, standing, desk.cards[:listed].copy(), instinct)

    rng, leaning, retired = Random(seed), Leaning(known, room), list[Prospect]()
    for batch in range(1, BATCHES + 1):
        worth, (won, calls) = np.zeros(BATCH), np.zeros((2, BATCH, len(trials.choices), 4), np.int64)
        kept = worlds.explore(
            known, trials.choices, rng.getrandbits(32), room, model, desk, worth, won, calls
        )
        worth = worth[:kept] / worth[:kept].sum()
        # Batches are drawn differently, so each counts as the number of even draws that it is worth.
        effective = 1 / (worth @ worth)
        trials.add(worth * effective, won[:kept], calls[:kept])
        values, errors = trials.judge()
        leaving = (values.max() - values >= CONFIDENCE * errors - SLACK) & (not thorough)
        leaving[values.argmax()] = False
        if batch == BATCHES or out_of_time() or leaving.sum() == len(leaving) - 1:
            break
        retired += trials.retire(leaving, values)
        leaning.learn(effective)
    found = (retired + trials.retire(np.ones_like(leaving), values))[::-1]
    if view.may_redeal:
        fresh = Prospect(
            REDEAL, float(_gains(np.zeros(4), trials.seat, standing, standing.deals_left + 1)), 0, 0
        )
        found.insert(sum(each.value > fresh.value for each in found), fresh)
    return found


@cache
def beliefs() -> worlds.Model:
    return worlds.Model(
        *habits.load(),
        call_spreads=np.array([0.5, 0.2, 0.45, 0.2]),
        shares=np.array([0.16, 0.28, 0.28, 0.28]),
    )


def knowledge(view: CallBreakView) -> worlds.Known:
    assert view.seat is not None
    calls = np.array([call or 0 for call in view.calls], np.int64)
    cards = np.array([board.BITS[play.card] for trick in view.all_tricks for play in trick.plays], np.int64)
    leader, hand = left_of(view.dealer), board.mask(view.hand)
    return worlds.Known(view.seat, leader, hand, calls, cards, view.highest_call, view.redeal)


def _gains(scores: Doubles, seat: int, standing: MatchScore, rounds_after: int) -> Doubles:
    """The chance of winning the game after these scores, scaled to match the margin early in a long one."""
    margin: Doubles = (4 * scores[..., seat] - scores.sum(axis=-1)) / 3
    if standing.deals_left > 100:
        return margin
    totals = (scores + np.array(standing.totals) / TENTHS) / _blur(rounds_after)
    odds = np.exp(totals - totals.max(axis=-1, keepdims=True))
    winning: Doubles = odds[..., seat] / odds.sum(axis=-1)
    # Points still count a little, or a game that is lost or safe would be played at random.
    return 0.9 * max(_blur(standing.deals_left), 1.7) * 16 / 3 * winning + 0.1 * margin


def _blur(rounds: int) -> float:
    """What so many rounds may do to a lead."""
    return max(0.02, 1.7 * sqrt(rounds))
