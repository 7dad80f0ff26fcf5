"""Double-dummy analysis: first the makeable contracts, par and the calls, then a part for each trick."""

from collections.abc import Sequence
from typing import Any

from games.analysis import SUMMARY, Analyst
from games.bridge import scoring, solver
from games.bridge.auction import STRAIN_SIGNS, partner_of
from games.bridge.bidding import system
from games.bridge.bots import player, reasons, technique
from games.bridge.par import par
from games.bridge.play import Deal, legal
from games.bridge.view import view_of
from games.kit.cards import RANK
from games.kit.tricks import TRICKS
from games.text import Text, joined, phrase


class DoubleDummy(Analyst[Deal]):
    version = 2

    def parts(self, states: Sequence[Deal]) -> int:
        return 1 + max((len(deal.tricks) + 1 for deal in states if deal.phase == "play"), default=0)

    def study(self, states: Sequence[Deal], tokens: Sequence[str], part: int) -> dict[str, Any]:
        if part == 0:
            calls = (pair for pair in enumerate(states[:-1]) if pair[1].phase == "auction")
            return {SUMMARY: _summary(states[0])} | {str(at): _second_opinion(deal) for at, deal in calls}
        return {
            str(position): _verdict(deal, token)
            for position, (deal, token) in enumerate(zip(states, (*tokens, ""), strict=True))
            if deal.phase == "play" and len(deal.tricks) == part - 1
        }

    def remark(self, state: Deal, token: str) -> Text | None:
        seat = min(legal(state))
        if state.phase != "auction":
            return technique.name_of(view_of(state, seat), token) if token in RANK else None
        meaning = system.meaning_of(state.calls, seat, token)
        if meaning.promise.allows(state.hands[seat]):
            return reasons.for_call(meaning)
        return joined((reasons.for_call(meaning), phrase("The hand does not fit that.")), ". ")


def _second_opinion(deal: Deal) -> dict[str, Any]:
    """A call has no worth of its own, so one that differs from the computer's is given no cost."""
    [seat] = legal(deal)
    return {"values": {}, "cost": 0, "pick": player.choose_call(view_of(deal, seat), "hard")}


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
    best = max(values.values())
    taken = values.get(token, best)
    return {
        "values": values,
        "cost": best - taken,
        "points": _worth(deal, seat, best) - _worth(deal, seat, taken),
    }


def _worth(deal: Deal, seat: int, tricks: int) -> int:
    """What this seat's side scores with so many tricks."""
    assert deal.contract
    declaring = deal.contract.declarer in (seat, partner_of(seat))
    scores = scoring.scores(
        deal.contract, tricks if declaring else TRICKS - tricks, deal.scoring, deal.vulnerable
    )
    return scores[seat] - scores[seat ^ 1]
