"""Double-dummy analysis: first the makeable contracts and par, then a part for each trick."""

from collections.abc import Sequence
from typing import Any

from games.analysis import SUMMARY, Analyst
from games.bridge import solver
from games.bridge.auction import STRAIN_SIGNS
from games.bridge.par import par
from games.bridge.play import Deal


class DoubleDummy(Analyst[Deal]):
    version = 1

    def parts(self, states: Sequence[Deal]) -> int:
        return 1 + max((len(deal.tricks) + 1 for deal in states if deal.phase == "play"), default=0)

    def study(self, states: Sequence[Deal], tokens: Sequence[str], part: int) -> dict[str, Any]:
        if part == 0:
            return {SUMMARY: _summary(states[0])}
        return {
            str(position): _verdict(deal, token)
            for position, (deal, token) in enumerate(zip(states, (*tokens, ""), strict=True))
            if deal.phase == "play" and len(deal.tricks) == part - 1
        }


def _summary(deal: Deal) -> dict[str, Any]:
    makeable = solver.makeable(deal.dealt)
    best = par(makeable, deal.dealer, deal.scoring, deal.vulnerable)
    declarers: dict[tuple[str, int], list[int]] = {}
    for contract, taken in best.contracts:
        declarers.setdefault((contract.label, taken - contract.target), []).append(contract.declarer)
    return {
        "strains": [STRAIN_SIGNS[strain] for strain in makeable],
        "makeable": [[seat, [tricks[seat] for tricks in makeable.values()]] for seat in (0, 2, 1, 3)],
        "par": best.score,
        "contracts": [[label, over, seats] for (label, over), seats in declarers.items()],
    }


def _verdict(deal: Deal, token: str) -> dict[str, Any]:
    """A card's value is the tricks that its side ends the deal with."""
    assert deal.contract and deal.trick
    seat = deal.trick.next_seat
    won = deal.won[seat] + deal.won[seat ^ 2]
    solved = solver.solve(deal.hands, deal.contract.trump, deal.trick)
    values = {card: won + solved[card] for card in deal.hands[seat] if card in solved}
    return {"values": values, "cost": max(values.values()) - values[token] if token in values else 0}
