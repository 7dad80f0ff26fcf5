"""An auction as the player about to call understands it."""

from dataclasses import dataclass, field
from functools import cached_property

from games.bridge.auction import PASS, STRAINS, Auction, Call, last_bid, legal_calls
from games.bridge.bidding.promises import Meaning, Promise
from games.kit.cards import SUITS

GAME_LEVEL = {"N": 3, "S": 4, "H": 4, "D": 5, "C": 5}


def is_game(bid: str) -> bool:
    return int(bid[0]) >= GAME_LEVEL[bid[1]]


@dataclass(frozen=True)
class AuctionPosition:
    """The dealer is seat 0."""

    calls: Auction = ()
    meanings: tuple[Meaning, ...] = ()
    assumed: tuple[Promise, ...] = (Promise(),) * 4
    _said: dict[tuple[int, ...], list[tuple[Call, Meaning]]] = field(default_factory=dict, compare=False)

    def then(self, token: str, meaning: Meaning) -> "AuctionPosition":
        assumed = list(self.assumed)
        assumed[self.seat] = meaning.assumed if meaning.anew else self.me.both(meaning.assumed)
        return AuctionPosition(
            (*self.calls, Call(self.seat, token)), (*self.meanings, meaning), tuple(assumed)
        )

    @cached_property
    def seat(self) -> int:
        return len(self.calls) % 4

    @cached_property
    def me(self) -> Promise:
        return self.assumed[self.seat]

    @cached_property
    def partner(self) -> Promise:
        return self.assumed[self.seat - 2]

    @property
    def partner_unlimited(self) -> bool:
        """If so, partner holds on average more than the least shown."""
        return self.partner.worth[1] - self.partner.worth[0] >= 6

    @cached_property
    def legal(self) -> tuple[str, ...]:
        return legal_calls(self.calls, self.seat)

    @cached_property
    def bid(self) -> Call | None:
        return last_bid(self.calls)

    @cached_property
    def ours(self) -> bool:
        """Whether this side made the last bid."""
        return self.bid is not None and self.bid.seat % 2 == self.seat % 2

    def cheapest(self, strain: str) -> int:
        """The lowest level at which the strain can be bid; 8 if there is none."""
        if self.bid is None:
            return 1
        return int(self.bid.token[0]) + (STRAINS.index(strain) <= STRAINS.index(self.bid.token[1]))

    def said(self, *after_me: int) -> list[tuple[Call, Meaning]]:
        """The calls, passes aside, of the players that many seats to the left."""
        if after_me not in self._said:
            self._said[after_me] = [
                (call, meaning)
                for call, meaning in zip(self.calls, self.meanings, strict=True)
                if (call.seat - self.seat) % 4 in after_me and call.token != PASS
            ]
        return self._said[after_me]

    def named(self, *after_me: int) -> list[str]:
        """The strains that those players have bid naturally, in order."""
        return [call.strain for call, meant in self.said(*after_me) if call.strain and not meant.artificial]

    @cached_property
    def our_strains(self) -> list[str]:
        return self.named(0, 2)

    @cached_property
    def partners_lengths(self) -> dict[str, int]:
        return {suit: self.partner.least(suit) for suit in SUITS}

    @cached_property
    def open_suits(self) -> tuple[str, ...]:
        """Those that this side may play in."""
        return tuple(
            s
            for s in SUITS
            if s not in self.their_suits or self.partner.least(s) >= 4 or self.me.least(s) >= 5
        )

    @cached_property
    def their_suits(self) -> frozenset[str]:
        left, right = self.assumed[self.seat - 3], self.assumed[self.seat - 1]
        implied = {suit for suit in SUITS if max(left.least(suit), right.least(suit)) >= 5}
        return frozenset({*self.named(1, 3), *implied} - {"N"})

    @cached_property
    def agreed(self) -> str | None:
        """A suit in which both partners have shown length, eight cards in all."""
        shown = ((suit, self.me.least(suit), self.partner.least(suit)) for suit in SUITS)
        return next((suit for suit, mine, other in shown if mine and other and mine + other >= 8), None)

    @cached_property
    def heard(self) -> Meaning | None:
        """Partner's latest call."""
        return self.meanings[-2] if len(self.calls) >= 2 else None

    @cached_property
    def game_forced(self) -> bool:
        return any(meaning.game_forcing for _, meaning in self.said(0, 2))

    @cached_property
    def forced(self) -> bool:
        """Whether a pass would drop a forcing call, or leave this side in an artificial bid."""
        if self.heard is None or self.bid is None or self.bid.token == "7N":
            return False
        last = self.calls[-1]
        if self.ours and last.token == PASS and self.meanings[self.calls.index(self.bid)].artificial:
            return True
        if last.token != PASS:
            return False
        undoubled = self.calls[-2] == self.bid
        return self.heard.forcing or (
            self.game_forced and undoubled and int(self.bid.token[0]) < 4 and not is_game(self.bid.token)
        )
