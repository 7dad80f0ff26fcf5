"""How often the bidder makes the call that the outside SAYC cases expect, and whether its auctions are sound.

    python -m benchmarks.bidding                 the working cases; --misses lists each one missed
    python -m benchmarks.bidding --held-out      the fifth that is set aside, as a total only
    python -m benchmarks.bidding --auctions N    N random auctions; --show K prints the first K
    python -m benchmarks.bidding --gaps N        the commonest auctions of N in which no rule offers any call

The cases are sayc/cases.jsonl in the folder that CARDSITE_TEST_DATA names.
"""

import argparse
import hashlib
import json
import os
import sys
from collections import Counter
from math import sqrt
from pathlib import Path
from random import Random
from typing import Any

from games import registry
from games.bridge.auction import Auction
from games.bridge.bidding.position import is_game
from games.bridge.bidding.promises import high_card_points
from games.bridge.bidding.system import heard, meanings, turn_after
from games.kit.cards import PACK, SUITS, shuffled_hands
from games.protocol import MatchScore, Setup
from tests.games.bridge.auctions import bid_out

SEATS = "NESW"
BRIDGE = registry.get("bridge")


def is_held_out(case: dict[str, Any]) -> bool:
    """By hand, so that the earlier calls derived from a case stay with it."""
    return int(hashlib.sha256(case["hand"].encode()).hexdigest(), 16) % 5 == 0


def answer(case: dict[str, Any], level: str) -> str:
    hand = tuple(
        suit + rank for suit, ranks in zip(SUITS, case["hand"].split("."), strict=True) for rank in ranks
    )
    dealer, seat = SEATS.index(case["dealer"]), SEATS.index(case["seat"])
    # The other hands are any cards, since a bidder sees none of them.
    rest = [card for card in PACK if card not in hand]
    hands = [tuple(rest[start::3]) for start in range(3)]
    hands.insert(seat, hand)
    vulnerable = {"All": "both"}.get(case["vulnerable"], case["vulnerable"].lower())
    state = BRIDGE.start(Setup(dealer, tuple(hands), {"scoring": "duplicate"}, {"vulnerable": vulnerable}))
    for at, token in enumerate(case["auction"]):
        state = BRIDGE.apply(state, (dealer + at) % 4, token)
    return BRIDGE.choose(BRIDGE.view(state, seat), level, 0, MatchScore.endless(4))


def score(held_out: bool, misses: bool, level: str) -> None:
    path = Path(os.environ.get("CARDSITE_TEST_DATA", "")) / "sayc" / "cases.jsonl"
    if not path.exists():
        sys.exit("Set CARDSITE_TEST_DATA to the folder that holds sayc/cases.jsonl.")
    cases = [case for case in map(json.loads, path.read_text().splitlines()) if is_held_out(case) == held_out]
    wrong = [(case, call) for case in cases if (call := answer(case, level)) != case["expected"]]
    if misses:
        for case, call in wrong:
            print(case["group"][:9], case["hand"], *case["auction"], f"? {case['expected']} not {call}")
    rate = 1 - len(wrong) / len(cases)
    print(
        f"{len(cases) - len(wrong)} of {len(cases)}: {rate:.1%} ± {sqrt(rate * (1 - rate) / len(cases)):.1%}"
    )


def audit(count: int, show: int, seed: int, strange: float, level: str) -> bool:
    rng, faults, made, by_rule = Random(seed), Counter[str](), 0, 0
    for number in range(count):
        hands = shuffled_hands(rng)
        calls, found = bid_out(hands, rng, strange, level)
        faults.update(found)
        made, by_rule = made + len(calls), by_rule + sum(meaning.by_rule for meaning in meanings(calls))
        if number < show:
            for hand in hands:
                suits = ".".join("".join(card[1] for card in hand if card[0] == suit) for suit in SUITS)
                print(f"{suits}({high_card_points(hand)})", end=" ")
            print("\n  ", *(call.token for call in calls))
    for fault, times in faults.most_common(40):
        print(times, fault)
    print(f"{count} auctions, {made} calls, {by_rule / made:.0%} by rule: {faults.total()} faults")
    return not faults


def outline(calls: Auction) -> str:
    """As the table writes an auction, with a letter for each suit in the order bid."""
    letters: dict[str, str] = {}
    words = []
    for theirs, token, _jump in heard(turn_after(calls).at):
        if token[1:] in set(SUITS):
            token = token[0] + letters.setdefault(token[1], "xyzv"[len(letters) % 4])
        words.append(f"({token})" if theirs else token)
    return " ".join(words)


def gaps(count: int, seed: int) -> None:
    """Leaves out a side that has only passed, and one that has reached game."""
    rng, missing, made = Random(seed), Counter[str](), 0
    for _ in range(count):
        calls, _faults = bid_out(shuffled_hands(rng), rng)
        made += len(calls)
        for turn, before in ((turn_after(calls[:at]), calls[:at]) for at in range(len(calls))):
            at, offered = turn.at, any(option.token < "4" or option.token in "PX" for option in turn.options)
            if not offered and at.said(0, 2) and at.bid and not is_game(at.bid.token):
                missing[outline(before)] += 1
    for auction, times in missing.most_common(20):
        print(f"{100 * times / count:.2f} in 100 deals: {auction}")
    print(f"{missing.total() / made:.0%} of all calls, in {len(missing)} kinds of auction")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    mode = parser.add_mutually_exclusive_group()
    mode.add_argument("--held-out", action="store_true")
    mode.add_argument("--misses", action="store_true")
    mode.add_argument("--auctions", type=int)
    mode.add_argument("--gaps", type=int)
    parser.add_argument("--level", default="normal", help="easy is the table alone")
    parser.add_argument("--show", type=int, default=0)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--strange", type=float, default=0, help="the share of calls made at random")
    options = parser.parse_args()
    if options.auctions:
        sys.exit(not audit(options.auctions, options.show, options.seed, options.strange, options.level))
    if options.gaps:
        gaps(options.gaps, options.seed)
    else:
        score(options.held_out, options.misses, options.level)


if __name__ == "__main__":
    main()
