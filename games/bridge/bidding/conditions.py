"""The conditions of a rule.

    12-14  12+  9-    high-card points; `p12+` adds long cards, `s12+` short suits, for a raise
    x5+  H4  M3-      the length of a suit
    x>y               x ranks above y
    x#y  x##y         x is at least as long as y; x is longer
    good:x            a test of one suit, from SUIT_TESTS
    A=04  K=1         the number of aces or kings
    bal  stop  !stop  a test from HAND_TESTS or AUCTION_TESTS; `!` denies it

Flags: `F` forcing, `FG` forcing to game, `ART` artificial, `INV` invitational, `END` partner should pass,
`up` the lowest suit first, `rare` for a hand that partner should not expect, and `anew` for a call that
reveals such a hand.
"""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cache, partial

from games.bridge.auction import PASS
from games.bridge.bidding.names import ACES, NAMES
from games.bridge.bidding.position import AuctionPosition
from games.bridge.bidding.promises import (
    ANY_LENGTH,
    ANY_POINTS,
    MOST_FOR_SHAPE,
    Promise,
    Range,
    Valued,
    describe_length,
    describe_points,
)
from games.kit.cards import SUIT_SIGNS, SUITS
from games.text import Text, phrase

VARIABLES = {"M": "SH", "W": "SH", "m": "DC", "n": "DC", "w": "SHD", **dict.fromkeys("xyzv", SUITS)}
FLAGS = frozenset(("F", "FG", "ART", "INV", "END", "up", "rare", "anew"))
BETWEEN_THEM = {"keen": 31, "slam": 31, "nearly": 31}
"""What partner takes the two hands to be worth together, after a call with one of these conditions."""
Test = Callable[[Valued, AuctionPosition], bool]
_SUIT = "([CDHSMWmnwxyzv])"
_RANGE = re.compile(r"([psCDHSMWmnwxyzv]?)(\d+)([-+]?)(\d*)")
_PAIR = re.compile(f"{_SUIT}(>|##?){_SUIT}")
_OF_SUIT = re.compile(rf"!?(\w+):{_SUIT}")


def _takeout_shape(hand: Valued, at: AuctionPosition) -> bool:
    theirs = at.their_suits
    if len(theirs) > 1:
        return all(hand.length[suit] >= 4 for suit in SUITS if suit not in theirs)
    return all((count <= 2) == (suit in theirs) for suit, count in hand.length.items())


def _trump(hand: Valued, at: AuctionPosition) -> str | None:
    """The agreed suit, or from the second round a major of partner's that a slam bid would agree."""
    if at.agreed or not at.said(0):
        return at.agreed
    last = [suit for suit in at.named(2)[-1:] if suit in "SH" and at.partner.least(suit) >= 4]
    return next((suit for suit in last if hand.length[suit] + at.partner.least(suit) >= 8), None)


def _guarded(hand: Valued, at: AuctionPosition) -> bool:
    """A stopper in every suit that this side has not bid."""
    return all(hand.stops(suit) for suit in SUITS if suit not in at.named(0, 2))


def _controlled(hand: Valued, at: AuctionPosition) -> bool:
    """No two quick losers in any suit but partner's long one."""
    return all(hand.length[s] < 2 or hand.honours(s, "AK") or at.partner.least(s) >= 6 for s in SUITS)


def _only_trump_losers(hand: Valued, trump: str) -> bool:
    return not any(hand.losers(suit) for suit in SUITS if suit != trump)


def _slam_values(hand: Valued, at: AuctionPosition) -> bool:
    """Enough for slam, and no void, which would make the number of aces useless."""
    if (trump := _trump(hand, at)) is None:
        return False
    worth = max(hand.with_shortness(trump), hand.with_length)
    worth += hand.length[trump] + at.partner.least(trump) >= 9 and _controlled(hand, at)
    return worth + at.partner.worth[0] >= 33 and min(hand.length.values()) > 0 and hand.count("A") > 0


def _keen(hand: Valued, at: AuctionPosition) -> bool:
    """Near enough to slam to try: by points, or by so few losers that partner should cover them."""
    if (trump := _trump(hand, at)) is None:
        return False
    low, high = at.partner.worth
    worth, losers = max(hand.with_shortness(trump), hand.with_length), sum(map(hand.losers, SUITS))
    return (worth + low >= BETWEEN_THEM["keen"] and worth + high >= 33) or losers - low // 3 <= 1


def _nearly_slam(hand: Valued, at: AuctionPosition) -> bool:
    """Enough for 6NT only if partner has more than the least shown."""
    low, high = at.partner.worth
    return 31 <= hand.points + low < 33 <= hand.points + high and not at.partner_unlimited


def _aces(hand: Valued, at: AuctionPosition) -> int:
    return hand.count("A") + (ACES.get(at.heard.name, 0) if at.heard else 0)


def _grand_values(hand: Valued, at: AuctionPosition) -> bool:
    """Every ace, and within a king of a grand slam."""
    worth = max(hand.with_length, hand.with_shortness(at.agreed) if at.agreed else 0)
    return _aces(hand, at) == 4 and worth + at.partner.worth[0] >= 35


SUIT_TESTS: dict[str, Callable[[Valued, str], bool]] = {
    "good": Valued.good,
    "fair": lambda hand, suit: hand.honours(suit, "AKQJT") >= 2 and hand.honours(suit, "AKQ") >= 1,
    "stop": Valued.stops,
    "top": lambda hand, suit: hand.honours(suit, "AK") > 0,
    "tops": lambda hand, suit: hand.honours(suit, "AKQ") >= 2,
    "honour": lambda hand, suit: hand.honours(suit, "AKQ") > 0,
    "wasted": lambda hand, suit: hand.honours(suit, "KQ") > 0,
    "solid": lambda hand, suit: hand.honours(suit, "AKQ") == 3,
    "control": lambda hand, suit: hand.honours(suit, "A") > 0 or not hand.length[suit],
    "help": lambda hand, suit: hand.losers(suit) <= 1 or hand.honours(suit, "AK") > 0,
    "only": _only_trump_losers,
    "long": lambda hand, suit: hand.length[suit] == max(hand.length.values()),
}
HAND_TESTS: dict[str, Test] = {
    "bal": lambda hand, _: hand.balanced,
    "semi": lambda hand, _: min(hand.length.values()) >= 2,
    "flat": lambda hand, _: min(hand.length.values()) == 3,
    "stop": lambda hand, at: all(map(hand.stops, at.their_suits)),
    "trap": lambda hand, at: any(hand.length[suit] >= 5 and hand.good(suit) for suit in at.their_suits),
    "guarded": _guarded,
    "void": lambda hand, _: min(hand.length.values()) == 0,
    "two_suited": lambda hand, _: sorted(hand.length.values())[2] >= 5,
    "powerful": lambda hand, _: sum(map(hand.losers, SUITS)) <= 3,
    "controlled": _controlled,
    "takeout": _takeout_shape,
    "rule20": lambda hand, _: hand.points + sum(sorted(hand.length.values())[2:]) >= 20,
    "rule15": lambda hand, _: hand.points + hand.length["S"] >= 15,
    "vul": lambda hand, _: hand.vulnerable,
    "slam": _slam_values,
    "keen": _keen,
    "big": lambda hand, at: hand.points + at.partner.worth[0] + at.partner_unlimited >= 33,
    "nearly": _nearly_slam,
    "grand": _grand_values,
    "two_missing": lambda hand, at: 0 < _aces(hand, at) <= 2,
    "best": lambda hand, at: 2 * hand.points >= sum(at.me.worth) + (sum(at.me.worth) % 2),
    "fit": lambda hand, at: any(hand.length[suit] + at.partner.least(suit) >= 8 for suit in "SH"),
}
AUCTION_TESTS: dict[str, Callable[[AuctionPosition], bool]] = {
    "passed": lambda at: len(at.calls) >= 4 and at.calls[at.seat].token == PASS,
    "partner_passed": lambda at: any(call.token == PASS for call in at.calls[(at.seat + 2) % 4 :][:1]),
    "third": lambda at: len(at.calls) == 2,
    "fourth": lambda at: len(at.calls) == 3,
    "invited": lambda at: at.heard is not None and at.heard.name == NAMES["slam-try"][0],
    "asked": lambda at: at.heard is not None and at.heard.name in (NAMES["blackwood"][0], NAMES["kings"][0]),
    "trumps_asked": lambda at: at.heard is not None and at.heard.name == NAMES["trumps"][0],
    "raised": lambda at: at.ours and at.bid is not None and at.bid.strain == at.agreed,
    "splintered": lambda at: at.heard is not None and at.heard.name == NAMES["splinter"][0],
    "controls": lambda at: at.heard is not None and at.heard.name == NAMES["control"][0],
    "natural": lambda at: at.heard is not None and not at.heard.artificial,
    "their_convention": lambda at: bool(at.meanings) and at.meanings[-1].artificial,
    "answered": lambda at: at.heard is not None and at.heard.name in ACES,
}
_WORDS = {
    "bal": phrase("balanced"),
    "stop": phrase("their suits stopped"),
    "takeout": phrase("support for the unbid suits"),
    "rule20": phrase("points and the two longest suits total 20"),
    "rule15": phrase("points and spades total 15"),
    "slam": phrase("about 33 points between the two hands"),
    "keen": phrase("hopes of a slam"),
    "third": phrase("in third seat"),
    "fourth": phrase("in fourth seat"),
}


@dataclass(frozen=True, slots=True)
class Demand:
    """A rule's conditions with the suits filled in."""

    promise: Promise
    tests: tuple[Test, ...]
    auction_tests: tuple[tuple[Callable[[AuctionPosition], bool], bool], ...]

    def applies(self, at: AuctionPosition) -> bool:
        return all(test(at) == wanted for test, wanted in self.auction_tests)

    def met(self, hand: Valued, at: AuctionPosition) -> bool:
        low, high = self.promise.points
        if not low <= hand.points <= high:
            return False
        for count, (low, high) in zip(hand.length.values(), self.promise.lengths, strict=True):
            if not low <= count <= high:
                return False
        return all(test(hand, at) for test in self.tests)


def _range(found: re.Match[str]) -> Range:
    first, most = int(found[2]), 37 if found[1] in "ps" else 13
    if found[4] or not found[3]:
        return first, int(found[4] or first)
    return (first, most) if found[3] == "+" else (0, first)


def letters(terms: tuple[str, ...]) -> Iterator[str]:
    for term in terms:
        if found := _RANGE.fullmatch(term):
            yield found[1]
        elif found := _PAIR.fullmatch(term):
            yield from (found[1], found[3])
        elif found := _OF_SUIT.fullmatch(term):
            yield found[2]


def _points(span: Range, with_shape: bool) -> Text:
    """A rule with no lower limit relies on what the earlier calls have shown."""
    if span[0]:
        return describe_points(span, with_shape)
    if with_shape:
        return phrase("at most %(count)s points with distribution", count=span[1])
    return phrase("at most %(count)s points", count=span[1])


def describe(terms: tuple[str, ...]) -> tuple[Text, ...]:
    parts = []
    for term in terms:
        if found := _RANGE.fullmatch(term):
            kind, span = found[1], _range(found)
            sign = SUIT_SIGNS.get(kind, kind)
            parts.append(_points(span, bool(kind)) if kind in "ps" else describe_length(span, sign))
        elif term in _WORDS:
            parts.append(_WORDS[term])
        elif term.startswith(("good:", "fair:")):
            parts.append(phrase("honours in %(suit)s", suit=SUIT_SIGNS.get(term[-1], term[-1])))
        elif term.startswith("stop:"):
            parts.append(phrase("%(suit)s stopped", suit=SUIT_SIGNS.get(term[-1], term[-1])))
    return tuple(parts)


def _worth_within(span: Range, trump: str | None, hand: Valued, _: AuctionPosition) -> bool:
    return span[0] <= (hand.with_shortness(trump) if trump else hand.with_length) <= span[1]


def _longer(suit: str, other: str, by: int, hand: Valued, _: AuctionPosition) -> bool:
    return hand.length[suit] >= hand.length[other] + by


def _holds(rank: str, counts: str, hand: Valued, _: AuctionPosition) -> bool:
    return str(hand.count(rank)) in counts


def _suit_is(name: str, suit: str, wanted: bool, hand: Valued, _: AuctionPosition) -> bool:
    return SUIT_TESTS[name](hand, suit) == wanted


def _hand_is(test: Test, wanted: bool, hand: Valued, at: AuctionPosition) -> bool:
    return test(hand, at) == wanted


@cache
def demand(terms: tuple[str, ...], given: tuple[tuple[str, str], ...], strain: str) -> Demand | None:
    """None if these suits do not rank as the rule requires."""
    suit = {name: name for name in SUITS} | dict(given)
    points = worth = ANY_POINTS
    lengths = dict.fromkeys(SUITS, (2, 5) if "bal" in terms else ANY_LENGTH)
    tests: list[Test] = []
    auction_tests = []
    trump = next((suit[term[0]] for term in terms if term[0] in suit and term[1:2].isdigit()), strain)
    for term in terms:
        word, wanted = term.lstrip("!"), not term.startswith("!")
        if found := _RANGE.fullmatch(term):
            kind, (low, high) = found[1], _range(found)
            if kind in suit:
                least, most = lengths[suit[kind]]
                if low > most or high < least:
                    return None
                lengths[suit[kind]] = max(low, least), min(high, most)
                continue
            worth = max(low, worth[0]), min(high, worth[1])
            points = max(low - MOST_FOR_SHAPE * bool(kind), points[0]), min(high, points[1])
            if kind:
                tests.append(partial(_worth_within, (low, high), trump if kind == "s" else None))
        elif found := _PAIR.fullmatch(term):
            if found[2] != ">":
                tests.append(partial(_longer, suit[found[1]], suit[found[3]], len(found[2]) - 1))
            elif SUITS.index(suit[found[1]]) >= SUITS.index(suit[found[3]]):
                return None
        elif found := _OF_SUIT.fullmatch(term):
            tests.append(partial(_suit_is, found[1], suit[found[2]], wanted))
        elif term[1:2] == "=":
            tests.append(partial(_holds, term[0], term[2:]))
        elif word in AUCTION_TESTS:
            auction_tests.append((AUCTION_TESTS[word], wanted))
        elif word not in FLAGS:
            tests.append(partial(_hand_is, HAND_TESTS[word], wanted))
    promise = Promise(points, tuple(lengths.values()), "bal" in terms, worth)
    return Demand(promise, tuple(tests), tuple(auction_tests))
