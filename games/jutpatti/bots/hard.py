"""Works out the chance of winning the race after each throw."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import prod
from random import Random

from games.jutpatti.bots.memory import PARTNER_CHANCE, ByRank, Memory, lucky_draw, odd_cards, recall
from games.jutpatti.pairs import Pairing, pairing
from games.jutpatti.view import JutpattiView
from games.kit.cards import without

TURNS_AHEAD = 8
DRAWS_A_TURN = 0.8
"""The other picks are from the discards."""
PASSED_ON = 0.5
"""The share of throws that are of the card just drawn."""
KEPT = 0.75
"""The share of an odd card's luck, good or bad, that lasts another turn, since it can be swapped."""


@dataclass(frozen=True)
class Plan:
    card: str
    wins: float
    """The chance of winning the deal after throwing it."""
    feeds: float
    """The chance that the next player can pair it."""


@dataclass(frozen=True)
class Verdict:
    plans: tuple[Plan, ...]
    """The best first."""
    memory: Memory


def judge(view: JutpattiView, rng: Random) -> Verdict:
    """For the seat that is to throw."""
    memory = recall(view)
    (following, rival), *others = memory.rivals.items()
    rest = [_still_playing(other.wanted, 1.0) for _seat, other in others]
    arrivals, usual = _arrivals(view, memory), PARTNER_CHANCE * rival.odd_count
    plans = []
    for card in view.held.odd:
        if f"throw {card}" in view.legal:
            feeds = memory.odd[following][card[1]]
            racing = map(prod, zip(_still_playing(rival.wanted, feeds / usual), *rest, strict=True))
            mine = _finishing(pairing(without(view.hand, card), view.joker), view.joker, arrivals)
            plans.append(Plan(card, sum(map(prod, zip(mine, racing, strict=True))), feeds))
    # Among equals, so that no rank is thrown more often than another.
    rng.shuffle(plans)
    return Verdict(tuple(sorted(plans, key=lambda plan: -round(plan.wins, 9))), memory)


def _arrivals(view: JutpattiView, memory: Memory) -> list[tuple[ByRank, ByRank]]:
    """For each coming turn, the chance of each rank on the discards, and on the stock."""
    before = list(memory.rivals)[-1]
    odd, count = memory.odd[before], memory.rivals[before].odd_count

    def chances(stock: ByRank) -> tuple[ByRank, ByRank]:
        offer = {
            rank: PASSED_ON * chance * (1 - odd[rank]) + (1 - PASSED_ON) * odd[rank] / count
            for rank, chance in stock.items()
        }
        return offer, stock

    now, later = chances(memory.stock), chances(memory.next_stock)
    pace = len(view.cards_left) * DRAWS_A_TURN
    return [now if turn * pace <= view.stock_size else later for turn in range(1, TURNS_AHEAD + 1)]


def _finishing(held: Pairing, joker: str, arrivals: Sequence[tuple[ByRank, ByRank]]) -> list[float]:
    """The chance that this hand is completed on each coming turn."""
    standing, finishing = [0.0] * (held.wanted - 1) + [1.0], []
    for turn, (offer, stock) in enumerate(arrivals):
        lasts, fresh = KEPT**turn, (1 - KEPT**turn) * PARTNER_CHANCE
        waits = sorted(
            ((offer[card[1]] * lasts + fresh, stock[card[1]] * lasts + fresh) for card in held.odd),
            key=sum,
            reverse=True,
        )
        chances = []
        for wanted in range(1, held.wanted + 1):
            # With each pair made, one odd card is paired and the worst is thrown.
            count = len(held.odd) - 2 * (held.wanted - wanted)
            among = waits[: (count + len(waits)) // 2]
            offered, drawn = (sum(each) * count / len(among) for each in zip(*among, strict=True))
            chances.append(1 - max(0, 1 - offered) * max(0, 1 - drawn - stock[joker]))
        finishing.append(_advance(standing, chances))
    return finishing


def _still_playing(wanted: Sequence[float], tempting: float) -> list[float]:
    """The chance that a rival has not won after each coming turn. `tempting` scales their first discard."""
    standing, playing = list(wanted), []
    for turn in range(TURNS_AHEAD):
        offered = PARTNER_CHANCE * (1 if turn else tempting)
        chances = [
            1 - max(0, 1 - offered * odd_cards(pairs)) * (1 - lucky_draw(pairs))
            for pairs in range(1, len(wanted) + 1)
        ]
        _advance(standing, chances)
        playing.append(sum(standing))
    return playing


def _advance(standing: list[float], chances: Sequence[float]) -> float:
    """Moves the odds of being 1, 2, … pairs away on by a turn, and gives the chance of winning in it."""
    gains = [share * chance for share, chance in zip(standing, chances, strict=True)]
    standing[:] = [
        share - gain + come for share, gain, come in zip(standing, gains, [*gains[1:], 0], strict=True)
    ]
    return gains[0]
