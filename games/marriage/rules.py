"""A deal of Marriage from the first tunnela to the finish."""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache

from games.kit.cards import Hand, card_label, in_order, less, without
from games.kit.events import Event
from games.kit.piles import Piles
from games.kit.tokens import token_of
from games.marriage import maal
from games.marriage.grouping import best_parts, lacking
from games.marriage.groups import COPIES, DUBLEES_TO_SHOW, GROUP, GROUPS_TO_SHOW, by_suit, repeated
from games.marriage.settlement import Settlement, settle
from games.protocol import IllegalMove
from games.text import Text, phrase

TURN_LIMIT = 200


@dataclass(frozen=True, slots=True)
class Laid:
    """What one seat has face up."""

    tunnelas: Hand = ()
    """Laid before its first draw, each named once."""
    shown: tuple[Hand, ...] = ()
    """The groups or dublees by which it saw."""
    seen_by: str | None = None
    """"show" or "dublee", once it has seen the tiplu."""

    @property
    def groups(self) -> tuple[Hand, ...]:
        return (*((card,) * COPIES for card in self.tunnelas), *self.shown)

    @property
    def groups_to_show(self) -> int:
        return max(0, GROUPS_TO_SHOW - len(self.tunnelas))

    def maal_with(self, hand: Hand, wild: Mapping[str, str]) -> tuple[maal.Maal, ...]:
        return maal.count(sum(self.shown, hand), self.tunnelas, wild)


@dataclass(frozen=True, slots=True)
class Deal:
    """The whole truth about a deal, hidden cards included."""

    alter: bool
    kidnap: bool
    dealer: int
    mover: int
    tiplu: str
    hands: tuple[Hand, ...]
    laid: tuple[Laid, ...]
    piles: Piles
    events: tuple[Event, ...]
    phase: str = "draw"
    """One of "draw", "throw" and "finished"."""
    taken: str | None = None
    """The discard that the mover took in this turn."""
    must_finish: bool = False
    turns: int = 0
    finisher: int | None = None

    @property
    def wild(self) -> Mapping[str, str]:
        return maal.wild_cards(self.tiplu, self.alter)


def begin(alter: bool, kidnap: bool, seed: str, dealer: int, hands: Sequence[Hand], stock: Hand) -> Deal:
    first, laid, events = (
        (dealer + 1) % len(hands),
        (Laid(),) * len(hands),
        (Event("turn_up", cards=stock[:1]),),
    )
    piles = Piles(seed, stock[2:], stock[:1])
    return Deal(alter, kidnap, dealer, first, stock[1], tuple(map(by_suit, hands)), laid, piles, events)


def legal(state: Deal) -> dict[int, tuple[str, ...]]:
    if state.phase == "finished":
        return {}
    hand, laid = state.hands[state.mover], state.laid[state.mover]
    if state.phase == "draw":
        tunnelas = repeated(hand, COPIES) if state.turns < len(state.hands) else ()
        take = () if _take_refusal(state) else ("take",)
        return {state.mover: (*(f"tunnela {card}" for card in tunnelas), "draw", *take)}
    if laid.seen_by:
        first = tuple(f"finish {card}" for card in _finishes(hand, laid.seen_by, tuple(state.wild)))
    else:
        first = _ways_to_see(hand, laid)
    throws = () if state.must_finish else (card for card in dict.fromkeys(hand) if card != state.taken)
    return {state.mover: (*first, *(f"throw {card}" for card in throws))}


@lru_cache(maxsize=512)
def _ways_to_see(hand: Hand, laid: Laid) -> tuple[str, ...]:
    ways, pairs = [], repeated(hand, 2)
    if not lacking(hand, laid.groups_to_show, pure=True):
        ways.append(token_of("show", sum(best_parts(hand, laid.groups_to_show, pure=True), ())))
    if len(pairs) >= DUBLEES_TO_SHOW and not laid.tunnelas:
        ways.append(token_of("dublee", pairs[:DUBLEES_TO_SHOW]))
    return tuple(ways)


@lru_cache(maxsize=512)
def _finishes(hand: Hand, seen_by: str, wild: Hand) -> Hand:
    if not is_complete(hand, seen_by, wild):
        return ()
    return tuple(card for card in dict.fromkeys(hand) if is_complete(without(hand, card), seen_by, wild))


def is_complete(hand: Hand, seen_by: str, wild: Collection[str]) -> bool:
    """Of a player who has seen. The hand may have one card over."""
    return bool(repeated(hand, 2)) if seen_by == "dublee" else not lacking(hand, len(hand) // GROUP, wild)


def apply(state: Deal, seat: int, token: str) -> Deal:
    verb, *named = token.split()
    cards = tuple(named)
    if reason := _refusal(state, seat, verb, cards):
        raise IllegalMove(reason)
    if verb in ("draw", "take"):
        return _picked(state, verb)
    if verb in ("throw", "finish"):
        return _thrown(state, verb, cards)
    laid = state.laid[seat]
    if verb == "tunnela":
        return _laid(state, replace(laid, tunnelas=laid.tunnelas + cards), verb, cards * COPIES)
    groups = best_parts(cards, len(cards) // GROUP, pure=True) if verb == "show" else [(c, c) for c in cards]
    state = _laid(state, Laid(laid.tunnelas, tuple(groups), verb), verb, sum(groups, ()))
    return replace(state, events=(*state.events, Event("see", seat, (state.tiplu,), witnesses=(seat,))))


def settlement(state: Deal) -> Settlement | None:
    if state.finisher is None:
        return None
    held = [
        maal.total(laid.maal_with(hand, state.wild))
        for hand, laid in zip(state.hands, state.laid, strict=True)
    ]
    seen, dublees = (
        [bool(laid.seen_by) for laid in state.laid],
        state.laid[state.finisher].seen_by == "dublee",
    )
    return settle(held, seen, state.finisher, dublees=dublees, kidnap=state.kidnap)


def scores(state: Deal) -> tuple[int, ...] | None:
    if settled := settlement(state):
        return settled.scores
    return (0,) * len(state.hands) if state.phase == "finished" else None


def _holding(state: Deal, hand: Hand) -> tuple[Hand, ...]:
    return (*state.hands[: state.mover], by_suit(hand), *state.hands[state.mover + 1 :])


def _laid(state: Deal, laid: Laid, verb: str, cards: Hand) -> Deal:
    seat = state.mover
    return replace(
        state,
        hands=_holding(state, less(state.hands[seat], cards)),
        laid=(*state.laid[:seat], laid, *state.laid[seat + 1 :]),
        events=(*state.events, Event(verb, seat, cards, len(cards))),
    )


def _picked(state: Deal, verb: str) -> Deal:
    seat, takes = state.mover, verb == "take"
    cards, piles = state.piles.take() if takes else state.piles.draw()
    return replace(
        state,
        hands=_holding(state, state.hands[seat] + cards),
        piles=piles,
        phase="throw",
        taken=cards[0] if takes else None,
        must_finish=takes and state.laid[seat].seen_by == "dublee",
        events=(*state.events, Event(verb, seat, cards, 1, witnesses=None if takes else (seat,))),
    )


def _thrown(state: Deal, verb: str, cards: Hand) -> Deal:
    seat, turns, piles = state.mover, state.turns + 1, state.piles.throw(cards)
    over = verb == "finish" or turns == TURN_LIMIT
    if over:
        follow: tuple[Event, ...] = () if verb == "finish" else (Event("turn_limit", count=TURN_LIMIT),)
    else:
        follow, piles = piles.refill()
    return replace(
        state,
        mover=(seat + 1) % len(state.hands),
        hands=_holding(state, less(state.hands[seat], cards)),
        piles=piles,
        phase="finished" if over else "draw",
        taken=None,
        must_finish=False,
        turns=turns,
        finisher=seat if verb == "finish" else None,
        events=(*state.events, Event(verb, seat, cards, 1), *follow),
    )


def _refusal(state: Deal, seat: int, verb: str, cards: Hand) -> Text | None:
    """No reason that is given to a seat which has not seen may depend on the tiplu."""
    if state.phase == "finished":
        return phrase("The deal is over")
    if seat != state.mover:
        return phrase("It is not your turn")
    hand, laid = state.hands[seat], state.laid[seat]
    if verb == "tunnela":
        if state.phase != "draw" or state.turns >= len(state.hands):
            return phrase("A tunnela is laid only on your first turn, before you draw")
        return _not_held(hand, cards * COPIES)
    if verb in ("draw", "take"):
        if state.phase != "draw":
            return phrase("You have already picked up a card. Throw one now")
        return _take_refusal(state) if verb == "take" else None
    if state.phase == "draw":
        return phrase("First draw from the stock, or take the top discard")
    if verb in ("show", "dublee"):
        if laid.seen_by:
            return phrase("You have already seen the tiplu")
        return _show_refusal(hand, laid, cards) if verb == "show" else _dublee_refusal(hand, laid, cards)
    return _not_held(hand, cards) or (_throw_refusal if verb == "throw" else _finish_refusal)(state, cards[0])


def _not_held(hand: Hand, cards: Hand) -> Text | None:
    for card in in_order(Counter(cards) - Counter(hand)):
        if card not in hand:
            return phrase("You do not hold the %(card)s", card=card_label(card))
        return phrase(
            "You do not hold %(count)s of the %(card)s", count=cards.count(card), card=card_label(card)
        )
    return None


def _take_refusal(state: Deal) -> Text | None:
    seen_by, [top] = state.laid[state.mover].seen_by, state.piles.top
    if seen_by == "show" and top in state.wild:
        return phrase("Once you have seen the tiplu, you cannot take a wild card from the discards")
    if seen_by == "dublee" and top not in state.hands[state.mover]:
        return phrase("After dublees, you can take a discard only if it makes your eighth")
    return None


def _show_refusal(hand: Hand, laid: Laid, cards: Hand) -> Text | None:
    if len(cards) != GROUP * laid.groups_to_show:
        return phrase(
            "A show needs exactly %(count)s cards from your hand", count=GROUP * laid.groups_to_show
        )
    if reason := _not_held(hand, cards):
        return reason
    if lacking(cards, laid.groups_to_show, pure=True):
        return phrase("Only pure sequences and tunnelas can be shown. Trials do not count")
    return None


def _dublee_refusal(hand: Hand, laid: Laid, cards: Hand) -> Text | None:
    if laid.tunnelas:
        return phrase("You cannot show dublees after laying a tunnela")
    if not len(cards) == len(set(cards)) == DUBLEES_TO_SHOW:
        return phrase("Show exactly seven different dublees")
    return _not_held(hand, cards * 2)


def _throw_refusal(state: Deal, card: str) -> Text | None:
    if state.must_finish:
        return phrase("You took your eighth dublee, so you must finish")
    if card == state.taken:
        return phrase("You have just taken the %(card)s, so you cannot throw one", card=card_label(card))
    return None


def _finish_refusal(state: Deal, card: str) -> Text | None:
    seen_by = state.laid[state.mover].seen_by
    if not seen_by:
        return phrase("You can finish only after you have seen the tiplu")
    if is_complete(without(state.hands[state.mover], card), seen_by, state.wild):
        return None
    if seen_by == "dublee":
        return phrase("Without the %(card)s, you have no eighth dublee", card=card_label(card))
    return phrase("Without the %(card)s, your cards do not all fall into groups", card=card_label(card))
