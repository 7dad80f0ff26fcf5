"""What one seat, or a spectator, may know of a deal of Poker."""

from dataclasses import dataclass, replace
from functools import cached_property

from games.kit.cards import Hand
from games.kit.events import Event, Flight
from games.kit.tableview import ShownHand
from games.kit.turning import TurningView
from games.poker import hands, pots, rules, telling
from games.poker.betting import Betting
from games.poker.display import Display
from games.poker.naming import hand_name
from games.poker.pots import Pot
from games.poker.rules import ALL_IN, MOVES, Deal
from games.text import Text, phrase, who

PAUSES = {"show": 0.9, "flop": 2.0, "turn": 2.0, "river": 2.0, "win": 1.8, "share": 1.4, "out": 1.2}
BRIEF_PAUSE = 0.8


@dataclass(frozen=True, slots=True)
class Raises:
    """Totals for the round. Those by the pot are brought within the least and the most."""

    least: int
    half_pot: int
    pot: int
    most: int


@dataclass(frozen=True)
class PokerView(TurningView):
    """The `dealer` is the button."""

    blinds: tuple[int, int]
    community: Hand
    chips: tuple[int, ...]
    """Per seat, in front of the player. Once the deal is over, winnings are in it."""
    bets: tuple[int, ...]
    """Per seat, in this round."""
    paid: tuple[int, ...]
    """Per seat, in the whole deal."""
    states: tuple[str, ...]
    """Per seat: "in", "all-in", "folded", or "out" for one that began the deal with no chips."""
    bet: int
    to_call: int
    """What a call would cost this seat, in its turn or before it."""
    raises: Raises | None
    pots: tuple[Pot, ...]
    """From the rounds that are over, the main pot first."""
    shown: tuple[Hand, ...]
    """Per seat, the cards that were turned up at the showdown."""

    @property
    def pot(self) -> int:
        """This round's bets included."""
        return sum(self.paid)

    @property
    def state(self) -> str | None:
        return None if self.seat is None else self.states[self.seat]

    @cached_property
    def display(self) -> Display:
        return Display(self)

    @property
    def prompt(self) -> Text | None:
        if self.finished:
            return None
        if not self.legal:
            return {
                "out": phrase("You are out of chips. Stay and see who wins"),
                "folded": phrase("You have folded, and play again in the next deal"),
                ALL_IN: phrase("You are all-in. Waiting for %(name)s", name=who(self.turn[0])),
            }.get(self.state or "", phrase("Waiting for %(name)s", name=who(self.turn[0])))
        if not self.to_call:
            return phrase("Check for free, or raise") if self.bet else phrase("Check for free, or bet")
        if self.to_call == self.chips[self.turn[0]]:
            return phrase("Call with all your chips, or fold")
        if self.raises:
            return phrase("Call %(chips)s, raise or fold", chips=self.to_call)
        return phrase("Call %(chips)s or fold", chips=self.to_call)

    @property
    def pauses(self) -> tuple[float, ...]:
        """A showdown, from the move that led to it."""
        if not any(self.shown):
            return ()
        last_move = max((at for at, event in enumerate(self.events) if event.kind in MOVES), default=0)
        return tuple(PAUSES.get(event.kind, BRIEF_PAUSE) for event in self.events[last_move:])

    @property
    def showdown(self) -> tuple[ShownHand, ...]:
        if self.scores is None:
            return ()
        winners = {seat for pot in self.pots for seat in pot.winners}
        held = (self.hand if seat == self.seat else cards for seat, cards in enumerate(self.shown))
        return tuple(
            ShownHand(
                seat, cards, 0 if cards else self.cards_left[seat], self._note(seat), score, seat in winners
            )
            for seat, (cards, score) in enumerate(zip(held, self.scores, strict=True))
            if self.states[seat] != "out"
        )

    @property
    def headline(self) -> Text | None:
        """Who took the main pot, or everything if one player took every pot."""
        if not self.finished:
            return None
        *earlier, main = (event for event in self.events if event.kind in ("win", "share"))
        if earlier and all(event.seat == main.seat for event in earlier):
            main = replace(main, count=sum(pot.amount for pot in self.pots), word="pot")
        return self.tell(main)

    def _note(self, seat: int) -> Text:
        if self.shown[seat]:
            return self._shown_name(seat)
        return phrase("Folded") if self.states[seat] == "folded" else phrase("Not shown")

    def _shown_name(self, seat: int) -> Text:
        worths = {at: hands.worth(cards + self.community) for at, cards in enumerate(self.shown) if cards}
        return hand_name(worths[seat], among=worths.values())

    def chose(self, event: Event) -> bool:
        return event.seat == self.seat and event.kind in MOVES

    def tell(self, event: Event) -> Text:
        if event.kind in ("win", "share") and event.seat is not None and self.shown[event.seat]:
            return telling.tell(event, self.seat, self._shown_name(event.seat))
        return telling.tell(event, self.seat)

    def flights(self, event: Event) -> tuple[Flight, ...]:
        if event.kind == "deal":
            return tuple(
                Flight("pot", seat, backs=2) for seat, state in enumerate(self.states) if state != "out"
            )
        if event.seat is None:
            return ()
        if event.kind == "fold":
            return (Flight(event.seat, "pot", backs=2),)
        if event.kind in ("win", "share", "return"):
            return (Flight("pot", event.seat, chips=event.count),)
        return (Flight(event.seat, "pot", chips=event.count),) if event.count else ()


def view_of(deal: Deal, seat: int | None) -> PokerView:
    betting, legal, scores = deal.betting, rules.legal(deal), rules.scores(deal)
    seats, chips = range(len(deal.hands)), betting.chips
    if scores:
        chips = tuple(map(sum, zip(chips, betting.paid, scores, strict=True)))
    collected = [paid - bet for paid, bet in zip(betting.paid, betting.bets, strict=True)]
    showing = betting.still_in if deal.shown_down else ()
    return PokerView(
        seat=seat,
        dealer=betting.button,
        turn=tuple(legal),
        hand=() if seat is None else deal.hands[seat],
        legal=() if seat is None else legal.get(seat, ()),
        cards_left=tuple(2 * (each in betting.still_in) for each in seats),
        events=deal.events,
        scores=scores,
        blinds=deal.blinds,
        community=deal.community,
        chips=chips,
        bets=betting.bets,
        paid=betting.paid,
        states=tuple(_state(deal, each) for each in seats),
        bet=betting.bet,
        to_call=betting.owed(seat) if seat is not None and seat in betting.still_in else 0,
        raises=_raises(betting, seat) if seat is not None and seat == betting.turn else None,
        pots=deal.won or pots.cut(collected, betting.still_in),
        shown=tuple(deal.hands[each] if each in showing else () for each in seats),
    )


def _state(deal: Deal, seat: int) -> str:
    if seat in deal.betting.still_in:
        return "in" if deal.betting.chips[seat] else ALL_IN
    return "folded" if deal.hands[seat] else "out"


def _raises(betting: Betting, seat: int) -> Raises | None:
    if not (totals := betting.raises(seat)):
        return None
    return Raises(totals[0], betting.raise_of(seat, 0.5), betting.raise_of(seat, 1), totals[-1])
