"""A deal of Dehla Pakad, from the first five cards until the last ten is taken."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from games.kit.cards import RANK, Hand
from games.kit.events import Event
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
from games.kit.tricks import SEATS, TRICKS, Trick, left_of
from games.protocol import IllegalMove
from games.text import Text, phrase

FIRST_CARDS = 5
WIN, KOT = 1, 3
"""Points."""


@dataclass(frozen=True, slots=True)
class Pile:
    """The tricks that have been won but not yet taken."""

    tricks: int = 0
    tens: Hand = ()
    claimant: int | None = None
    """The winner of the last of them, who takes the pile by winning the next."""


@dataclass(frozen=True, kw_only=True)
class Deal(TrickDeal):
    trump: str | None = None
    pile: Pile = Pile()
    tens: tuple[Hand, Hand] = ((), ())
    """Those taken by seats 0 and 2, and by seats 1 and 3."""

    @property
    def phase(self) -> str:
        if self.trick is None:
            return "trumps"
        return "finished" if sum(map(len, self.tens)) == 4 else "play"


def is_ten(card: str) -> bool:
    return card[1] == "T"


def begin(dealer: int, dealt: tuple[Hand, ...], *, called: bool) -> Deal:
    hands = tuple(sorted_hand(hand[:FIRST_CARDS]) for hand in dealt)
    return Deal(dealer=dealer, dealt=dealt, hands=hands, trick=None if called else Trick(left_of(dealer)))


def legal(state: Deal) -> dict[int, tuple[str, ...]]:
    if state.trick is None:
        return {left_of(state.dealer): TRUMP_TOKENS}
    if state.phase == "finished":
        return {}
    seat = state.trick.next_seat
    return {seat: playable(state.hands[seat], state.trick)}


def apply(state: Deal, seat: int, token: str) -> Deal:
    if token not in legal(state).get(seat, ()):
        raise IllegalMove(_refusal(state, seat, token))
    if state.trick is None:
        named = logged(
            replace(state, trump=token[-1], trick=Trick(seat)), Event("trump", seat, word=token[-1])
        )
        return dealt_out(named, TRICKS, named.trump)
    cuts = state.trump is None and state.trick.suit_led not in (None, token[0])
    after = _cut(state, seat, token) if cuts else play(state, token, state.trump)
    return after if len(after.tricks) == len(state.tricks) else _after_trick(after)


def points(tens: int, *, dealing: bool) -> int:
    """For a side that has taken so many tens."""
    return KOT if tens == 4 else WIN if tens > 2 or (tens == 2 and not dealing) else 0


def scores(state: Deal) -> tuple[int, ...] | None:
    if state.phase != "finished":
        return None
    return tuple(points(len(state.tens[seat % 2]), dealing=seat % 2 == state.dealer % 2) for seat in SEATS)


def next_dealer(dealer: int, scores: Sequence[int]) -> int:
    if scores[dealer]:
        return left_of(dealer)
    return (dealer + 2) % 4 if KOT in scores else dealer


def _cut(state: Deal, seat: int, card: str) -> Deal:
    after, at = play(state, card, card[0]), len(state.events) + 1
    events = (*after.events[:at], Event("cut", seat, (card,), word=card[0]), *after.events[at:])
    return replace(after, trump=card[0], events=events)


def _after_trick(state: Deal) -> Deal:
    state = _piled(state)
    waiting = len(state.hands[0]) + len(state.tricks) < TRICKS
    if not waiting or state.phase == "finished":
        return state
    if not state.hands[0] and state.trump is None:
        suit = state.tricks[-1].plays[0].card[0]
        state = logged(replace(state, trump=suit), Event("uncut", word=suit))
    return dealt_out(state, TRICKS, state.trump) if state.trump else state


def _piled(state: Deal) -> Deal:
    trick, before = state.tricks[-1], state.pile
    assert trick.winner is not None
    tens = (*before.tens, *(each.card for each in trick.plays if is_ten(each.card)))
    if trick.winner != before.claimant and len(state.tricks) < TRICKS:
        return replace(state, pile=Pile(before.tricks + 1, tens, trick.winner))
    first, second = state.tens
    taken = (first, second + tens) if trick.winner % 2 else (first + tens, second)
    return logged(
        replace(state, pile=Pile(), tens=taken), Event("pile", trick.winner, tens, before.tricks + 1)
    )


def _refusal(state: Deal, seat: int, token: str) -> Text:
    if reason := turn_refusal(legal(state), seat):
        return reason
    if state.trick is None:
        return phrase("Choose trumps first")
    if token in RANK:
        return card_refusal(state.hands[seat], state.trick, token)
    if state.trump is None:
        return phrase("At this table, the first card of someone who cannot follow suit makes trumps")
    return phrase("Trumps have been made, so play a card")
