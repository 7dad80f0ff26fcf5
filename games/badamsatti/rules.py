"""A deal of Badam Satti from the seven of hearts to somebody's last card."""

from dataclasses import dataclass, replace

from games.badamsatti.rows import FIRST, follows, in_rows, open_cards, points
from games.kit.cards import Hand, card_label, without
from games.kit.events import Event
from games.protocol import IllegalMove
from games.text import Text, phrase


@dataclass(frozen=True, slots=True)
class Deal:
    count: str
    dealer: int
    hands: tuple[Hand, ...]
    turn: int | None
    """None once the deal is over."""
    down: frozenset[str] = frozenset()
    events: tuple[Event, ...] = ()


def begin(count: str, dealer: int, hands: tuple[Hand, ...]) -> Deal:
    first = next(seat for seat, hand in enumerate(hands) if FIRST in hand)
    return Deal(count, dealer, tuple(map(in_rows, hands)), first)


def playable(hand: Hand, down: frozenset[str]) -> Hand:
    return tuple(card for card in open_cards(down) if card in hand)


def legal(state: Deal) -> dict[int, Hand]:
    return {} if state.turn is None else {state.turn: playable(state.hands[state.turn], state.down)}


def apply(state: Deal, seat: int, card: str) -> Deal:
    if card not in legal(state).get(seat, ()):
        raise IllegalMove(_refusal(state, seat, card))
    hands = (*state.hands[:seat], without(state.hands[seat], card), *state.hands[seat + 1 :])
    down, events = state.down | {card}, (*state.events, Event("play", seat, (card,)))
    if not hands[seat]:
        return replace(state, hands=hands, turn=None, down=down, events=(*events, Event("out", seat)))
    turn = (seat + 1) % len(hands)
    while not playable(hands[turn], down):
        events, turn = (*events, Event("pass", turn)), (turn + 1) % len(hands)
    return replace(state, hands=hands, turn=turn, down=down, events=events)


def scores(state: Deal) -> tuple[int, ...] | None:
    return tuple(points(hand, state.count) for hand in state.hands) if state.turn is None else None


def _refusal(state: Deal, seat: int, card: str) -> Text:
    if state.turn is None:
        return phrase("The deal is over")
    if seat != state.turn:
        return phrase("It is not your turn")
    if card not in state.hands[seat]:
        return phrase("You do not hold the %(card)s", card=card_label(card))
    if not state.down:
        return phrase("The ♥7 must be played first")
    needed = follows(card) if card[0] + "7" in state.down else card[0] + "7"
    return phrase(
        "The %(card)s must wait for the %(needed)s", card=card_label(card), needed=card_label(needed or "")
    )
