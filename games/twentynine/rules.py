"""A deal of 29, from the first bid to the last card."""

from dataclasses import dataclass, replace

from games.kit import trickplay
from games.kit.cards import RANK, SUIT_NAMES, Hand, of_suit
from games.kit.events import Event
from games.kit.trickplay import TRUMP_TOKENS, TrickDeal, dealt_out, logged, sorted_hand
from games.kit.tricks import SEATS, Trick, left_of
from games.protocol import IllegalMove
from games.text import Text, phrase
from games.twentynine.auction import HIGHEST, LOWEST, PASS, Auction, opened
from games.twentynine.pack import FIRST_CARDS, HEIGHT, PAIRS, TRICKS, JackHighTrick, points_taken

DOUBLE, REDOUBLE, REVEAL = "double", "redouble", "reveal"
PAIR_WORTH = 4


@dataclass(frozen=True, slots=True)
class Moment:
    """Who did something, and in which trick, from 1."""

    seat: int
    trick: int


@dataclass(frozen=True, kw_only=True)
class Deal(TrickDeal):
    doubling: bool
    auction: Auction
    trump: str | None = None
    stake: int = 1
    asked: tuple[int, ...] = ()
    """The seats that have yet to say whether they double, or redouble."""
    reveal: Moment | None = None
    pair: Moment | None = None

    @property
    def phase(self) -> str:
        if self.trump is None:
            return "trumps" if self.auction.speaker is None else "auction"
        if self.trick is None:
            return "doubling"
        return "finished" if len(self.tricks) == TRICKS else "play"

    @property
    def bidder(self) -> int:
        """Once the auction is over."""
        assert self.auction.holder is not None
        return self.auction.holder

    @property
    def target(self) -> int:
        bid = self.auction.number
        return with_pair(bid, bidders=same_side(self.pair.seat, self.bidder)) if self.pair else bid


def same_side(seat: int, other: int) -> bool:
    return seat % 2 == other % 2


def with_pair(target: int, *, bidders: bool) -> int:
    return max(LOWEST, target - PAIR_WORTH) if bidders else min(HIGHEST, target + PAIR_WORTH)


def begin(dealer: int, dealt: tuple[Hand, ...], *, doubling: bool) -> Deal:
    hands = tuple(sorted_hand(cards[:FIRST_CARDS], heights=HEIGHT) for cards in dealt)
    return Deal(dealer=dealer, dealt=dealt, hands=hands, doubling=doubling, auction=opened(dealer))


def legal(state: Deal) -> dict[int, tuple[str, ...]]:
    if state.trump is None:
        speaker = state.auction.speaker
        return {state.bidder: TRUMP_TOKENS} if speaker is None else {speaker: state.auction.tokens}
    if state.trick is None:
        return {state.asked[0]: (PASS, DOUBLE if state.stake == 1 else REDOUBLE)}
    return {} if len(state.tricks) == TRICKS else {state.trick.next_seat: _plays(state, state.trick)}


def _plays(state: Deal, trick: Trick) -> tuple[str, ...]:
    hand = state.hands[trick.next_seat]
    if not trick.plays or of_suit(hand, trick.suit_led):
        return trickplay.playable(hand, trick)
    if state.reveal is None:
        return (*hand, REVEAL)
    just_asked = state.reveal == Moment(trick.next_seat, len(state.tricks) + 1)
    return (of_suit(hand, state.trump) or hand) if just_asked else hand


def apply(state: Deal, seat: int, token: str) -> Deal:
    if token not in legal(state).get(seat, ()):
        raise IllegalMove(trickplay.turn_refusal(legal(state), seat) or _refusal(state, seat, token))
    if token in TRUMP_TOKENS:
        return _name_trumps(state, token[-1])
    if state.trump is None:
        return _call(state, token)
    if state.trick is None:
        return _answer(state, seat, token)
    if token == REVEAL:
        revealed = replace(state, reveal=Moment(seat, len(state.tricks) + 1))
        return logged(revealed, Event(REVEAL, seat, word=state.trump))
    return _show_pair(trickplay.play(state, token, state.trump if state.reveal else None))


def scores(state: Deal) -> tuple[int, ...] | None:
    if len(state.tricks) < TRICKS:
        return None
    score = state.stake if points_taken(state.tricks)[state.bidder % 2] >= state.target else -state.stake
    return tuple(score if same_side(seat, state.bidder) else 0 for seat in SEATS)


def _call(state: Deal, token: str) -> Deal:
    auction = state.auction.after(token)
    call = auction.calls[-1]
    state = logged(replace(state, auction=auction), Event(call.kind, call.seat, count=call.number))
    if auction.speaker is not None:
        return state
    return logged(state, Event("forced" if auction.forced else "bidder", state.bidder, count=auction.number))


def _name_trumps(state: Deal, suit: str) -> Deal:
    """The event leaves out the suit, since everyone sees it."""
    defenders = (left_of(state.bidder), left_of(state.bidder + 2))
    named = replace(state, trump=suit, asked=defenders if state.doubling else ())
    return _deal_on(logged(named, Event("trump", state.bidder)))


def _answer(state: Deal, seat: int, token: str) -> Deal:
    if token == PASS:
        declined = Event("decline", seat, count=state.stake)
        return _deal_on(logged(replace(state, asked=state.asked[1:]), declined))
    asked = (state.bidder, left_of(state.bidder + 1)) if token == DOUBLE else ()
    return _deal_on(logged(replace(state, stake=2 * state.stake, asked=asked), Event(token, seat)))


def _deal_on(state: Deal) -> Deal:
    if state.asked:
        return state
    return replace(dealt_out(state, TRICKS, heights=HEIGHT), trick=JackHighTrick(left_of(state.dealer)))


def _show_pair(state: Deal) -> Deal:
    assert state.trick and state.trump
    if state.trick.plays or state.pair or not state.reveal:
        return state
    winner, pair = state.trick.leader, PAIRS[state.trump]
    for seat in (winner, left_of(winner + 1)):
        if all(card in state.hands[seat] for card in pair):
            shown = replace(state, pair=Moment(seat, len(state.tricks)))
            if shown.target != state.target:
                return logged(shown, Event("pair", seat, pair, shown.target))
    return state


def _refusal(state: Deal, seat: int, token: str) -> Text:
    if state.phase == "auction":
        if state.auction.answering:
            return phrase("Stay at %(number)s, or pass", number=state.auction.number)
        return phrase("Bid from %(least)s to %(most)s, or pass", least=state.auction.least, most=HIGHEST)
    if state.trump is None:
        return phrase("Choose a suit to be trumps")
    if state.trick is None:
        return phrase("Double, or pass") if state.stake == 1 else phrase("Redouble, or pass")
    if token == REVEAL:
        if state.reveal:
            return phrase("Trumps have already been shown")
        return phrase("You may ask for trumps only when you cannot follow suit")
    if token not in RANK:
        return phrase("The bidding is over, so play a card")
    hand = state.hands[seat]
    if token in hand and not of_suit(hand, state.trick.suit_led):
        return phrase("You asked for trumps, so you must play one: %(suit)s", suit=SUIT_NAMES[state.trump])
    return trickplay.card_refusal(hand, state.trick, token)
