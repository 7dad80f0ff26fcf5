"""What the calls so far have promised, in a natural system: five-card majors and a 15–17 no trump."""

from dataclasses import dataclass, field

from games.bridge.auction import DOUBLE, PASS, Auction, Call, last_bid, partner_of
from games.cards import SUITS
from games.tricks import SEATS

INVITE, GAME, SLAM = 23, 25, 33
"""The points that a pair needs between them."""
GAME_LEVEL = {"N": 3, "S": 4, "H": 4, "D": 5, "C": 5}
INVITE_LEVEL = {"N": 2, "S": 3, "H": 3, "D": 3, "C": 3}


@dataclass
class Promise:
    """What one player has shown: a range of points, and the least length of each suit."""

    low: int = 0
    high: int = 37
    lengths: dict[str, int] = field(default_factory=lambda: dict.fromkeys(SUITS, 0))
    named: set[str] = field(default_factory=set)
    actions: int = 0
    """Calls other than a pass."""
    forcing: bool = False
    """The latest call asks partner not to pass."""
    inviting: bool = False

    def points(self, low: int, high: int = 37) -> None:
        self.low = max(self.low, min(low, self.high))
        self.high = max(self.low, min(self.high, high))

    def suit(self, strain: str, length: int) -> None:
        """No trump promises `length` cards in every suit."""
        for suit in SUITS if strain == "N" else strain:
            self.lengths[suit] = max(self.lengths[suit], length)


def read(calls: Auction) -> tuple[Promise, ...]:
    """Per seat."""
    promises = tuple(Promise() for _ in SEATS)
    for at, call in enumerate(calls):
        me, partner, before = promises[call.seat], promises[partner_of(call.seat)], last_bid(calls[:at])
        me.forcing = me.inviting = False
        if call.token == PASS:
            if before is None:
                me.points(0, 11)
            elif not me.actions and partner.low == 12:
                me.points(0, 5 if before.seat == partner_of(call.seat) else 9)
            continue
        if before is None:
            _opening(me, call)
        elif not call.is_bid:
            if call.token == DOUBLE and before.strain != "N" and int(before.token[0]) <= 3:
                _takeout(me, partner, before)
        elif not me.actions and not partner.actions:
            _overcall(me, call)
        else:
            _continuation(me, partner, call, before)
        me.actions += 1
        if call.strain and (call.strain == "N" or me.lengths[call.strain]):
            me.named.add(call.strain)
    return promises


def _opening(me: Promise, call: Call) -> None:
    level, strain = int(call.token[0]), call.token[1]
    if strain == "N":
        me.points(*{1: (15, 17), 2: (20, 21)}.get(level, (25, 27)))
        me.suit(strain, 2)
    elif level == 1:
        me.points(12, 21)
        me.suit(strain, 5 if strain in "SH" else 3)
    elif call.token == "2C":
        me.points(22)
        me.forcing = True
    else:
        me.points(6, 10)
        me.suit(strain, min(level + 4, 7))


def _takeout(me: Promise, partner: Promise, doubled: Call) -> None:
    if partner.actions:
        me.points(8)
        return
    me.points(12)
    me.forcing = True
    for suit in SUITS.replace(doubled.token[1], ""):
        me.suit(suit, 3)


def _overcall(me: Promise, call: Call) -> None:
    if call.strain == "N":
        me.points(15, 18)
    else:
        me.points(8 if call.token[0] == "1" else 11, 18)
    me.suit(call.token[1], 2 if call.strain == "N" else 5)


def _continuation(me: Promise, partner: Promise, call: Call, before: Call) -> None:
    level, strain = int(call.token[0]), call.token[1]
    # A bid that the opponents have pushed up shows no extra strength.
    pushed = before.seat % 2 != call.seat % 2 and level > 2
    forced_reply = partner.forcing and not me.actions
    new_suit = strain != "N" and strain not in me.named | partner.named
    if strain == "N":
        me.suit(strain, 2 if me.actions else 1)
    elif new_suit:
        me.suit(strain, (6 if level >= GAME_LEVEL[strain] else 5) if "N" in partner.named else 4)
    elif strain in partner.named:
        me.suit(strain, max(2, 8 - partner.lengths[strain]))
    else:
        me.suit(strain, min(6, max(5, me.lengths[strain] + 1)))

    if level >= GAME_LEVEL[strain]:
        me.points((SLAM if level >= 6 else GAME - 2 * partner.inviting) - partner.low)
    elif forced_reply and (level < 3 or pushed):
        me.forcing = partner.low >= 22
    elif new_suit and "N" in partner.named:
        me.forcing = level == 3 and not pushed
        me.points(GAME - partner.low if me.forcing else 0, 37 if me.forcing else INVITE - partner.low)
    elif new_suit:
        me.forcing = not me.actions
        me.points(0 if me.actions else 6 if level == 1 else 10)
    elif level >= INVITE_LEVEL[strain] and not pushed and not (partner.forcing and partner.low >= 10):
        me.inviting = True
        me.points(INVITE - partner.low, GAME - 1 - partner.low)
    else:
        me.points(6, (GAME if partner.low >= 10 and me.actions else INVITE) - 1 - partner.low)
