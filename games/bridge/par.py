"""Par: where the auction ends when both pairs see all the cards, and every contract that fails is doubled."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache

from games.bridge import scoring
from games.bridge.auction import BIDS, Contract


@dataclass(frozen=True)
class Par:
    score: int
    """North–South's, so negative when East–West score."""
    contracts: tuple[tuple[Contract, int], ...]
    """Each that gives the score, at the lowest level for its strain and declarer, and the tricks taken."""


def par(makeable: Mapping[str, Sequence[int]], dealer: int, method: str, vulnerable: str) -> Par:
    def played(bid: str, declarer: int) -> tuple[int, Contract, int]:
        contract, taken = Contract(int(bid[0]), bid[1], 0, declarer), makeable[bid[1]][declarer]
        contract = replace(contract, doubles=int(taken < contract.target))
        scores = scoring.scores(contract, taken, method, vulnerable)
        return scores[declarer] - scores[declarer ^ 1], contract, taken

    @cache
    def if_passed(bid: int, side: int) -> int:
        return max(played(BIDS[bid], seat)[0] for seat in (side, side + 2))

    @cache
    def best_from(lowest: int, side: int) -> float:
        """What `side` gets by its best bid from `lowest` up, when the others may go on."""
        if lowest == len(BIDS):
            return float("-inf")
        return max(
            min(if_passed(lowest, side), -best_from(lowest + 1, 1 - side)), best_from(lowest + 1, side)
        )

    first = dealer % 2
    value = int(max(best_from(0, first), -max(0, best_from(0, 1 - first))))
    contracts: dict[tuple[str, int], tuple[Contract, int]] = {}
    for place, bid in enumerate(BIDS):
        for declarer in range(4):
            score, contract, taken = played(bid, declarer)
            wanted = value if declarer % 2 == first else -value
            outbids = (if_passed(higher, 1 - declarer % 2) for higher in range(place + 1, len(BIDS)))
            if score == wanted and all(theirs <= -score for theirs in outbids):
                contracts.setdefault((bid[1], declarer), (contract, taken))
    return Par(-value if first else value, tuple(contracts.values()))
