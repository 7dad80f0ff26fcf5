"""Choosing a call: find a fit, add up the pair's points, and stop at the level that they allow."""

from dataclasses import dataclass

from games.bridge.auction import DOUBLE, PASS, Call, last_bid, partner_of
from games.bridge.bots.meanings import GAME, GAME_LEVEL, INVITE, INVITE_LEVEL, SLAM, Promise, read
from games.bridge.view import BridgeView
from games.cards import RANK, SUITS, Hand, of_suit


def high_card_points(cards: Hand) -> int:
    return sum(max(0, RANK[card] - 10) for card in cards)


def choose_call(view: BridgeView) -> str:
    seat, promises = view.turn[0], read(view.calls)
    bidder = _Bidder(
        view=view,
        points=high_card_points(view.hand),
        length={suit: len(of_suit(view.hand, suit)) for suit in SUITS},
        me=promises[seat],
        partner=promises[partner_of(seat)],
        theirs=(promises[(seat + 1) % 4].named | promises[(seat + 3) % 4].named) - {"N"},
    )
    bid = last_bid(view.calls)
    if bid is None:
        call = bidder.opening()
    elif bidder.me.actions or bidder.partner.actions:
        call = bidder.continuation(bid)
    else:
        call = bidder.overcall(bid)
    return call if call and call in view.legal else PASS


@dataclass(frozen=True)
class _Bidder:
    view: BridgeView
    points: int
    length: dict[str, int]
    me: Promise
    partner: Promise
    theirs: set[str]
    """The suits that the opponents have bid."""

    @property
    def balanced(self) -> bool:
        return sorted(self.length.values())[:2] in ([3, 3], [2, 3], [2, 4])

    @property
    def guarded(self) -> bool:
        """Whether every suit of the opponents is stopped: A, Kx, Qxx or Jxxx."""
        return all(
            any(RANK[card] >= max(11, 15 - self.length[suit]) for card in of_suit(self.view.hand, suit))
            for suit in self.theirs
        )

    @property
    def longest(self) -> str:
        return max(
            (suit for suit in SUITS if suit not in self.theirs), key=self.length.__getitem__, default="S"
        )

    def cheapest(self, strain: str, up_to: int) -> str | None:
        bids = (f"{level}{strain}" for level in range(1, up_to + 1))
        return next((bid for bid in bids if bid in self.view.legal), None)

    def opening(self) -> str | None:
        suit, points, length = self.longest, self.points, self.length
        if points >= 22:
            return "2C"
        if self.balanced and (15 <= points <= 17 or points >= 20):
            return "1N" if points <= 17 else "2N"
        if points >= 12 or (points == 11 and length[suit] >= 6):
            if length[suit] >= 5:
                return f"1{suit}"
            return "1D" if length["D"] > length["C"] or length["D"] == 4 else "1C"
        good_suit = high_card_points(of_suit(self.view.hand, suit)) >= 5
        if (
            good_suit
            and len(self.view.calls) < 3
            and (length[suit] >= 7 or (length[suit] == 6 and suit != "C"))
        ):
            return f"{min(length[suit] - 4, 3)}{suit}"
        return None

    def overcall(self, bid: Call) -> str | None:
        suit, points = self.longest, self.points
        if self.balanced and self.guarded and 15 <= points <= 18 and (call := self.cheapest("N", 1)):
            return call
        if self.length[suit] >= 5 and high_card_points(of_suit(self.view.hand, suit)) >= 3:
            reach = (
                (points >= 8) + (points >= 11) + (points >= 14) + (points >= 14 and self.length[suit] >= 7)
            )
            if call := self.cheapest(suit, reach):
                return call
        shaped = all((count <= 2) == (suit in self.theirs) for suit, count in self.length.items())
        if bid.strain in self.theirs and int(bid.token[0]) <= 3 and points >= (12 if shaped else 19):
            return DOUBLE
        return None

    def fit(self, suits: str) -> str | None:
        """The best of these suits in which the pair is known to hold eight cards."""
        total = {
            suit: self.length[suit] + self.partner.lengths[suit] for suit in suits if suit not in self.theirs
        }
        return max((suit for suit in total if total[suit] >= 8), key=total.__getitem__, default=None)

    def strength(self, strain: str) -> int:
        """The pair's least points, with this hand's short suits counted when there are trumps."""
        shortness = sum(max(0, 2 - count) + (count <= 2) for count in self.length.values())
        extra = shortness if strain != "N" and self.length[strain] >= 3 else 0
        return self.points + min(extra, 3) + self.partner.low + self.partner.inviting

    def continuation(self, bid: Call) -> str | None:
        ours = bid.seat % 2 == self.view.turn[0] % 2
        level, strain = int(bid.token[0]), bid.token[1]
        major = self.fit("SH")
        if self.points + self.partner.low >= SLAM and level < 6 and self.partner.named:
            return f"6{major or self.fit('DC') or 'N'}"
        if ours and level >= GAME_LEVEL[strain]:
            return f"4{major}" if major and strain == "N" and not self.balanced else None
        forced = self.partner.forcing and self.view.calls[-1].token == PASS
        call = self.limit(major, bid, ours) if major else self.search(bid, ours)
        if call in self.view.legal:
            return call
        if forced:
            return self.forced_bid(major)
        # The opponents have bid on although this pair has most of the points.
        if not ours and level >= 4 and self.points + self.partner.low >= INVITE and self.points >= 10:
            return DOUBLE
        return None

    def search(self, bid: Call, ours: bool) -> str | None:
        """With no major fit yet: show a suit, or settle for no trump or a minor."""
        partner, strength = self.partner, self.strength("N")
        if "N" in partner.named and partner.actions == 1 and not self.me.actions:
            suit = self.longest
            if suit in "SH" and self.length[suit] >= 5 and not INVITE <= strength < GAME:
                return f"3{suit}" if strength >= GAME else self.cheapest(suit, 2)
        elif "N" not in partner.named and (call := self.new_suit()):
            return call
        minor = self.fit("DC")
        if self.guarded and strength >= INVITE and (strength >= GAME or not partner.inviting):
            return self.limit("N", bid, ours)
        if minor:
            return self.limit(minor, bid, ours)
        if self.length[self.longest] >= 6 and self.me.lengths[self.longest] < 6 and self.points >= 6:
            return self.limit(self.longest, bid, ours)
        if self.guarded and self.points >= 6 and partner.low >= 12 and (call := self.cheapest("N", 1)):
            return call
        # Go back to partner's first suit rather than play in a worse one.
        home = max(SUITS, key=lambda suit: (suit in partner.named, self.length[suit] + partner.lengths[suit]))
        return (
            self.cheapest(home, 2)
            if ours and home in partner.named and bid.strain not in (home, "N")
            else None
        )

    def new_suit(self) -> str | None:
        if self.points < 6 or self.me.actions > 1 or self.partner.inviting:
            return None
        unnamed = [suit for suit in "HSDC" if suit not in self.theirs | self.me.named | self.partner.named]
        least = 4 if self.partner.low >= 12 or self.me.low >= 12 else 5
        if self.partner.high <= 10 and self.points < 16 and not self.me.actions:
            return None
        for suit in sorted(unnamed, key=lambda suit: (suit not in "SH", -self.length[suit])):
            if self.length[suit] < least:
                continue
            if call := self.cheapest(suit, 1):
                return call
            worth_showing = self.length[suit] >= 5 or (not self.balanced if self.me.actions else suit in "DC")
            if worth_showing and self.points >= 10 and self.strength("N") < GAME + 4 * (not self.me.actions):
                return self.cheapest(suit, 2)
        return None

    def limit(self, strain: str, bid: Call, ours: bool) -> str | None:
        """Bid game, invite it, or make the cheapest bid that the fit makes safe."""
        strength = self.strength(strain)
        if strength >= GAME + 3 * (strain in "DC"):
            return f"{GAME_LEVEL[strain]}{strain}"
        hopeful = strength - self.partner.low + self.partner.high >= GAME
        if strength >= INVITE and hopeful and not self.partner.inviting:
            return f"{INVITE_LEVEL[strain]}{strain}"
        if strain == "N":
            return None
        trumps = self.length[strain] + self.partner.lengths[strain]
        if ours and bid.strain == strain:
            return self.cheapest(strain, 2) if self.points >= 6 and not self.me.actions else None
        if self.points < 6:
            return None
        return self.cheapest(strain, 3 if trumps >= 9 or strength >= INVITE else 2)

    def forced_bid(self, major: str | None) -> str | None:
        if major:
            return self.cheapest(major, 4)
        if self.partner.named and self.guarded and (call := self.cheapest("N", 1 if self.points < 12 else 2)):
            return call
        return self.cheapest(self.longest, 3) or self.cheapest("N", 3) or self.cheapest(self.longest, 4)
