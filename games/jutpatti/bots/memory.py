"""What a seat can work out about the hidden cards from the picks and throws that it has seen."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cache
from math import comb

from games.jutpatti.view import JutpattiView
from games.kit.cards import PACK, RANKS

ByRank = dict[str, float]

MOST_WANTED = 5
JOKER_CHANCE = 0.08
PARTNER_CHANCE = 0.062
"""That a card, of which nothing is known, pairs one particular odd card."""
SPURNED = 0.05
"""How likely a player still is to have an odd card of a rank that they have just thrown or left."""
REOPENED = 0.2
"""How much of that doubt goes with each card that they draw unseen."""
USUAL_JOKERS = 0.7


def odd_cards(wanted: int) -> float:
    """How many a player usually holds who is so many pairs from winning."""
    return 2 * wanted - 1 + USUAL_JOKERS


def lucky_draw(wanted: int) -> float:
    return JOKER_CHANCE + PARTNER_CHANCE * odd_cards(wanted)


@cache
def wanted_at_the_deal(size: int) -> tuple[float, ...]:
    """The chance of being 1, 2, … pairs from winning, counted over every hand of this size."""
    ways = {(0, 0): 1}
    for _rank in range(len(RANKS) - 1):
        before, ways = ways, {}
        for (cards, odd), count in before.items():
            for more in range(min(4, size - cards) + 1):
                key = cards + more, odd + more % 2
                ways[key] = ways.get(key, 0) + count * comb(4, more)
    chances = [0.0] * MOST_WANTED
    for (cards, odd), count in ways.items():
        jokers = size - cards
        chances[max(0, (odd - jokers - 1) // 2)] += count * comb(4, jokers) / comb(len(PACK), size)
    return tuple(chances)


@dataclass
class Rival:
    """Another player's hand."""

    wanted: list[float]
    """The chance that they are 1, 2, … pairs from winning."""
    taken: set[str] = field(default_factory=set)
    """In plain sight, and not thrown since."""
    fit: ByRank = field(default_factory=lambda: dict.fromkeys(RANKS, 1.0))
    """How well an odd card of each rank fits their play."""

    @property
    def odd_count(self) -> float:
        return sum(chance * odd_cards(wanted) for wanted, chance in enumerate(self.wanted, 1))

    def took(self, card: str) -> None:
        self.taken.add(card)
        self.fit[card[1]] = SPURNED
        # The more odd cards a hand has, the likelier a discard is to suit it.
        suited = [chance * odd_cards(wanted) + 1e-6 for wanted, chance in enumerate(self.wanted, 1)]
        self._did_not_win([*suited[1:], 0.0])

    def drew(self, left: str | None) -> None:
        """`left` is the discard that they did not want."""
        if left:
            self.fit[left[1]] = SPURNED
        self.fit = {rank: fit + (1 - fit) * REOPENED for rank, fit in self.fit.items()}
        stays, gains = [], []
        for wanted, chance in enumerate(self.wanted, 1):
            spurned = chance * (1 - PARTNER_CHANCE * odd_cards(wanted) * bool(left))
            gains.append(spurned * lucky_draw(wanted))
            stays.append(spurned - gains[-1])
        self._did_not_win([stay + gain for stay, gain in zip(stays, [*gains[1:], 0.0], strict=True)])

    def threw(self, card: str) -> None:
        self.taken.discard(card)
        self.fit[card[1]] = SPURNED

    def _did_not_win(self, weights: list[float]) -> None:
        whole = sum(weights)
        self.wanted = [weight / whole for weight in weights]


@dataclass(frozen=True)
class Memory:
    rivals: dict[int, Rival]
    """By seat, starting with the next to play."""
    unseen: dict[str, int]
    """Cards of each rank that are in the stock, or hidden in other hands."""
    odd: dict[int, ByRank]
    """By seat, the chance that it has an odd card of each rank."""
    stock: ByRank
    """The chance of each rank on top of the stock."""
    next_stock: ByRank
    """Likewise, once the discards have been shuffled."""


def recall(view: JutpattiView) -> Memory:
    """For the seat that is to throw."""
    seats, size = len(view.cards_left), min(view.cards_left)
    rivals = {(view.turn[0] + step) % seats: Rival([*wanted_at_the_deal(size)]) for step in range(1, seats)}
    discards, shuffled = list[str](), set(PACK)
    for event in view.events:
        rival = None if event.seat is None else rivals.get(event.seat)
        if event.kind == "reshuffle":
            shuffled, discards = set(discards[:-1]), discards[-1:]
        elif event.kind == "throw":
            discards += event.cards
            if rival:
                rival.threw(discards[-1])
        elif event.kind == "take":
            card = discards.pop()
            if rival:
                rival.took(card)
        elif rival:
            rival.drew(discards[-1] if discards else None)
    placed = {view.turned, *view.hand, *discards}.union(*(rival.taken for rival in rivals.values()))
    unseen, drawable = dict.fromkeys(RANKS, 0), dict.fromkeys(RANKS, 0)
    for card in PACK:
        if card not in placed:
            unseen[card[1]] += 1
            drawable[card[1]] += card in shuffled
    # Nobody takes a card but to go with one that they hold.
    loose = dict(unseen)
    for rank in (card[1] for rival in rivals.values() for card in rival.taken if card[1] != view.joker):
        loose[rank] = max(0, loose[rank] - 1)
    return _estimate(view, rivals, unseen, loose, drawable, discards)


def _estimate(
    view: JutpattiView,
    rivals: dict[int, Rival],
    unseen: dict[str, int],
    loose: dict[str, int],
    drawable: dict[str, int],
    discards: list[str],
) -> Memory:
    """Shares the `loose` cards between the stock, where only the `drawable` can be, and the other hands."""
    drawable = {rank: min(count, loose[rank]) for rank, count in drawable.items()}
    undrawn = min(1.0, view.stock_size / max(1, sum(drawable.values())))
    in_hands = {rank: count - drawable[rank] * undrawn + 0.01 * count for rank, count in loose.items()}
    in_hands[view.joker] = 0
    odd = {}
    for seat, rival in rivals.items():
        shares = _shares({rank: in_hands[rank] * fit for rank, fit in rival.fit.items()})
        count = rival.odd_count
        odd[seat] = {rank: min(0.9, share * count) for rank, share in shares.items()}
    # A rank that the others have shown they do not hold is the likelier to be in the stock.
    held = {rank: sum(rival.fit[rank] for rival in rivals.values()) / len(rivals) for rank in RANKS}
    stock = {rank: drawable[rank] / (undrawn + (1 - undrawn) * (0.5 + 0.5 * held[rank])) for rank in RANKS}
    stock = _shares(stock)
    returning = {rank: chance * view.stock_size for rank, chance in stock.items()}
    for card in discards:
        returning[card[1]] += 1
    return Memory(rivals, unseen, odd, stock, _shares(returning))


def _shares(weights: Mapping[str, float]) -> ByRank:
    whole = sum(weights.values()) or 1
    return {rank: weight / whole for rank, weight in weights.items()}
