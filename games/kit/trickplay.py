"""The play of a game in which one follows suit if one can, and otherwise plays anything."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from typing import TypeVar

from games.kit.cards import RANK, SUIT_NAMES, SUITS, Hand, arrange, card_label, of_suit, without
from games.kit.events import Event
from games.kit.tricks import Trick, advance
from games.text import Text, phrase

TRUMP_TOKENS = tuple(f"trump {suit}" for suit in SUITS)


@dataclass(frozen=True, kw_only=True)
class TrickDeal:
    """The whole truth about a deal, hidden cards included."""

    dealer: int
    dealt: tuple[Hand, ...]
    """Every card that each seat is to get, in the order dealt."""
    hands: tuple[Hand, ...]
    """The cards held now, sorted for display."""
    trick: Trick | None = None
    """None before the play."""
    tricks: tuple[Trick, ...] = ()
    events: tuple[Event, ...] = ()
    """One for each action, followed by those that it brought about."""


Deal = TypeVar("Deal", bound=TrickDeal)


def playable(hand: Hand, trick: Trick) -> Hand:
    return of_suit(hand, trick.suit_led) or hand


def card_refusal(hand: Hand, trick: Trick, card: str) -> Text:
    """Why a card that is not playable is refused."""
    if card in hand and trick.suit_led:
        return phrase("You must follow %(suit)s", suit=SUIT_NAMES[trick.suit_led])
    return phrase("You do not hold the %(card)s", card=card_label(card))


def turn_refusal(legal: Mapping[int, tuple[str, ...]], seat: int) -> Text | None:
    """Why this seat may make no move at all."""
    if not legal:
        return phrase("The deal is over")
    return None if seat in legal else phrase("It is not your turn")


def logged(state: Deal, *events: Event) -> Deal:
    return replace(state, events=(*state.events, *events))


def play(state: Deal, card: str, trump: str | None) -> Deal:
    """`trump` counts for the whole of this trick, the cards already in it included."""
    assert state.trick
    seat = state.trick.next_seat
    hands = (*state.hands[:seat], without(state.hands[seat], card), *state.hands[seat + 1 :])
    tricks, trick = advance(state.tricks, state.trick, card, trump)
    events = (*state.events, Event("play", seat, (card,)))
    if not trick.plays:
        cards = tuple(each.card for each in tricks[-1].plays)
        events += (Event("trick", trick.leader, cards, len(tricks)),)
    return replace(state, hands=hands, tricks=tricks, trick=trick, events=events)


def sorted_hand(cards: Iterable[str], trump: str | None = None, heights: Mapping[str, int] = RANK) -> Hand:
    """As `arrange`, in the game's own order of ranks."""
    arranged = arrange(tuple(cards), trump)
    suits = [card[0] for card in arranged]
    return tuple(sorted(arranged, key=lambda card: (suits.index(card[0]), -heights[card])))


def dealt_out(state: Deal, count: int, trump: str | None = None, heights: Mapping[str, int] = RANK) -> Deal:
    """Between tricks, the deal goes on until every seat has had `count` cards."""
    had = len(state.hands[0]) + len(state.tricks)
    hands = tuple(
        sorted_hand(hand + dealt[had:count], trump, heights)
        for hand, dealt in zip(state.hands, state.dealt, strict=True)
    )
    return logged(replace(state, hands=hands), Event("dealt", count=count - had))
