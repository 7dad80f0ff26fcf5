"""A deal of Jutpatti, from the first draw to a hand of pairs."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from games.jutpatti.pairs import joker_rank, pairing
from games.kit.cards import Hand, card_label, without
from games.kit.events import Event
from games.kit.piles import Piles
from games.protocol import IllegalMove
from games.text import Text, phrase

TURN_LIMIT = 100


@dataclass(frozen=True, slots=True)
class Deal:
    """The whole truth about a deal, hidden cards included."""

    dealer: int
    mover: int
    hands: tuple[Hand, ...]
    """Each in the order in which its cards came."""
    turned: str
    piles: Piles
    events: tuple[Event, ...]
    turns: int = 0
    winner: int | None = None

    @property
    def joker(self) -> str:
        return joker_rank(self.turned)

    @property
    def phase(self) -> str:
        if self.winner is not None or self.turns == TURN_LIMIT:
            return "finished"
        return "throw" if self.events[-1].kind in ("draw", "take") else "pick"

    @property
    def taken(self) -> str | None:
        """The discard that the mover has just taken, and may not throw."""
        return self.events[-1].cards[0] if self.events[-1].kind == "take" else None


def begin(seed: str, dealer: int, hands: Sequence[Hand], stock: Hand) -> Deal:
    turned, piles = Piles(seed, stock).draw()
    first = (dealer + 1) % len(hands)
    return Deal(dealer, first, tuple(hands), turned[0], piles, (Event("turn_up", cards=turned),))


def legal(state: Deal) -> dict[int, tuple[str, ...]]:
    if state.phase == "finished":
        return {}
    if state.phase == "pick":
        return {state.mover: ("draw", "take") if state.piles.top else ("draw",)}
    taken = state.taken
    return {state.mover: tuple(f"throw {card}" for card in state.hands[state.mover] if card != taken)}


def apply(state: Deal, seat: int, token: str) -> Deal:
    verb, _, card = token.partition(" ")
    if reason := _refusal(state, seat, verb, card):
        raise IllegalMove(reason)
    if verb == "throw":
        return _thrown(state, card)
    cards, piles = state.piles.take() if verb == "take" else state.piles.draw()
    hand, pick = (
        state.hands[seat] + cards,
        Event(verb, seat, cards, 1, witnesses=None if verb == "take" else (seat,)),
    )
    state = replace(state, hands=_holding(state, hand), piles=piles, events=(*state.events, pick))
    if not pairing(hand, state.joker).complete:
        return state
    return replace(
        state, winner=seat, turns=state.turns + 1, events=(*state.events, Event("win", seat, cards))
    )


def scores(state: Deal) -> tuple[int, ...] | None:
    if state.phase != "finished":
        return None
    return tuple(int(seat == state.winner) for seat in range(len(state.hands)))


def _holding(state: Deal, hand: Hand) -> tuple[Hand, ...]:
    return tuple(hand if seat == state.mover else held for seat, held in enumerate(state.hands))


def _thrown(state: Deal, card: str) -> Deal:
    piles, turns = state.piles.throw([card]), state.turns + 1
    sequel, piles = ((Event("turn_limit", count=turns),), piles) if turns == TURN_LIMIT else piles.refill()
    return replace(
        state,
        mover=(state.mover + 1) % len(state.hands),
        hands=_holding(state, without(state.hands[state.mover], card)),
        piles=piles,
        turns=turns,
        events=(*state.events, Event("throw", state.mover, (card,), 1), *sequel),
    )


def _refusal(state: Deal, seat: int, verb: str, card: str) -> Text | None:
    if state.phase == "finished":
        return phrase("The deal is over")
    if seat != state.mover:
        return phrase("It is not your turn")
    if state.phase == "pick":
        if verb == "throw":
            return phrase("Pick up a card first, then throw")
        return phrase("Nothing has been thrown yet") if verb == "take" and not state.piles.top else None
    if verb != "throw":
        return phrase("You have already picked up. Throw a card now")
    if card not in state.hands[seat]:
        return phrase("You do not hold the %(card)s", card=card_label(card))
    return phrase("You cannot throw the card that you have just taken") if card == state.taken else None
