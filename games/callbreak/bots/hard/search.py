"""Choosing among calls or cards by how each fares over many guesses at the hidden hands."""

from dataclasses import dataclass
from functools import cache
from random import Random

import numpy as np

from games.callbreak.bots.hard import board, habits, worlds
from games.callbreak.bots.hard.board import Ints
from games.callbreak.bots.hard.worlds import Doubles
from games.callbreak.scoring import TENTHS
from games.callbreak.view import CallBreakView
from games.protocol import OutOfTime, Standing
from games.tricks import TRICKS, left_of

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
DOUBT, FLOOR, LEAN = 3, 0.07, 0.6
EDGE = 0.22
"""The search takes more tricks than the habits that it plays out with, so a call counts on this much more."""
POINTS_PER_APPEAL = 0.03


@dataclass(frozen=True)
class Prospect:
    token: str
    value: float
    """In points gained on the others, or what is as good for the chance of winning the game."""
    tricks: float
    made: tuple[float, ...]
    """Per seat, the chance that the call is made."""


class Leaning:
    """Moves the draws towards where the weights say that each card lies, so that fewer guesses are wasted."""

    def __init__(self, known: worlds.Known, room: worlds.Room) -> None:
        self.known, self.room, self.evidence = known, room, np.zeros((64, 4))

    def learn(self, effective: float) -> None:
        weighted, drawn = self.room.found / (self.room.found.sum(axis=2, keepdims=True) + 1e-300)
        self.evidence += effective * weighted
        wanted = self.evidence + DOUBT * drawn
        wanted /= wanted.sum(axis=1, keepdims=True) + 1e-300
        self.room.odds[:] *= ((wanted + FLOOR) / (drawn + FLOOR)) ** LEAN
        self.room.found[:] = 0
        worlds.survey(self.known, self.room)


def prospects(
    view: CallBreakView,
    seed: int,
    standing: Standing,
    out_of_time: OutOfTime,
    *,
    thorough: bool = False,
    also: str = "",
) -> list[Prospect]:
    """Best first. Of equal cards only the lowest is given. If `thorough`, none is dropped early.

    Only calls near the hand's worth are tried, and `also`, if that is a call.
    """
    assert view.seat is not None
    model = beliefs()
    known, room, desk = knowledge(view), worlds.new_room(), habits.new_desk()
    worlds.survey(known, room)
    listed, tricks = worlds.first_thoughts(known, room, model, desk)
    if view.calling:
        spread = 5 if standing.deals_left < 2 else 3
        choices = np.arange(max(1, int(tricks) - 1), min(TRICKS + 1, max(1, int(tricks)) + spread))
        choices = np.union1d(choices, [int(also)]) if also else choices
        instinct = np.zeros(len(choices))
    else:
        choices, instinct = desk.cards[:listed].copy(), POINTS_PER_APPEAL * desk.appeal[:listed].astype(float)

    rng, found, dropped = Random(seed), list[tuple[Doubles, Ints, Ints]](), list[Prospect]()
    leaning = Leaning(known, room)
    for batch in range(1, BATCHES + 1):
        worth, (won, calls) = np.zeros(BATCH), np.zeros((2, BATCH, len(choices), 4), np.int64)
        kept = worlds.explore(known, choices, rng.getrandbits(32), room, model, desk, worth, won, calls)
        worth = worth[:kept] / worth[:kept].sum()
        # Batches are drawn differently, so each counts as the number of even draws that it is worth.
        effective = 1 / (worth @ worth)
        found.append((worth * effective, won[:kept], calls[:kept]))
        leaning.learn(effective)
        worth, won, calls = (np.concatenate(column) for column in zip(*found, strict=True))
        share, gains = worth / worth.sum(), _gains(won, calls, view.seat, standing)
        if view.calling:
            gains += EDGE * (_gains(won + (np.arange(4) == view.seat), calls, view.seat, standing) - gains)
        means = share @ gains
        trust = 1 / (1 + INSTINCT_WORLDS * (share @ share))
        judged = trust * means + (1 - trust) * (instinct - instinct.max() + means[instinct.argmax()])
        best = judged.argmax()
        errors = np.sqrt((share * share) @ np.square(gains - means - (gains - means)[:, best, None]))
        errors += SURPRISE * (share @ share)
        last = batch == BATCHES or out_of_time()
        staying = (judged[best] - judged < CONFIDENCE * errors - SLACK) | thorough
        staying[best] = True
        if last or staying.sum() == 1:
            staying[:] = False
        for place in np.flatnonzero(~staying)[np.argsort(judged[~staying], kind="stable")]:
            token = str(choices[place]) if view.calling else board.CARDS[choices[place]]
            made = share @ (won[:, place] >= calls[:, place])
            dropped.append(
                Prospect(
                    token, float(judged[place]), float(share @ won[:, place, view.seat]), tuple(made.tolist())
                )
            )
        if not staying.any():
            break
        choices, instinct, found = (
            choices[staying],
            instinct[staying],
            [(worth, won[:, staying], calls[:, staying])],
        )
    return dropped[::-1]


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
    return worlds.Known(view.seat, left_of(view.dealer), board.mask(view.hand), calls, cards)


def _gains(won: Ints, calls: Ints, seat: int, standing: Standing) -> Doubles:
    """The chance of winning the game from each ending, scaled so that early in a long one it is the margin."""
    scores = np.where(won >= calls, calls + (won - calls) / TENTHS, -calls)
    margin: Doubles = (4 * scores[..., seat] - scores.sum(axis=-1)) / 3
    if standing.deals_left > 100:
        return margin
    # What the rounds still to come may do to a lead.
    blur = max(0.02, 1.7 * standing.deals_left**0.5)
    totals = (scores + np.array(standing.totals) / TENTHS) / blur
    odds = np.exp(totals - totals.max(axis=-1, keepdims=True))
    winning: Doubles = odds[..., seat] / odds.sum(axis=-1)
    # Points still count a little, or a game that is lost or safe would be played at random.
    return 0.9 * max(blur, 1.7) * 16 / 3 * winning + 0.1 * margin
