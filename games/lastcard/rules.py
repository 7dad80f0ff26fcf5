"""A deal of Last Card, from the first play to an empty hand."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from games.kit.cards import RANK_NAMES, SUIT_NAMES, SUITS, Hand, card_label, without
from games.kit.events import Event
from games.kit.piles import Piles
from games.lastcard.powers import ACE, DEBTS, REVERSE, SKIP, matches
from games.protocol import IllegalMove
from games.text import Text, phrase

CALL = "last"
PENALTY = 2
TURN_LIMIT = 300


@dataclass(frozen=True, slots=True)
class Play:
    card: str
    suit: str = ""
    """The one that an ace names."""
    called: bool = False

    @classmethod
    def of(cls, token: str) -> "Play":
        _verb, card, *words = token.split()
        return cls(card, next((word for word in words if word != CALL), ""), CALL in words)

    @property
    def token(self) -> str:
        return " ".join(word for word in ("play", self.card, self.suit, CALL * self.called) if word)


@dataclass(frozen=True, slots=True)
class Deal:
    """The whole truth about a deal, hidden cards included."""

    fives: bool
    dealer: int
    mover: int
    hands: tuple[Hand, ...]
    piles: Piles
    suit: str
    events: tuple[Event, ...]
    step: int = 1
    """From one seat to the next: 1 in rising order, and -1 in falling."""
    debt: int = 0
    """Cards that the mover owes."""
    turns: int = 0
    told_from: int = 0
    """The first of the events that the latest move brought about."""

    @property
    def top(self) -> str:
        return self.piles.discards[-1]

    @property
    def finished(self) -> bool:
        return self.turns == TURN_LIMIT or not all(self.hands)

    @property
    def following(self) -> int:
        return (self.mover + self.step) % len(self.hands)


def hand_size(seats: int) -> int:
    return 7 if seats < 5 else 5


def begin(fives: bool, seed: str, dealer: int, hands: Sequence[Hand], stock: Hand) -> Deal:
    turned, first = stock[:1], (dealer + 1) % len(hands)
    piles, events = Piles(seed, stock[1:], turned), (Event("turn_up", cards=turned),)
    return Deal(fives, dealer, first, tuple(hands), piles, turned[0][0], events)


def legal(state: Deal) -> dict[int, tuple[str, ...]]:
    if state.finished:
        return {}
    hand = state.hands[state.mover]
    plays = (
        Play(card, suit, called).token
        for card in hand
        if matches(card, state.top, state.suit, state.debt)
        for suit in (SUITS if card[1] == ACE else [""])
        for called in ([True, False] if len(hand) == 2 else [False])
    )
    return {state.mover: (*plays, "draw")}


def apply(state: Deal, seat: int, token: str) -> Deal:
    play = None if token == "draw" else Play.of(token)
    if reason := _refusal(state, seat, play):
        raise IllegalMove(reason)
    state = replace(state, turns=state.turns + 1, told_from=len(state.events))
    if play:
        state = _played(state, play)
    else:
        state = _drawn(state, seat, "pay" if state.debt else "draw", state.debt or 1)
        state = replace(state, mover=state.following, debt=0)
    if state.turns == TURN_LIMIT and all(state.hands):
        return replace(state, debt=0, events=(*state.events, Event("turn_limit", count=TURN_LIMIT)))
    return state


def scores(state: Deal) -> tuple[int, ...] | None:
    return tuple(map(len, state.hands)) if state.finished else None


def _holding(state: Deal, seat: int, hand: Hand) -> tuple[Hand, ...]:
    return (*state.hands[:seat], hand, *state.hands[seat + 1 :])


def _played(state: Deal, play: Play) -> Deal:
    seat, cards = state.mover, (play.card,)
    kept = without(state.hands[seat], play.card)
    state = replace(
        state,
        hands=_holding(state, seat, kept),
        piles=state.piles.throw(cards),
        suit=play.suit or play.card[0],
    )
    if not kept:
        return replace(state, debt=0, events=(*state.events, Event("out", seat, cards)))
    state, event = _empowered(state, Event("play", seat, cards, word=play.suit))
    state = replace(state, events=(*state.events, event, *[Event("call", seat)] * play.called))
    return _drawn(state, seat, "penalty", PENALTY) if len(kept) == 1 and not play.called else state


def _empowered(state: Deal, played: Event) -> tuple[Deal, Event]:
    """The turn passes as the card directs, and the event says how."""
    rank = played.cards[0][1]
    if owed := DEBTS[state.fives].get(rank):
        state = replace(state, debt=state.debt + owed)
        played = replace(played, kind="attack", other=state.following, count=state.debt)
    elif rank == SKIP:
        state = replace(state, mover=state.following)
        played = replace(played, kind="skip", other=state.mover)
    elif rank == REVERSE and len(state.hands) > 2:
        state = replace(state, step=-state.step)
        played = replace(played, kind="reverse")
    return replace(state, mover=state.following), played


def _drawn(state: Deal, seat: int, kind: str, count: int) -> Deal:
    """What the stock and the pile together cannot give is forgiven."""
    cards, piles = state.piles.draw(count)
    reshuffle, piles = piles.refill() if len(cards) < count else ((), piles)
    more, piles = piles.draw(count - len(cards))
    drawn = Event(kind, seat, cards + more, len(cards + more), witnesses=(seat,))
    hands = _holding(state, seat, state.hands[seat] + drawn.cards)
    return replace(state, hands=hands, piles=piles, events=(*state.events, *reshuffle, drawn))


def _refusal(state: Deal, seat: int, play: Play | None) -> Text | None:
    if state.finished:
        return phrase("The deal is over")
    if seat != state.mover:
        return phrase("It is not your turn")
    if play is None:
        return None
    if play.card not in state.hands[seat]:
        return phrase("You do not hold the %(card)s", card=card_label(play.card))
    if not matches(play.card, state.top, state.suit, state.debt):
        return _mismatch(state)
    if play.card[1] == ACE and not play.suit:
        return phrase("Name a suit with your ace")
    if play.card[1] != ACE and play.suit:
        return phrase("Only an ace names a suit")
    if play.called and len(state.hands[seat]) != 2:
        return phrase("Call last card only when one card will remain")
    return None


def _mismatch(state: Deal) -> Text:
    rank, suit = RANK_NAMES[state.top[1]], SUIT_NAMES[state.suit]
    if state.debt:
        return phrase(
            "You owe %(count)s cards. Only another %(rank)s passes them on", count=state.debt, rank=rank
        )
    if state.top[1] == ACE:
        return phrase("Only %(suit)s or an ace can be played now", suit=suit)
    return phrase("Only %(suit)s, another %(rank)s or an ace can be played now", suit=suit, rank=rank)
