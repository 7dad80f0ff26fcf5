"""A deal of Gulam Chor: take from the seat before, lay down pairs, and hope not to keep the odd jack."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from games.kit.cards import RANKS, Hand, in_order, without
from games.kit.events import Event
from games.kit.packgame import reshuffled
from games.protocol import IllegalMove
from games.text import phrase

TAKE_LIMIT = 300


@dataclass(frozen=True, slots=True)
class Deal:
    dealer: int
    hands: tuple[Hand, ...]
    """No hand holds two of a rank."""
    laid: tuple[Hand, ...]
    """Per seat, its pairs one after another."""
    missing: str
    seed: str
    turn: int
    takes: int = 0
    events: tuple[Event, ...] = ()

    @property
    def holders(self) -> tuple[int, ...]:
        return tuple(seat for seat, hand in enumerate(self.hands) if hand)

    @property
    def thief(self) -> int | None:
        return self.holders[0] if len(self.holders) == 1 else None

    @property
    def over(self) -> bool:
        return self.thief is not None or self.takes == TAKE_LIMIT

    @property
    def giver(self) -> int:
        """The seat that the mover takes from."""
        return max(self.holders, key=lambda seat: (seat - self.turn) % len(self.hands))


def paired_off(dealt: Hand) -> tuple[Hand, Hand]:
    """The cards that stay, and the pairs that go. Of three, the last in the order of suits stays."""
    stay, go = list[str](), list[str]()
    for rank in RANKS:
        cards = list(in_order(card for card in dealt if card[1] == rank))
        if len(cards) % 2:
            stay.append(cards.pop())
        go += cards
    return tuple(stay), tuple(go)


def start(dealer: int, dealt: Sequence[Hand], missing: str, seed: str) -> Deal:
    hands, laid = zip(*map(paired_off, dealt), strict=True)
    opening = Event("laid", count=sum(map(len, laid)) // 2)
    safe = (Event("out", seat) for seat, hand in enumerate(hands) if not hand)
    return _passed_on(Deal(dealer, hands, laid, missing, seed, turn=dealer, events=(opening, *safe)))


def legal(state: Deal) -> Mapping[int, tuple[str, ...]]:
    if state.over:
        return {}
    return {state.turn: tuple(f"take {place + 1}" for place in range(len(state.hands[state.giver])))}


def take(state: Deal, taker: int, place: int) -> Deal:
    if state.over:
        raise IllegalMove(phrase("The deal is over"))
    if taker != state.turn:
        raise IllegalMove(phrase("It is not your turn"))
    giver, hands, laid = state.giver, list(state.hands), list(state.laid)
    fan = reshuffled(hands[giver], state.seed, state.takes + 1)
    if not 1 <= place <= len(fan):
        raise IllegalMove(phrase("There is no face-down card in place %(place)s", place=place))
    card = fan[place - 1]
    hands[giver] = without(hands[giver], card)
    if mate := next((held for held in hands[taker] if held[1] == card[1]), None):
        hands[taker] = without(hands[taker], mate)
        laid[taker] += card, mate
        outcome = Event("pair", taker, (card, mate), other=giver)
    else:
        hands[taker] += (card,)
        outcome = Event("keep", taker, (card,), other=giver, witnesses=(taker, giver))
    safe = (Event("out", seat) for seat in (giver, taker) if not hands[seat])
    events = (*state.events, Event("take", taker, count=place, other=giver), outcome, *safe)
    return _passed_on(
        replace(state, hands=tuple(hands), laid=tuple(laid), takes=state.takes + 1, events=events)
    )


def _passed_on(state: Deal) -> Deal:
    """To the next seat that has cards, unless the deal has ended."""
    if not state.over:
        following = min(state.holders, key=lambda seat: (seat - state.turn - 1) % len(state.hands))
        return replace(state, turn=following)
    thief = state.thief
    ending = Event("take_limit") if thief is None else Event("thief", thief, state.hands[thief])
    return replace(state, events=(*state.events, ending, Event("missing", cards=(state.missing,))))


def scores(state: Deal) -> tuple[int, ...] | None:
    return tuple(int(seat == state.thief) for seat in range(len(state.hands))) if state.over else None
