"""Where no rule fits: add up the pair's points, find the fit, and bid as high as they allow."""

from collections.abc import Iterator

from games.bridge.auction import DOUBLE, PASS, REDOUBLE
from games.bridge.bidding.names import ACES, KINGS, NAMES
from games.bridge.bidding.position import GAME_LEVEL, AuctionPosition, is_game
from games.bridge.bidding.promises import ANY_LENGTH, Meaning, Promise, Valued
from games.kit.cards import SUITS

INVITE, GAME, MINOR_GAME, SLAM, GRAND = 23, 25, 28, 33, 37
"""The points that a pair needs between them."""


def _needed(level: int, strain: str) -> int:
    if strain == "N":
        return (18, INVITE, GAME, 31, SLAM, SLAM, GRAND)[level - 1]
    return (16, 18, INVITE, GAME, MINOR_GAME, SLAM, GRAND)[level - 1]


def _for_takeout(at: AuctionPosition) -> bool:
    """A double of a low suit bid, while partner has only passed."""
    return at.bid is not None and at.bid.strain != "N" and at.bid.token < "4" and not at.said(2)


def _doubler(at: AuctionPosition) -> Promise:
    """The lower the contract, the more trumps and points a penalty double needs."""
    assert at.bid
    level, suit = int(at.bid.token[0]), at.bid.strain
    trumps = (4, 3, 2)[level - 1] if level < 4 else 0
    least = min(max(0, (21 if level < 4 else 17) - at.partner.worth[0]), at.me.worth[1], at.me.worth[0] + 8)
    lengths = tuple((trumps, 13) if each == suit else ANY_LENGTH for each in SUITS)
    return Promise(lengths=lengths, worth=(least, at.me.worth[1]))


def read(at: AuctionPosition, token: str) -> Meaning:
    """A call that no rule defines promises nothing, but partner takes it as natural."""
    if token == DOUBLE and _for_takeout(at):
        assumed = Promise(worth=(min(max(12, at.me.worth[0]), at.me.worth[1]), at.me.worth[1]))
        return Meaning(NAMES["takeout"][0], forcing=True, by_rule=False, assumed=assumed)
    if token == DOUBLE:
        return Meaning(NAMES["penalty"][0], by_rule=False, assumed=_doubler(at))
    if token in (PASS, REDOUBLE):
        return Meaning(NAMES["pass" if token == PASS else "redouble"][0], by_rule=False)
    level, strain = int(token[0]), token[1]
    if at.ours and at.heard and at.heard.name in (*ACES, *KINGS):
        return Meaning(NAMES["natural"][0], by_rule=False, final=True)
    if (
        strain in at.their_suits
        and at.said(2)
        and level < 6
        and max(at.me.least(strain), at.partner.least(strain)) < 4
    ):
        enough = min(max(GAME - at.partner.worth[0], at.me.worth[0]), at.me.worth[1])
        assumed = Promise(worth=(enough, at.me.worth[1]))
        return Meaning(
            NAMES["cue"][0], forcing=True, artificial=True, by_rule=False, assumed=assumed, game_forcing=True
        )
    cheapest, game = level == at.cheapest(strain), is_game(token)
    new = strain != "N" and strain not in at.named(0, 2) and at.partner.least(strain) < 3
    pushed = cheapest and not new and strain != "N" and not at.ours
    declined = cheapest and not game and at.heard is not None and at.heard.invites
    free = not (pushed or declined or (cheapest and at.forced) or (at.game_forced and level < 6))
    low = _needed(level, strain) - at.partner.worth[0] if free and (level > 2 or strain == "N" or new) else 0
    low = min(max(low, 0), at.me.worth[1], max(at.me.worth[0] + 6, 13 if level < 6 else 20))
    if not at.said(2):
        low = min(low, max(at.me.worth[0] + 2, 12))
    invites = free and not game and not new and level >= (2 if strain == "N" else 3)
    responds = (
        len(at.calls) < 6
        and not at.said(0)
        and at.me.worth[1] > 12
        and at.partner.worth[0] >= 12
        and not at.partner.balanced
    )
    forcing = new and not game and not at.forced and (responds or (at.ours and level >= 3))
    high = at.me.worth[1]
    if free and not new and level < 6:
        high = max(low, at.me.worth[0], (SLAM if game else GAME) - 1 - at.partner.worth[0])
    lengths = dict.fromkeys(SUITS, ANY_LENGTH)
    if strain != "N":
        mine, partners = at.me.least(strain), at.partner.least(strain)
        if new:
            count = 6 if game and not cheapest and not at.forced else 4 if at.said(0) or at.forced else 5
        elif partners >= 3:
            count = max(2, 8 - partners - (at.forced or (at.ours and cheapest and level < 3)))
        else:
            count = min(6, max(5, mine + 1))
        lengths[strain] = (count, 13)
    assumed = Promise(lengths=tuple(lengths.values()), worth=(low, high))
    name = NAMES["invite" if invites else "natural"][0]
    return Meaning(name, forcing=forcing, by_rule=False, assumed=assumed, invites=invites, final=level >= 6)


def nothing_to_say(hand: Valued, at: AuctionPosition) -> bool:
    """True only where the Judge would pass, and far quicker to tell."""
    return (
        not at.said(2)
        and hand.points < 12
        and max(hand.length.values()) < 5
        and at.cheapest("N") < 4
        and at.partner.worth[0] < 4
    )


class Judge:
    def __init__(self, hand: Valued, at: AuctionPosition) -> None:
        self.hand, self.at = hand, at
        self.trumps = {suit: hand.length[suit] + least for suit, least in at.partners_lengths.items()}
        self.suits = sorted(at.open_suits, key=self.trumps.__getitem__, reverse=True)
        fits = [suit for suit in self.suits if self._playable(suit)]
        self.major = next((suit for suit in fits if suit in "SH"), None)
        self.minor = next((suit for suit in fits if suit in "DC"), None)
        self.fit = self.major or self.minor
        self.stopped = all(map(hand.stops, at.their_suits)) or "N" in at.named(2)
        self.level = int(at.bid.token[0]) if at.bid else 0

    def _playable(self, suit: str) -> bool:
        length = self.hand.length[suit]
        return (
            self.trumps[suit] >= 8 or length >= 7 or (length == 6 and self.hand.honours(suit, "AKQJT") >= 4)
        )

    def worth(self, strain: str) -> int:
        if strain == "N":
            return self.hand.points
        if self.at.partner.least(strain) >= self.hand.length[strain]:
            return self.hand.with_shortness(strain)
        return self.hand.with_length

    def total(self, strain: str) -> int:
        return self.worth(strain) + self.at.partner.worth[0]

    def cheapest(self, strain: str, up_to: int = 7) -> Iterator[str]:
        if (level := self.at.cheapest(strain)) <= up_to:
            yield f"{level}{strain}"

    def calls(self) -> Iterator[str]:
        """Calls in order of preference. They need not be legal."""
        at = self.at
        if at.heard and at.heard.name in ACES:
            yield from self._after_aces(ACES[at.heard.name])
        if at.heard and at.heard.name in KINGS:
            strain = at.agreed or "N"
            yield f"{7 if self.hand.count('K') + KINGS[at.heard.name] == 4 else 6}{strain}"
            yield PASS if at.bid and at.bid.strain == strain else "6N"
        if at.heard and at.heard.name == NAMES["penalty"][0] and at.calls[-1].token == PASS:
            yield PASS
        settled = at.ours and at.heard is not None and at.heard.final
        if at.said(2) and not settled:
            yield from self._slam()
            if at.ours and at.bid and is_game(at.bid.token):
                if at.bid.token == "3N" and self._news_of_major():
                    yield f"4{self.major}"
            else:
                yield from self._game()
                yield from self._support()
                yield from self._penalty()
                yield from self._part_score()
        elif not at.ours:
            yield from self._penalty()
            yield from self._alone()
        if not at.forced:
            yield PASS
        yield from self._forced()

    def _news_of_major(self) -> bool:
        """Whether partner chose 3NT without knowing of this shapely hand's fit."""
        major, hand = self.major, self.hand
        if major is None or hand.balanced:
            return False
        return major == self.at.agreed or hand.length[major] > self.at.me.least(major)

    def _after_aces(self, shown: int) -> Iterator[str]:
        at, mine = self.at, self.hand.count("A")
        aces = mine + (shown or (4 if not mine and at.partner.worth[0] >= 16 else 0))
        suited = at.calls[-4].token == "4N" or min(self.hand.length.values()) < 2
        strain = ((at.agreed or self.fit) if suited else self.major) or "N"
        if aces == 4 and self.total(strain) >= GRAND:
            yield f"7{strain}"
        if aces >= 3:
            yield f"6{strain}"
        if at.bid and at.bid.strain == strain:
            yield PASS
        yield from self.cheapest(strain)

    def _slam(self) -> Iterator[str]:
        if self.level >= 6 and self.at.ours:
            return
        unlimited = self.at.partner_unlimited and not self.fit
        for strain in (self.major, "N" if self.hand.balanced and self.stopped else None, self.minor, "N"):
            if strain and self.total(strain) + unlimited >= SLAM and (strain != "N" or self.stopped):
                grand = self.hand.points + self.at.partner.worth[0] >= GRAND
                yield f"{7 if grand else 6}{strain}"

    def _enough(self, strain: str) -> bool:
        at = self.at
        if at.game_forced or self.total(strain) >= GAME:
            return True
        low, high = at.me.worth
        invited = at.heard is not None and at.heard.invites
        return (
            invited
            and self.total(strain) >= GAME - 1
            and self.worth(strain) >= min(low + 2, (low + high) / 2)
        )

    def _game(self) -> Iterator[str]:
        # With no room left to invite, an invitation becomes a game.
        crowded = self.major and not self.at.ours and self.at.cheapest(self.major) == 4
        if self.major and (self._enough(self.major) or (crowded and self.total(self.major) >= INVITE + 1)):
            yield f"4{self.major}"
        if self._enough("N") and self.stopped:
            yield "3N"
        if self.minor and self.total(self.minor) >= MINOR_GAME - self.at.game_forced:
            yield f"5{self.minor}"
        if self.total("N") >= GAME and not self.major:
            for suit in "SH":
                if self.hand.length[suit] >= 6 and self.hand.good(suit) and suit in self.suits:
                    yield f"4{suit}"
            yield from self._new_suit(5, 3)
            if not any(meaning.artificial for _, meaning in self.at.said(0, 2)):
                for suit in SUITS:
                    if suit in self.at.their_suits and not self.hand.stops(suit):
                        yield from self.cheapest(suit, 3)
            yield from self._new_suit(4, 3)
        if self.minor and self.total(self.minor) >= GAME + 1 and self.total("N") >= GAME - 1:
            yield f"5{self.minor}"
        if self.total("N") >= GAME + 2:
            # Too much to stop in a part score, even with no fit and a suit unguarded.
            yield from (f"4{suit}" for suit in self.suits if suit in "SH" and self.trumps[suit] >= 7)
            yield "3N"
            yield from (f"5{suit}" for suit in self.suits if suit in "DC" and self.trumps[suit] >= 7)

    def _support(self) -> Iterator[str]:
        """Partner hears of a good fit before any double."""
        fit, at = self.fit, self.at
        if fit and not at.ours and self.trumps[fit] >= 9 and not at.me.least(fit) and self.total(fit) >= 16:
            yield from self.cheapest(fit, min(self.trumps[fit] - 6, 4))

    def _defensive_tricks(self, trump: str) -> float:
        hand = self.hand
        trumps = min(hand.honours(trump, "AKQJ"), hand.length[trump] - 1) + (hand.length[trump] >= 5) / 2
        side = (
            hand.honours(suit, "A") + hand.honours(suit, "K") * (1 if hand.honours(suit, "A") else 0.5)
            for suit in SUITS
            if suit != trump and hand.length[suit] < 7
        )
        return trumps + sum(side)

    def _penalty(self) -> Iterator[str]:
        bid, hand = self.at.bid, self.hand
        if bid is None or self.at.ours or not bid.strain or _for_takeout(self.at):
            return
        strength = self.total("N")
        if bid.strain == "N":
            if strength >= INVITE and self.level <= 3:
                yield DOUBLE
            return
        stack = hand.length[bid.strain] >= 4 and hand.honours(bid.strain, "AKQJT") >= 2
        if self.level >= 2 and stack and strength >= (21 if self.level < 4 else 15):
            yield DOUBLE
        if self.level >= 4 and stack and self._defensive_tricks(bid.strain) >= 8 - self.level:
            yield DOUBLE
        if self.level >= 3 and strength >= (INVITE if is_game(bid.token) else GAME) and hand.points >= 9:
            yield DOUBLE

    def _part_score(self) -> Iterator[str]:
        at = self.at
        low, high = at.partner.worth
        invited = at.heard is not None and at.heard.invites
        for strain in (self.major, "N" if self.stopped else None, self.minor):
            if (
                strain
                and not invited
                and self.total(strain) >= INVITE > self.total(strain) - (high - low) - 3
            ):
                hopeful = self.worth(strain) + high >= GAME and self.worth(strain) > at.me.worth[0]
                if hopeful and (strain in (self.major, self.minor) or not self.major):
                    yield f"{2 if strain == 'N' else 3}{strain}"
        strain = at.bid.strain if at.bid else None
        if at.ours and strain in (self.major, self.minor) and (strain == self.fit or self.level > 2):
            return
        if self.fit and (not at.ours or strain != "N" or not self.hand.balanced):
            # The law of total tricks: compete for as many tricks as the side has trumps.
            safe = min(self.trumps[self.fit] - 6, GAME_LEVEL[self.fit], 4)
            reach = max(safe, 2, 3 * (self.total(self.fit) >= INVITE - 1 or at.ours))
            fresh = self.hand.length[self.fit] > at.me.least(self.fit) or self.trumps[self.fit] >= 8
            if fresh and (at.ours or self.total(self.fit) >= 17):
                yield from self.cheapest(self.fit, reach)
        if at.ours and strain and strain != "N" and strain not in at.named(0):
            better = [s for s in self.suits if s in at.named(2) and self.trumps[s] > self.trumps[strain]]
            if better:
                yield from self.cheapest(better[0], max(2, self.level))
        elif not at.ours:
            if self.total("N") >= 20:
                yield from self._new_suit(5, 2 + (self.total("N") >= INVITE))
            if self.stopped and self.total("N") >= 20 and self.hand.balanced:
                yield from self.cheapest("N", 1)
            yield from self._alone()

    def _new_suit(self, length: int, up_to: int) -> Iterator[str]:
        for suit in sorted(self.suits, key=lambda suit: -self.hand.length[suit]):
            if self.hand.length[suit] >= length and suit not in self.at.named(0, 2):
                yield from self.cheapest(suit, up_to)

    def _alone(self) -> Iterator[str]:
        """With a silent partner, only a long suit or a strong hand bids on."""
        hand = self.hand
        if self.at.named(0) and sorted(hand.length.values())[2] >= 5:
            yield from self._new_suit(5, 2 + (hand.with_length >= 15))
        if self.at.me.balanced or (self.at.me.worth[1] <= 11 and self.at.said(0)):
            return
        for suit in self.suits:
            count = hand.length[suit]
            shown = self.at.me.least(suit)
            if count >= 5 and count > shown and (count > max(5, shown + 1) or hand.good(suit)):
                yield from self.cheapest(suit, min((hand.points + 3 * count - 22) // 3, 4 + (count > 6)))
        if hand.points >= 19 and (_for_takeout(self.at) or not self.at.said(0)):
            yield DOUBLE

    def _forced(self) -> Iterator[str]:
        at, hand = self.at, self.hand
        if self.major:
            yield from self.cheapest(self.major, 4)
        for suit in self.suits:
            if hand.length[suit] >= 6 and hand.length[suit] > at.me.least(suit):
                yield from self.cheapest(suit, 3)
        if self.minor:
            yield from self.cheapest(self.minor, 3)
        if self.stopped:
            yield from self.cheapest("N", 3 if at.game_forced or self.total("N") >= INVITE else 1)
        if self.minor and at.cheapest("N") > 3:
            yield from self.cheapest(self.minor, 5)
        for up_to in (2, 3, 4, 7):
            for suit in self.suits:
                if self.trumps[suit] >= 7 or up_to > 3:
                    yield from self.cheapest(suit, up_to)
            if up_to == 3:
                yield from self._new_suit(4, 3)
                yield from self.cheapest("N", 3 if self.stopped else 0)
        yield from self.cheapest("N")
