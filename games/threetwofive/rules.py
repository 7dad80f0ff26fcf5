"""A deal of 3-2-5: trumps, the pulls that the last deal earned, and ten tricks."""

from dataclasses import dataclass, replace
from typing import ClassVar

from games.kit import cards
from games.kit.cards import RANK, SUIT_NAMES, Hand, card_label, of_suit, without
from games.kit.events import Event
from games.kit.packgame import reshuffled
from games.kit.trickplay import (
    TRUMP_TOKENS,
    TrickDeal,
    card_refusal,
    dealt_out,
    logged,
    play,
    playable,
    sorted_hand,
    turn_refusal,
)
from games.kit.tricks import Trick, tricks_won
from games.protocol import IllegalMove
from games.text import Text, phrase

PACK: Hand = tuple(card for card in cards.PACK if RANK[card] > 7 or card in ("S7", "H7"))
SEATS = range(3)
FIRST_CARDS, TRICKS = 5, 10
TARGETS = (2, 5, 3)
"""From the dealer onward."""
TAKE_TOKENS = tuple(f"take {place}" for place in range(1, TRICKS + 1))


class TrickOfThree(Trick):
    size: ClassVar[int] = 3


@dataclass(frozen=True, kw_only=True)
class Deal(TrickDeal):
    keep_two: bool
    seed: str
    pulls: tuple[int, ...]
    """Per seat, those still to make, or below zero those still owed."""
    trump: str | None = None
    pulled: str | None = None
    """The card just taken, until another has been given back."""

    @property
    def phase(self) -> str:
        if self.trump is None:
            return "trumps"
        if self.trick is None:
            return "give" if self.pulled else "take"
        return "finished" if len(self.tricks) == TRICKS else "play"


def targets(dealer: int) -> tuple[int, ...]:
    return tuple(TARGETS[(seat - dealer) % 3] for seat in SEATS)


def five_seat(dealer: int) -> int:
    return (dealer + 1) % 3


def next_pull(dealer: int, pulls: tuple[int, ...]) -> tuple[int, int]:
    """Who pulls, and from whom. There must be a pull left."""
    order = [(five_seat(dealer) + step) % 3 for step in SEATS]
    return next(seat for seat in order if pulls[seat] > 0), next(seat for seat in order if pulls[seat] < 0)


def givable(hand: Hand, pulled: str, *, keep_two: bool) -> Hand:
    return tuple(
        card for card in hand if card != pulled and (not keep_two or len(of_suit(hand, card[0])) > 2)
    )


def begin(dealer: int, dealt: tuple[Hand, ...], pulls: tuple[int, ...], seed: str, *, keep_two: bool) -> Deal:
    hands = tuple(sorted_hand(hand[:FIRST_CARDS]) for hand in dealt)
    return Deal(dealer=dealer, dealt=dealt, hands=hands, keep_two=keep_two, seed=seed, pulls=pulls)


def legal(state: Deal) -> dict[int, tuple[str, ...]]:
    if state.trump is None:
        return {five_seat(state.dealer): TRUMP_TOKENS}
    if state.trick is None:
        seat, _owing = next_pull(state.dealer, state.pulls)
        if state.pulled is None:
            return {seat: TAKE_TOKENS}
        spare = givable(state.hands[seat], state.pulled, keep_two=state.keep_two)
        return {seat: tuple(f"give {card}" for card in spare)}
    seat = state.trick.next_seat
    return {} if state.phase == "finished" else {seat: playable(state.hands[seat], state.trick)}


def apply(state: Deal, seat: int, token: str) -> Deal:
    if token not in legal(state).get(seat, ()):
        raise IllegalMove(_refusal(state, seat, token))
    verb, _, word = token.partition(" ")
    if verb == "trump":
        named = logged(replace(state, trump=word), Event("trump", seat, word=word))
        return _opened(dealt_out(named, TRICKS, word))
    if verb == "take":
        return _take(state, int(word))
    return _opened(_give(state, word)) if verb == "give" else play(state, token, state.trump)


def scores(state: Deal) -> tuple[int, ...] | None:
    if state.phase != "finished":
        return None
    return tuple(
        won - due for won, due in zip(tricks_won(state.tricks, 3), targets(state.dealer), strict=True)
    )


def _opened(state: Deal) -> Deal:
    """The play begins once no pull is left."""
    return state if any(state.pulls) else replace(state, trick=TrickOfThree(five_seat(state.dealer)))


def _take(state: Deal, place: int) -> Deal:
    puller, owing = pair = next_pull(state.dealer, state.pulls)
    shuffle = 1 + sum(event.kind == "take" for event in state.events)
    card = reshuffled(state.hands[owing], state.seed, shuffle)[place - 1]
    taken = replace(state, hands=_passed(state, card, owing, puller), pulled=card)
    return logged(taken, Event("take", puller, (card,), place, owing, witnesses=pair))


def _give(state: Deal, card: str) -> Deal:
    puller, owing = pair = next_pull(state.dealer, state.pulls)
    pulls = tuple(count - (seat == puller) + (seat == owing) for seat, count in enumerate(state.pulls))
    given = replace(state, hands=_passed(state, card, puller, owing), pulled=None, pulls=pulls)
    given = logged(given, Event("give", puller, (card,), other=owing, witnesses=pair))
    return given if any(pulls) else logged(given, Event("settled"))


def _passed(state: Deal, card: str, source: int, target: int) -> tuple[Hand, ...]:
    hands = list(state.hands)
    hands[source] = without(hands[source], card)
    hands[target] = sorted_hand((*hands[target], card), state.trump)
    return tuple(hands)


def _refusal(state: Deal, seat: int, token: str) -> Text:
    if reason := turn_refusal(legal(state), seat):
        return reason
    if state.trump is None:
        return phrase("Choose trumps first")
    if state.trick:
        return (
            card_refusal(state.hands[seat], state.trick, token)
            if token in RANK
            else phrase("Play a card now")
        )
    if state.pulled is None:
        return phrase("Pull one of the ten face-down cards first")
    verb, _, card = token.partition(" ")
    if verb != "give":
        return phrase("Give a card back first")
    if card not in state.hands[seat]:
        return phrase("You do not hold the %(card)s", card=card_label(card))
    if card == state.pulled:
        return phrase("You cannot give back the card that you have just pulled")
    return phrase("You must keep two %(suit)s to give one back", suit=SUIT_NAMES[card[0]])
