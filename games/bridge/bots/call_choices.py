"""The calls that a hand may make besides the system's own: those that partner would read rightly."""

from collections.abc import Iterator

from games.bridge.auction import BIDS, DOUBLE, PASS
from games.bridge.bidding.names import ACES, NAMES
from games.bridge.bidding.position import GAME_LEVEL, AuctionPosition, is_game
from games.bridge.bidding.promises import Meaning, Valued
from games.bridge.bidding.system import Turn
from games.bridge.bots.estimator import STRAINS
from games.kit.cards import SUITS

LAST_WORDS = [NAMES[key][0] for key in ("pass", "game", "convert", "penalty")]
"""First calls that the rest of the auction does not build on."""


def alternatives(hand: Valued, turn: Turn, usual: str, *, ruled: bool) -> list[str]:
    """There are none where the system's call is part of a conversation."""
    at = turn.at
    if at.bid is None or (ruled and _describes(at, usual, turn.meaning(usual))):
        return []
    calls = (call for call in dict.fromkeys(_worth_a_thought(hand, at)) if call != usual and call in at.legal)
    return [call for call in calls if _truthful(hand, at, call, turn.meaning(call))]


def _describes(at: AuctionPosition, call: str, meaning: Meaning) -> bool:
    """Whether a rule's call tells partner something that the rest of the auction builds on."""
    if meaning.name == NAMES["blackwood"][0]:
        return False
    if meaning.artificial or meaning.forcing or (at.game_forced and call in BIDS and not is_game(call)):
        return True
    if at.heard and at.heard.artificial and not at.game_forced:
        return True
    return not at.said(0) and meaning.name not in LAST_WORDS


def _worth_a_thought(hand: Valued, at: AuctionPosition) -> Iterator[str]:
    assert at.bid
    placed = at.ours and at.heard is not None and at.heard.final
    asked = any(meaning.name in ACES for _call, meaning in at.said(0))
    answered = at.heard is not None and at.heard.name in ACES
    games = sum(call.is_bid and is_game(call.token) for call, _meaning in at.said(0, 2))
    if at.ours and (
        asked or (at.bid.token > "6" and not at.forced) or (placed and not is_game(at.bid.token))
    ):
        return
    if not at.forced:
        yield PASS
    theirs = at.meanings[at.calls.index(at.bid)] if not at.ours else None
    if theirs and not theirs.artificial and not theirs.forcing:
        yield DOUBLE
    together = hand.with_length + at.partner.worth[0]
    for strain in STRAINS:
        if strain == "N":
            if not at.said(2) or together < 19:
                continue
        elif hand.length[strain] < 5 and hand.length[strain] + at.partner.least(strain) < 7:
            continue
        cheapest = at.cheapest(strain)
        # Partner's game may be corrected once, and not to a higher level unless it was 3NT.
        corrects = games == 1 and not placed and (at.bid.token == "3N" or cheapest == int(at.bid.token[0]))
        if at.ours and is_game(at.bid.token) and not at.forced:
            if corrects:
                yield f"{GAME_LEVEL[strain]}{strain}"
        elif strain != "N" or cheapest < 4:
            yield f"{cheapest}{strain}"
            if at.said(2) or strain in "SH":
                yield from (f"{level}{strain}" for level in (GAME_LEVEL[strain] - 1, GAME_LEVEL[strain]))
        if at.said(2) and together >= 25 and (games < 2 or at.forced):
            sure_of = strain == "N" or hand.length[strain] >= min(6, 8 - at.partner.least(strain))
            if sure_of or answered:
                yield f"6{strain}"
            yield f"7{strain}" if answered else "4N"


def _truthful(hand: Valued, at: AuctionPosition, call: str, meaning: Meaning) -> bool:
    if not meaning.promise.allows(hand.cards):
        return False
    if call == PASS:
        return True
    if meaning.name == NAMES["blackwood"][0]:
        return min(hand.length.values()) > 0 and hand.count("A") > 0 and at.calls[-1].token != DOUBLE
    if (
        meaning.artificial
        or (call == "4N" and not meaning.by_rule)
        or (call == DOUBLE and meaning.name != NAMES["penalty"][0])
    ):
        return False
    if meaning.forcing and meaning.by_rule:
        return False
    low, high = meaning.assumed.worth
    worth = max(hand.with_length, hand.with_shortness(call[1]) if call[1:] in hand.length else 0)
    settles = call != DOUBLE and is_game(call) and not meaning.by_rule
    if call == DOUBLE and not meaning.by_rule:
        low -= 2
    if not settles and not (low - 2 <= worth and hand.points <= high + 2):
        return False
    return all(
        hand.length[suit] >= meaning.assumed.least(suit) - (settles and at.partner.least(suit) >= 4)
        for suit in SUITS
    )
