"""A round of Call Break from the first call to the last card."""

from dataclasses import dataclass, replace

from games.callbreak.scoring import EIGHT, score
from games.kit.cards import RANK, SUIT_NAMES, Hand, card_label, of_suit, without
from games.kit.tricks import TRICKS, Trick, advance, beats, left_of, tricks_won
from games.protocol import IllegalMove
from games.text import Text, phrase

TRUMP = "S"
CALLS = tuple(str(call) for call in range(1, TRICKS + 1))
REDEAL = "redeal"


@dataclass(frozen=True, slots=True)
class Round:
    """The whole truth about a round, hidden cards included."""

    dealer: int
    dealt: tuple[Hand, ...]
    hands: tuple[Hand, ...]
    calls: tuple[int | None, ...] = (None, None, None, None)
    trick: Trick | None = None
    tricks: tuple[Trick, ...] = ()
    eight: bool = False
    redeal: bool = False
    thrown_in_by: int | None = None

    @property
    def highest_call(self) -> int:
        return EIGHT if self.eight else TRICKS

    @property
    def phase(self) -> str:
        if self.thrown_in_by is not None:
            return "finished"
        if self.trick is None:
            return "calling"
        return "finished" if len(self.tricks) == TRICKS else "play"


def earns_a_redeal(hand: Hand) -> bool:
    return not of_suit(hand, TRUMP) or all(RANK[card] <= 10 for card in hand)


def playable(hand: Hand, trick: Trick) -> Hand:
    """Follow suit if you can, and within that, take the lead in the trick if you can."""
    if not trick.plays:
        return hand
    allowed = of_suit(hand, trick.suit_led) or hand
    best = trick.best(TRUMP).card
    return tuple(card for card in allowed if beats(card, best, TRUMP)) or allowed


def card_refusal(hand: Hand, trick: Trick, card: str) -> Text:
    """Why a card of this hand that is not playable is refused."""
    led, best = trick.plays[0].card[0], trick.best(TRUMP).card
    if of_suit(hand, led):
        if card[0] != led:
            return phrase("You must follow %(suit)s", suit=SUIT_NAMES[led])
    elif best[0] != TRUMP:
        return phrase("You have no %(suit)s, so you must play a spade", suit=SUIT_NAMES[led])
    return phrase("You must beat the %(card)s", card=card_label(best))


def legal(state: Round) -> dict[int, tuple[str, ...]]:
    if state.phase == "finished":
        return {}
    if state.trick is None:
        seat = left_of(state.dealer + sum(call is not None for call in state.calls))
        calls = CALLS[: state.highest_call]
        return {seat: (*calls, REDEAL) if state.redeal and earns_a_redeal(state.hands[seat]) else calls}
    seat = state.trick.next_seat
    return {seat: playable(state.hands[seat], state.trick)}


def apply(state: Round, seat: int, token: str) -> Round:
    if token not in legal(state).get(seat, ()):
        raise IllegalMove(_refusal(state, seat, token))
    if token == REDEAL:
        return replace(state, thrown_in_by=seat)
    if state.trick is None:
        calls = (*state.calls[:seat], int(token), *state.calls[seat + 1 :])
        return replace(state, calls=calls, trick=None if None in calls else Trick(left_of(state.dealer)))
    hands = (*state.hands[:seat], without(state.hands[seat], token), *state.hands[seat + 1 :])
    tricks, trick = advance(state.tricks, state.trick, token, TRUMP)
    return replace(state, hands=hands, tricks=tricks, trick=trick)


def scores(state: Round) -> tuple[int, ...] | None:
    if state.phase != "finished":
        return None
    if state.thrown_in_by is not None:
        return (0, 0, 0, 0)
    won = tricks_won(state.tricks)
    return tuple(score(call or 0, won[seat], state.eight) for seat, call in enumerate(state.calls))


def _refusal(state: Round, seat: int, token: str) -> Text:
    if state.phase == "finished":
        return phrase("The round is over")
    if seat not in legal(state):
        return phrase("It is not your turn")
    if state.trick is None:
        if token == REDEAL and state.redeal:
            return phrase("Only a hand with no spade, or nothing above a ten, can be dealt again")
        if token == REDEAL:
            return phrase("This table does not deal again")
        if state.eight:
            return phrase("Call a number from 1 to 8")
        return phrase("Call a number from 1 to 13 first")
    if token not in RANK:
        return phrase("The calls are over, so play a card")
    if token not in state.hands[seat]:
        return phrase("You do not hold the %(card)s", card=card_label(token))
    return card_refusal(state.hands[seat], state.trick, token)
