"""The one table of rules, used to choose a call, to explain a call and to constrain hidden hands."""

from dataclasses import dataclass, field, replace
from functools import lru_cache, reduce

from games.bridge.auction import PASS, Auction
from games.bridge.bidding import (
    balancing,
    cappelletti,
    competition,
    doubles,
    judgement,
    later_competition,
    notrump,
    notrump_contested,
    openings,
    overcalls,
    preempts,
    rebids,
    responses,
    second_responses,
    slams,
    strong,
    third_bids,
    two_notrump,
    two_suiters,
)
from games.bridge.bidding.conditions import AUCTION_TESTS, BETWEEN_THEM, Demand, demand
from games.bridge.bidding.names import NAMES
from games.bridge.bidding.notation import Heard, Part, Rule, Situation
from games.bridge.bidding.position import AuctionPosition
from games.bridge.bidding.promises import Meaning, Promise, Valued
from games.bridge.view import BridgeView

__all__ = ["PARTS", "Meaning", "Part", "Promise", "Rule", "choose_call", "meaning_of", "meanings", "shown"]

PARTS: tuple[Part, ...] = (
    openings.PART,
    notrump.PART,
    notrump_contested.PART,
    two_notrump.PART,
    strong.PART,
    preempts.PART,
    responses.PART,
    rebids.PART,
    second_responses.PART,
    third_bids.PART,
    competition.PART,
    two_suiters.PART,
    cappelletti.PART,
    balancing.PART,
    overcalls.PART,
    doubles.PART,
    later_competition.PART,
    slams.PART,
)
# These are set out after the parts to which they make exceptions, but outrank them.
_FIRST = (slams.PART, notrump_contested.PART)
_SITUATIONS = tuple(
    situation for part in sorted(PARTS, key=lambda part: part not in _FIRST) for situation in part.situations
)


@dataclass(frozen=True, slots=True)
class _Option:
    token: str
    rule: Rule
    demand: Demand


@dataclass(frozen=True, slots=True)
class Turn:
    """A position, with the rules that apply to it in order of priority."""

    tokens: tuple[str, ...]
    at: AuctionPosition
    options: tuple[_Option, ...]
    known: dict[str, Meaning] = field(default_factory=dict)

    def meaning(self, token: str) -> Meaning:
        if token not in self.known:
            self.known[token] = self._read(token)
        return self.known[token]

    def then(self, token: str) -> "Turn":
        return _turn((*self.tokens, token))

    def decide(self, hand: Valued) -> tuple[str, bool]:
        """The call with this hand, and whether a rule chose it."""
        at = self.at
        for option in self.options:
            # Only a pass for penalties may end an auction that partner has forced.
            dropped = option.token == PASS and at.forced and "END" not in option.rule.terms
            if not dropped and option.demand.met(hand, at):
                return option.token, True
        if judgement.nothing_to_say(hand, at) and self.meaning(PASS).promise.allows(hand.cards):
            return PASS, False
        # Judgement may borrow a rule's call only if it is natural and the hand keeps its promise.
        for token in judgement.Judge(hand, at).calls():
            if token in at.legal:
                meaning = self.meaning(token)
                if not meaning.by_rule:
                    return token, False
                low, high = meaning.assumed.worth
                near = token == PASS or (low - 2 <= hand.with_length and hand.points <= high + 2)
                if near and meaning.promise.allows(hand.cards) and not meaning.artificial:
                    return token, False
        return _cheapest_honest(hand, self), False

    def _read(self, token: str) -> Meaning:
        options = [option for option in self.options if option.token == token]
        if not options:
            return judgement.read(self.at, token)
        usual = [option for option in options if "rare" not in option.rule.terms] or options
        rule = usual[0].rule
        # A hand that could not open cannot force with a natural new suit.
        limited = rule.name == NAMES["new"][0] and AUCTION_TESTS["passed"](self.at) and not self.at.said(0)
        limited = limited and not any(meaning.artificial for _, meaning in self.at.said(2))
        promise = reduce(Promise.either, (option.demand.promise for option in options))
        earlier = max((meaning.promise.points[0] for _, meaning in self.at.said(0)), default=0)
        assumed = reduce(Promise.either, (option.demand.promise for option in usual))
        if together := min(_together(option.rule) for option in usual):
            least = min(together - self.at.partner.worth[0], self.at.me.worth[1], assumed.worth[1])
            assumed = replace(assumed, worth=(max(least, assumed.worth[0]), assumed.worth[1]))
        return Meaning(
            rule.name,
            replace(promise, earlier=earlier),
            forcing=rule.forcing and not limited,
            artificial="ART" in rule.terms,
            assumed=assumed,
            game_forcing="FG" in rule.terms,
            invites="INV" in rule.terms,
            final="END" in rule.terms,
            anew="anew" in rule.terms,
        )


def _together(rule: Rule) -> int:
    """The points between the two hands that partner may count on, where the rule goes by those."""
    return max(BETWEEN_THEM.get(term, 0) for term in ("", *rule.terms))


def heard(at: AuctionPosition) -> tuple[Heard, ...]:
    found: list[Heard] = []
    last = "0N"
    for call in at.calls:
        theirs, token, jump = call.seat % 2 != at.seat % 2, call.token, 0
        if call.is_bid:
            jump = int(token[0]) - int(last[0]) - ("CDHSN".index(token[1]) <= "CDHSN".index(last[1]))
            last = token
        if token != PASS or (found and not theirs):
            found.append((theirs, token, jump))
    return tuple(found)


@lru_cache(maxsize=256)
def _candidates(size: int, theirs: tuple[bool, ...]) -> tuple[Situation, ...]:
    """The situations with the right number of calls by each side, so that few need matching in full."""
    return tuple(
        replace(situation, auctions=auctions)
        for situation in _SITUATIONS
        if (
            auctions := tuple(
                auction
                for auction in situation.auctions
                if tuple(call.theirs for call in auction.calls)
                == (theirs[size - len(auction.calls) :] if auction.any_start else theirs)
            )
        )
    )


def _tokens(rule: Rule, strain: str, at: AuctionPosition) -> list[str]:
    call = rule.pattern
    if call.word:
        return [call.word]
    if call.jump is None:
        return [level + strain for level in call.levels]
    level = str(at.cheapest(strain) + call.jump)
    return [level + strain] if level in (call.levels or level) else []


def _options(at: AuctionPosition) -> tuple[_Option, ...]:
    calls = heard(at)
    options: list[_Option] = []
    for situation in _candidates(len(calls), tuple(call[0] for call in calls)):
        matches = (auction.match(calls) for auction in situation.auctions)
        if (known := next((suits for suits in matches if suits is not None), None)) is None:
            continue
        free = set(at.legal) - {option.token for option in options}
        for rule in situation.rules:
            for suits in rule.readings(known):
                strain = suits.get(rule.pattern.strain, rule.pattern.strain)
                if strain in at.their_suits and rule.pattern.strain in suits.keys() - known.keys():
                    continue
                for token in _tokens(rule, strain, at):
                    wanted = token in free and demand(rule.terms, tuple(suits.items()), strain)
                    if wanted and wanted.applies(at):
                        options.append(_Option(token, rule, wanted))
    return tuple(options)


@lru_cache(maxsize=4096)
def _turn(tokens: tuple[str, ...]) -> Turn:
    at = AuctionPosition()
    if tokens:
        before = _turn(tokens[:-1])
        at = before.at.then(tokens[-1], before.meaning(tokens[-1]))
    return Turn(tokens, at, _options(at))


def turn_after(calls: Auction) -> Turn:
    tokens = tuple(call.token for call in calls)
    # In steps, since the longest legal auction is deeper than is safe to recurse.
    for stop in range(50, len(tokens), 50):
        _turn(tokens[:stop])
    return _turn(tokens)


def meanings(calls: Auction) -> tuple[Meaning, ...]:
    """One for each call made."""
    return turn_after(calls).at.meanings


def meaning_of(calls: Auction, seat: int, token: str) -> Meaning:
    """What a legal call would mean from `seat`, whose turn it must be."""
    if calls and seat != (calls[-1].seat + 1) % 4:
        raise ValueError(f"it is not seat {seat}'s turn to call")
    return turn_after(calls).meaning(token)


def shown(calls: Auction) -> tuple[Promise, ...]:
    """Per seat: all that its calls have promised, passes included."""
    promises = [Promise()] * 4
    for call, meaning in zip(calls, meanings(calls), strict=True):
        promises[call.seat] = promises[call.seat].both(meaning.promise)
    return tuple(promises)


def assumed(calls: Auction) -> tuple[Promise, ...]:
    """Per seat: the usual hand for its calls, which is what partner bids on."""
    dealer, hands = calls[0].seat if calls else 0, turn_after(calls).at.assumed
    return tuple(hands[seat - dealer] for seat in range(4))


def choose_call(view: BridgeView) -> tuple[str, Meaning]:
    return call_for(Valued(view.hand, view.seat in view.vulnerable_seats), view.calls)


def call_for(hand: Valued, calls: Auction) -> tuple[str, Meaning]:
    """The call of the player whose turn it is, holding this hand."""
    turn = turn_after(calls)
    token = turn.decide(hand)[0]
    return token, turn.meaning(token)


def _cheapest_honest(hand: Valued, turn: Turn) -> str:
    """The last resort: the lowest natural bid that misleads nobody, in a suit of some length if possible."""
    bids = [token for token in turn.at.legal if token[0].isdigit()]
    for token in sorted(bids, key=lambda bid: int(bid[0]) + (hand.length.get(bid[1], 3) < 4) * 1.5):
        meaning = turn.meaning(token)
        if meaning.promise.allows(hand.cards) and not meaning.artificial:
            return token
    return PASS
