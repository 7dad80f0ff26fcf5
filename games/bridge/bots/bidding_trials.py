"""What a call scores on layouts, when everyone bids on by the system and the tricks are estimated."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, lru_cache

import numpy as np

from games.bridge import auction, scoring
from games.bridge.auction import BIDS, PASS, Call, Contract
from games.bridge.bidding import system
from games.bridge.bidding.promises import Valued
from games.bridge.bots import estimator
from games.bridge.bots.estimator import STRAINS, Floats, Ints
from games.bridge.imps import STEPS
from games.bridge.view import BridgeView
from games.kit.cards import PACK

ERRORS = np.array([-1.28, -0.52, 0, 0.52, 1.28])[:, None, None] * [0.7, 0.7, 0.7, 0.7, 1.0]
"""The estimator's, in tricks, at five even quantiles and for each strain."""
DOUBLED = {False: np.array([0, 0, 0.1, 0.3, 0.5]), True: np.array([0.03, 0.15, 0.45, 0.7, 0.8])}
"""The chance of a double that the system would not make, by tricks down, without competition and with it."""
_CARDS = np.array(PACK)


@dataclass(frozen=True)
class Outcome:
    """This side's score, by layout and the estimate's error: as the auction ended, and if it is doubled."""

    plain: Ints
    doubled: Ints
    chance: Floats


def imps(mine: Outcome, other: Outcome) -> Floats:
    """Expected, by layout."""
    swing = sum(
        odds * others * np.sign(score - against) * np.searchsorted(STEPS, abs(score - against), "right")
        for score, odds in ((mine.plain, 1 - mine.chance), (mine.doubled, mine.chance))
        for against, others in ((other.plain, 1 - other.chance), (other.doubled, other.chance))
    )
    same = (mine.plain == other.plain) & (mine.chance == other.chance)
    expected: Floats = np.where(same, 0, swing).mean(1)
    return expected


@cache
def _scores(method: str, vulnerable: str) -> Ints:
    """Declarer's, by side, bid, doubles and tricks."""

    def score(side: int, bid: str, doubles: int, taken: int) -> int:
        scores = scoring.scores(Contract(int(bid[0]), bid[1], doubles, side), taken, method, vulnerable)
        return scores[side] - scores[1 - side]

    return np.array(
        [
            [
                [[score(side, bid, doubles, taken) for taken in range(14)] for doubles in range(3)]
                for bid in BIDS
            ]
            for side in range(2)
        ]
    )


class Trials:
    """Layouts on which to try calls."""

    def __init__(self, view: BridgeView, owners: Ints) -> None:
        assert view.seat is not None
        self.view, self.seat, self.owners = view, view.seat, owners
        self._hands: dict[tuple[int, int], Valued] = {}
        self.turn = system.turn_after(view.calls)
        self._tricks: Ints | None = None

    def hand(self, layout: int, seat: int) -> Valued:
        if (layout, seat) not in self._hands:
            cards = tuple(_CARDS[self.owners[layout] == seat].tolist())
            self._hands[layout, seat] = Valued(cards, seat in self.view.vulnerable_seats)
        return self._hands[layout, seat]

    def likeliest(self, count: int, rng: np.random.Generator, *, everyone: bool) -> "Trials":
        """Those on which partner, or everyone, would have made the calls that were made."""
        calls, partner = self.view.calls, auction.partner_of(self.seat)
        meanings = system.meanings(calls)
        checks = [
            (system.turn_after(calls[:at]), call, 3 if meanings[at].by_rule else 1)
            for at, call in enumerate(calls)
            if call.seat == partner or (everyone and call.seat != self.seat and call.token != PASS)
        ]
        misfits, fitting = [], 0
        for layout, luck in enumerate(rng.exponential(size=len(self.owners))):
            misfit = sum(
                weight
                for turn, call, weight in checks
                if turn.decide(self.hand(layout, call.seat))[0] != call.token
            )
            misfits.append(max(0.0, misfit - luck))
            fitting += not misfits[-1]
            if fitting == count:
                break
        return Trials(self.view, self.owners[np.argsort(misfits, kind="stable")[:count]])

    @property
    def tricks(self) -> Ints:
        """By layout, error, declarer and strain."""
        if self._tricks is None:
            errors = ERRORS * np.array([1, -1, 1, -1])[:, None]
            self._tricks = (
                (estimator.tricks(self.owners)[:, None] + errors).round().clip(0, 13).astype(np.int64)
            )
        return self._tricks

    def if_final(self, calls: Sequence[str], usual: str) -> dict[str, float]:
        """What each would gain if it ended the auction. An ask for aces is worth a little over a slam."""
        everywhere = range(len(self.owners))
        baseline, *others = (
            self._outcome([(*self.turn.tokens, call)], everywhere) for call in (usual, *calls)
        )
        gains = {
            call: float(imps(outcome, baseline).mean()) for call, outcome in zip(calls, others, strict=True)
        }
        if "4N" in gains:
            gains["4N"] = max(
                (gain + 2 for call, gain in gains.items() if call[0] == "6"), default=gains["4N"]
            )
        return gains

    def bid_out(self, call: str, layouts: range) -> Outcome:
        return self._outcome([self._auction(call, layout) for layout in layouts], layouts)

    def _auction(self, call: str, layout: int) -> tuple[str, ...]:
        turn, seat = self.turn, self.seat
        while (*turn.tokens[-2:], call) != (PASS,) * 3:
            turn, seat = turn.then(call), (seat + 1) % 4
            call = turn.decide(self.hand(layout, seat))[0]
        return (*turn.tokens, call)

    def _outcome(self, auctions: Sequence[tuple[str, ...]], layouts: range) -> Outcome:
        """One auction for each layout, or one for them all."""
        endings = [_ending(tokens, self.view.dealer) for tokens in auctions]
        declarer, bid, strain, doubles, contested = np.array(endings).T[:, :, None]
        taken = self.tricks[np.array(layouts)[:, None], np.arange(len(ERRORS)), declarer, strain]
        scores, sign = (
            _scores(self.view.scoring, self.view.vulnerable),
            np.where(declarer % 2 == self.seat % 2, 1, -1),
        )
        down = (bid // 5 + 7 - taken).clip(0, 4)
        chance = (
            np.where(contested, DOUBLED[True][down], DOUBLED[False][down])
            * (doubles == 0)
            * np.minimum(1, bid / 17)
        )
        # This side's last word has been said, so only the others may yet double.
        chance = chance * (sign > 0)
        return Outcome(
            sign * scores[declarer % 2, bid, doubles, taken],
            sign * scores[declarer % 2, bid, 1, taken],
            chance,
        )


@lru_cache(maxsize=1024)
def _ending(tokens: tuple[str, ...], dealer: int) -> tuple[int, int, int, int, bool]:
    """The declarer, the places of the bid and its strain, the doubles, and whether both sides bid."""
    calls = tuple(Call((dealer + at) % 4, token) for at, token in enumerate(tokens))
    contract = auction.contract_of(calls)
    assert contract
    contested = any(call.token != PASS for call in calls if call.seat % 2 != contract.declarer % 2)
    bid = BIDS.index(f"{contract.level}{contract.strain}")
    return contract.declarer, bid, STRAINS.index(contract.strain), contract.doubles, contested
