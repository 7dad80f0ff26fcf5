"""How often the bidder makes the call that the outside SAYC cases expect, and whether its auctions are sound.

    python -m benchmarks.bidding                 the working cases; --misses lists each one missed
    python -m benchmarks.bidding --held-out      the fifth that is set aside, as a total only
    python -m benchmarks.bidding --auctions N    N random auctions; --show K prints the first K

The cases are sayc/cases.jsonl in the folder that CARDSITE_TEST_DATA names.
"""

import argparse
import hashlib
import json
import os
import sys
import time
from collections import Counter
from math import sqrt
from pathlib import Path
from random import Random
from typing import Any

from games.bridge.auction import PASS, Auction, Call, is_over, legal_calls
from games.bridge.bidding.promises import Valued, high_card_points
from games.bridge.bidding.system import call_for, meanings
from games.cards import SUITS, shuffled_hands

SEATS = "NESW"


def is_held_out(case: dict[str, Any]) -> bool:
    """By hand, so that the earlier calls derived from a case stay with it."""
    return int(hashlib.sha256(case["hand"].encode()).hexdigest(), 16) % 5 == 0


def answer(case: dict[str, Any]) -> str:
    hand = tuple(suit + rank for suit, ranks in zip(SUITS, case["hand"].split("."), strict=True) for rank in ranks)
    dealer = SEATS.index(case["dealer"])
    calls = tuple(Call((dealer + at) % 4, token) for at, token in enumerate(case["auction"]))
    return call_for(Valued(hand, case["vulnerable"] == "All" or case["seat"] in case["vulnerable"].replace("None", "")), calls)[0]


def score(held_out: bool, misses: bool) -> None:
    path = Path(os.environ.get("CARDSITE_TEST_DATA", "")) / "sayc" / "cases.jsonl"
    if not path.exists():
        sys.exit("Set CARDSITE_TEST_DATA to the folder that holds sayc/cases.jsonl.")
    cases = [case for case in map(json.loads, path.read_text().splitlines()) if is_held_out(case) == held_out]
    wrong = [(case, call) for case in cases if (call := answer(case)) != case["expected"]]
    if misses:
        for case, call in wrong:
            print(case["group"][:9], case["hand"], *case["auction"], f"? {case['expected']} not {call}")
    rate = 1 - len(wrong) / len(cases)
    print(f"{len(cases) - len(wrong)} of {len(cases)}: {rate:.1%} ± {sqrt(rate * (1 - rate) / len(cases)):.1%}")


def audit(count: int, show: int, seed: int) -> bool:
    rng, faults, made, by_rule, start = Random(seed), Counter[str](), 0, 0, time.process_time()
    for number in range(count):
        hands = shuffled_hands(rng)
        valued = [Valued(hand) for hand in hands]
        calls: Auction = ()
        while not is_over(calls):
            seat = len(calls) % 4
            token, meaning = call_for(valued[seat], calls)
            story = " ".join([*(call.token for call in calls), token]).lstrip("P ")
            if token not in legal_calls(calls, seat):
                sys.exit(f"Illegal: {story}")
            if not meaning.promise.allows(hands[seat]):
                faults[f"broken promise: {story}"] += 1
            if token == PASS and len(calls) > 1 and calls[-1].token == PASS and not meaning.final:
                faults[f"forcing call passed: {story}"] += meanings(calls)[-2].forcing
            calls += (Call(seat, token),)
            made, by_rule = made + 1, by_rule + meaning.by_rule
        bids = [meaning for call, meaning in zip(calls, meanings(calls), strict=True) if call.is_bid]
        faults[f"ended in an artificial bid: {story}"] += bool(bids) and bids[-1].artificial and not any(
            meaning.by_rule and "ace" in str(meaning.name) for meaning in bids[-1:]
        ) and not any(meaning.final for meaning in meanings(calls)[-3:])
        if number < show:
            for hand in hands:
                suits = ".".join("".join(card[1] for card in hand if card[0] == suit) for suit in SUITS)
                print(f"{suits}({high_card_points(hand)})", end=" ")
            print("\n  ", *(call.token for call in calls))
    faults = +faults
    for fault, times in faults.most_common(40):
        print(times, fault)
    pace = 1000 * (time.process_time() - start) / made
    print(f"{count} auctions, {made} calls, {by_rule / made:.0%} by rule, {pace:.2f} ms each: {faults.total()} faults")
    return not faults


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    mode = parser.add_mutually_exclusive_group()
    mode.add_argument("--held-out", action="store_true")
    mode.add_argument("--misses", action="store_true")
    mode.add_argument("--auctions", type=int)
    parser.add_argument("--show", type=int, default=0)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    if options.auctions:
        sys.exit(not audit(options.auctions, options.show, options.seed))
    score(options.held_out, options.misses)


if __name__ == "__main__":
    main()
