"""The notation of the rule table.

A line at the margin is an auction, and the indented lines below it are its rules, the first that fits first:

    1M (1y) | 1M (X)
        2M  raise  s6-10 M3+

An auction lists this side's calls, and the opponents' in brackets. Their passes, and all passes before the
opening, are left out. `|` separates auctions, `[a,b,]` is a choice within one, `...` is any start and `-` is
no bid yet. A bid is its levels and its strain: `23H` is 2♥ or 3♥, `H` is hearts at any level, `=H` is the
cheapest heart bid and `+H` a single jump. `M` and `W` stand for the majors, `m` and `n` for the minors and
`x`, `y`, `z` and `v` for any suits, `w` for any but clubs; different letters are different suits. `?` is any
suit and `*` any call.

A rule is a call, a key of `names.NAMES`, and conditions, which `conditions` lists. The first auction in the
table that gives a call a meaning owns that call.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import product

from games.bridge.auction import STRAIN_SIGNS
from games.bridge.bidding import conditions
from games.bridge.bidding.conditions import VARIABLES
from games.bridge.bidding.names import NAMES
from games.text import Text

Suits = dict[str, str]
"""The suit that each letter stands for."""
Heard = tuple[bool, str, int]
"""A call in an auction: whether an opponent made it, its token, and how many levels it jumped."""
_BID = re.compile(r"([=+]?)([1-7]*)([CDHSNMWmnwxyzv?])")


@dataclass(frozen=True, slots=True)
class CallPattern:
    theirs: bool
    word: str
    """"P", "X", "XX" or "*"; empty for a bid."""
    jump: int | None = None
    levels: str = ""
    strain: str = ""

    @classmethod
    def parse(cls, text: str) -> "CallPattern":
        theirs, word = text.startswith("("), text.strip("()")
        if word in ("P", "X", "XX", "*"):
            return cls(theirs, word)
        if not (bid := _BID.fullmatch(word)):
            raise ValueError(f"{text!r} is not a call")
        return cls(theirs, "", {"=": 0, "+": 1}.get(bid[1]), bid[2], bid[3])

    def matches(self, heard: Heard, suits: Suits) -> bool:
        """Adds to `suits` any letter that the call settles."""
        theirs, token, jump = heard
        if theirs != self.theirs or self.word:
            return theirs == self.theirs and self.word in ("*", token)
        if token[0] not in (self.levels or "1234567") or self.jump not in (None, jump):
            return False
        strain = token[1]
        if self.strain not in VARIABLES:
            return strain == self.strain or (self.strain == "?" and strain != "N")
        if self.strain not in suits and strain in VARIABLES[self.strain] and strain not in suits.values():
            suits[self.strain] = strain
        return suits.get(self.strain) == strain

    def __str__(self) -> str:
        sign = STRAIN_SIGNS.get(self.strain, self.strain)
        text = self.word or "/".join(self.levels) + sign + "↑" * (self.jump or 0)
        return f"({text})" if self.theirs else text


@dataclass(frozen=True, slots=True)
class AuctionPattern:
    any_start: bool
    calls: tuple[CallPattern, ...]

    def match(self, heard: tuple[Heard, ...]) -> Suits | None:
        spare = len(heard) - len(self.calls)
        if spare < 0 or (spare and not self.any_start):
            return None
        suits: Suits = {}
        for pattern, call in zip(self.calls, heard[spare:], strict=True):
            if not pattern.matches(call, suits):
                return None
        return suits

    def __str__(self) -> str:
        return " – ".join(["…"] * self.any_start + [str(call) for call in self.calls]) or "–"


@dataclass(frozen=True)
class Rule:
    auction: str
    """As printed: "1M – (2x)"."""
    pattern: CallPattern
    name: Text
    terms: tuple[str, ...]

    @property
    def call(self) -> str:
        return str(self.pattern)

    @property
    def forcing(self) -> bool:
        return "F" in self.terms or "FG" in self.terms

    def promises(self) -> tuple[Text, ...]:
        return conditions.describe(self.terms)

    @cached_property
    def letters(self) -> tuple[str, ...]:
        used = (self.pattern.strain, *conditions.letters(self.terms))
        return tuple(letter for letter in dict.fromkeys(used) if letter in VARIABLES)

    def readings(self, suits: Suits) -> Iterator[Suits]:
        """Each way to give suits to the letters that the auction left open, highest first unless `up`."""
        free = [letter for letter in self.letters if letter not in suits]
        step = -1 if "up" in self.terms else 1
        for chosen in product(*(VARIABLES[letter][::step] for letter in free)):
            reading = suits | dict(zip(free, chosen, strict=True))
            # "The other major" may be a suit that someone has bid, unless it is the one to bid now.
            others = [
                other
                for other, first in ("WM", "nm")
                if other in free and other != self.pattern.strain and reading.get(first) != reading[other]
            ]
            distinct = [suit for letter, suit in reading.items() if letter not in others]
            if len(set(distinct)) == len(distinct):
                yield reading


@dataclass(frozen=True, eq=False)
class Situation:
    auctions: tuple[AuctionPattern, ...]
    rules: tuple[Rule, ...]


@dataclass(frozen=True)
class Part:
    title: Text
    situations: tuple[Situation, ...]

    @property
    def rules(self) -> tuple[Rule, ...]:
        return tuple(rule for situation in self.situations for rule in situation.rules)


def _auctions(line: str) -> Iterator[AuctionPattern]:
    for text in line.split("|"):
        for pieces in product(*(piece.split(",") for piece in re.split(r"[][]", text))):
            words = " ".join(pieces).split()
            calls = (CallPattern.parse(word) for word in words if word not in ("...", "-"))
            yield AuctionPattern("..." in words, tuple(calls))


def part(title: Text, table: str) -> Part:
    situations = []
    for block in re.split(r"\n+(?=\S)", table.strip()):
        heading, *lines = block.splitlines()
        auctions = tuple(_auctions(heading))
        printed, rules = ", ".join(map(str, auctions)), []
        for call, key, *terms in map(str.split, lines):
            name, usual = NAMES[key]
            rules.append(Rule(printed, CallPattern.parse(call), name, (*terms, *usual.split())))
        situations.append(Situation(auctions, tuple(rules)))
    return Part(title, tuple(situations))
