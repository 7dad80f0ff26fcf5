"""A deal of Dhumbal from the first throw to the call."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from games.dhumbal.hands import SHORTEST_RUN, VALUES, is_run, is_set, low_to_high, throws, total
from games.kit.cards import RANK, Hand, card_label, less
from games.kit.events import Event
from games.kit.piles import Piles
from games.kit.tokens import token_of
from games.protocol import IllegalMove
from games.text import Text, phrase

CALL = "dhumbal"
PENALTY = 25
TURN_LIMIT = 100


@dataclass(frozen=True, slots=True)
class Deal:
    """The whole truth about a deal, hidden cards included."""

    limit: int
    courts: str
    dealer: int
    mover: int
    hands: tuple[Hand, ...]
    piles: Piles
    """Its discards are the dead pile."""
    offer: Hand
    """The previous throw, from which the mover may take."""
    events: tuple[Event, ...]
    thrown: Hand = ()
    """The mover's own throw, until they have picked."""
    turns: int = 0
    caller: int | None = None

    @property
    def phase(self) -> str:
        if self.caller is not None or self.turns == TURN_LIMIT:
            return "finished"
        return "pick" if self.thrown else "throw"

    @property
    def totals(self) -> tuple[int, ...]:
        return tuple(total(hand, VALUES[self.courts]) for hand in self.hands)


def begin(limit: int, courts: str, seed: str, dealer: int, hands: Sequence[Hand], stock: Hand) -> Deal:
    first, turned = (dealer + 1) % len(hands), stock[:1]
    held, events = tuple(map(low_to_high, hands)), (Event("turn_up", cards=turned),)
    return Deal(limit, courts, dealer, first, held, Piles(seed, stock[1:]), turned, events)


def legal(state: Deal) -> dict[int, tuple[str, ...]]:
    if state.phase == "finished":
        return {}
    if state.thrown:
        return {state.mover: ("draw", *(f"take {card}" for card in state.offer))}
    hand = state.hands[state.mover]
    call = (CALL,) if total(hand, VALUES[state.courts]) <= state.limit else ()
    return {state.mover: (*call, *(token_of("throw", cards) for cards in throws(hand)))}


def apply(state: Deal, seat: int, token: str) -> Deal:
    verb, *named = token.split()
    if reason := _refusal(state, seat, verb, tuple(named)):
        raise IllegalMove(reason)
    if verb == CALL:
        return replace(state, caller=seat, events=(*state.events, Event("call", seat)))
    if verb == "throw":
        cards = low_to_high(named)
        hands = _holding(state, less(state.hands[seat], cards))
        events = (*state.events, Event("throw", seat, cards, len(cards)))
        return replace(state, hands=hands, thrown=cards, events=events)
    if verb == "take":
        return _picked(state, Event("take", seat, tuple(named), 1), state.piles, less(state.offer, named))
    drawn, piles = state.piles.draw()
    return _picked(state, Event("draw", seat, drawn, 1, witnesses=(seat,)), piles, state.offer)


def undercutters(totals: Sequence[int], caller: int | None) -> tuple[int, ...]:
    """The other seats that are as low as the caller, or lower."""
    if caller is None:
        return ()
    return tuple(seat for seat, held in enumerate(totals) if seat != caller and held <= totals[caller])


def score(totals: Sequence[int], caller: int | None) -> tuple[int, ...]:
    points = list(totals)
    if caller is not None:
        points[caller] = totals[caller] + PENALTY if undercutters(totals, caller) else 0
    return tuple(points)


def scores(state: Deal) -> tuple[int, ...] | None:
    return score(state.totals, state.caller) if state.phase == "finished" else None


def _holding(state: Deal, hand: Hand) -> tuple[Hand, ...]:
    return (*state.hands[: state.mover], low_to_high(hand), *state.hands[state.mover + 1 :])


def _picked(state: Deal, pick: Event, piles: Piles, left: Hand) -> Deal:
    """The next turn begins, and what is `left` of the previous throw is dead."""
    state = replace(
        state,
        mover=(state.mover + 1) % len(state.hands),
        hands=_holding(state, state.hands[state.mover] + pick.cards),
        piles=piles.throw(left),
        offer=state.thrown,
        thrown=(),
        turns=state.turns + 1,
        events=(*state.events, pick),
    )
    if state.turns == TURN_LIMIT:
        return replace(state, events=(*state.events, Event("turn_limit", count=TURN_LIMIT)))
    reshuffle, piles = state.piles.refill(keep=0)
    return replace(state, piles=piles, events=state.events + reshuffle)


def _refusal(state: Deal, seat: int, verb: str, cards: Hand) -> Text | None:
    if state.phase == "finished":
        return phrase("The deal is over")
    if seat != state.mover:
        return phrase("It is not your turn")
    if state.thrown:
        return _pick_refusal(state, verb, cards)
    if verb == "throw":
        return throw_refusal(state.hands[seat], cards)
    if verb != CALL:
        return phrase("Throw first, then pick a card")
    if (held := state.totals[seat]) > state.limit:
        return phrase(
            "Your hand adds up to %(total)s. You can call with %(limit)s or less",
            total=held,
            limit=state.limit,
        )
    return None


def _pick_refusal(state: Deal, verb: str, cards: Hand) -> Text | None:
    if verb == CALL:
        return phrase("You can call only at the start of your turn. Pick a card now")
    if verb == "throw":
        return phrase("You have already thrown. Pick a card now")
    if verb == "draw" or cards[0] in state.offer:
        return None
    if cards[0] in state.thrown:
        return phrase("You cannot take back your own throw")
    return phrase("The %(card)s is not in the previous throw", card=card_label(cards[0]))


def throw_refusal(hand: Hand, cards: Hand) -> Text | None:
    for card in cards:
        if card not in hand:
            return phrase("You do not hold the %(card)s", card=card_label(card))
        if cards.count(card) > 1:
            return phrase("The %(card)s can be thrown only once", card=card_label(card))
    if is_set(cards) or is_run(cards):
        return None
    if len({card[0] for card in cards}) > 1:
        return phrase("Cards thrown together must be of one rank, or a run in one suit")
    if len(cards) < SHORTEST_RUN:
        return phrase("A run needs at least three cards")
    if {"A", "K"} <= {card[1] for card in cards} and _would_run_past_the_king(cards):
        return phrase("The ace is low: A-2-3 is a run, and Q-K-A is not")
    return phrase("A run can have no gaps")


def _would_run_past_the_king(cards: Hand) -> bool:
    places = {RANK[card] % 13 for card in cards}
    return sum((place + 1) % 13 not in places for place in places) == 1
