"""What one seat, or a spectator, may know of a deal of 29."""

from dataclasses import dataclass
from typing import NamedTuple

from games.kit.cards import Hand
from games.kit.events import Event, Flight
from games.kit.tricks import SEATS
from games.kit.tricktable import TrickTableView, seen_fields
from games.text import Text, phrase
from games.twentynine import rules, telling
from games.twentynine.auction import PASS, STAY, Auction, Call
from games.twentynine.pack import ALL_POINTS, PACK, PAIRS, TRICKS, JackHighTrick, points_taken
from games.twentynine.rules import DOUBLE, REDOUBLE, REVEAL, Deal, Moment, same_side


class Race(NamedTuple):
    """How one side stands."""

    side: int
    points: int
    needed: int
    """The target, or for the defenders the points that put it out of reach."""
    bidding: bool

    @property
    def reached(self) -> bool:
        return self.points >= self.needed


class Fighter(NamedTuple):
    seat: int
    role: Text
    to_speak: bool


class Duel(NamedTuple):
    """What the middle of the table shows until the play."""

    number: int
    fighters: tuple[Fighter, ...]


@dataclass(frozen=True)
class TwentyNineView(TrickTableView):
    """`phase` is "auction", "trumps", "doubling", "play" or "finished"."""

    pack = PACK
    trick_count = TRICKS
    trick_kind = JackHighTrick
    moves = TrickTableView.moves | {"bid", STAY, PASS, DOUBLE, REDOUBLE, "decline", REVEAL}

    auction: Auction
    bidder: int | None
    target: int | None
    """The bid, as the pair has left it."""
    stake: int
    reveal: Moment | None
    pair: Moment | None
    points: tuple[int, int]
    """Card points taken by seats 0 and 2, and by seats 1 and 3."""

    @property
    def ruling(self) -> str | None:
        """The suit that counts as trumps, which none does until it is revealed."""
        return self.trump if self.reveal else None

    @property
    def trump_lies(self) -> str:
        """The card that stands for trumps is "absent", face "down" or face "up"."""
        if self.phase in ("auction", "trumps"):
            return "absent"
        return "up" if self.reveal or self.finished else "down"

    @property
    def may_reveal(self) -> bool:
        return REVEAL in self.legal

    @property
    def just_asked(self) -> bool:
        return self.seat is not None and self.events[-1:] == (
            Event(REVEAL, self.seat, word=self.trump or ""),
        )

    @property
    def bidding_side(self) -> bool:
        """Whether this seat is the bidder or the bidder's partner."""
        return self.seat is not None and self.bidder is not None and same_side(self.seat, self.bidder)

    @property
    def races(self) -> tuple[Race, ...]:
        """This seat's side first; for a spectator, that of seat 0."""
        if self.bidder is None or self.target is None:
            return ()
        own, bidders = (self.seat or 0) % 2, self.bidder % 2
        needed = {bidders: self.target, 1 - bidders: ALL_POINTS + 1 - self.target}
        return tuple(Race(side, self.points[side], needed[side], side == bidders) for side in (own, 1 - own))

    @property
    def last_calls(self) -> tuple[Call | None, ...]:
        """Per seat."""
        latest = {call.seat: call for call in self.auction.calls}
        return tuple(map(latest.get, SEATS))

    @property
    def duel(self) -> Duel | None:
        if self.phase in ("play", "finished"):
            return None
        auction, [speaker] = self.auction, self.turn
        if self.bidder is not None:
            roles = {self.bidder: phrase("Bidder")}
        elif auction.holder is None:
            roles = {speaker: phrase("To speak")}
        else:
            challenger = speaker if auction.challenger is None else auction.challenger
            roles = {auction.holder: phrase("Holder"), challenger: phrase("Challenger")}
        return Duel(
            auction.number, tuple(Fighter(seat, role, seat == speaker) for seat, role in roles.items())
        )

    @property
    def badges(self) -> tuple[Text | None, ...]:
        """Per seat: its last call, and after the auction only the bid that stands."""
        if self.bidder is None:
            return tuple(telling.badge(call) if call else None for call in self.last_calls)
        standing = phrase("Bid %(number)s", number=self.auction.number)
        return tuple(standing if seat == self.bidder else None for seat in SEATS)

    @property
    def pair_cards(self) -> Hand:
        return PAIRS[self.trump] if self.pair and self.trump else ()

    @property
    def pair_change(self) -> int:
        return (self.target or 0) - self.auction.number if self.pair else 0

    @property
    def pair_standing(self) -> str:
        """As far as this viewer knows, the pair is "shown", "held" here, "gone" or still "open"."""
        if self.pair:
            return "shown"
        if self.trump is None:
            return "open"
        held = [card in self.hand for card in PAIRS[self.trump]]
        if all(held):
            return "held"
        return "open" if all(card in self.unseen for card in PAIRS[self.trump]) else "gone"

    @property
    def prompt(self) -> Text | None:
        return telling.prompt(self) or super().prompt

    @property
    def verdict(self) -> Text | None:
        return telling.verdict(self) if self.finished else None

    def note(self, seat: int) -> Text:
        return telling.share(self, seat)

    def tell(self, event: Event) -> Text:
        return telling.tell(self, event) or super().tell(event)

    def flights(self, event: Event) -> tuple[Flight, ...]:
        if event.seat is not None and event.kind == "trump":
            return (Flight(event.seat, "trump", backs=1),)
        if event.seat is not None and event.kind == "pair":
            return (Flight(event.seat, "pair", event.cards),)
        return super().flights(event)


def view_of(state: Deal, seat: int | None) -> TwentyNineView:
    phase = state.phase
    bidder = None if phase == "auction" else state.bidder
    return TwentyNineView(
        **seen_fields(state, seat, phase=phase, legal=rules.legal(state), scores=rules.scores(state)),
        trump=state.trump if state.reveal or seat == bidder or phase == "finished" else None,
        auction=state.auction,
        bidder=bidder,
        target=None if bidder is None else state.target,
        stake=state.stake,
        reveal=state.reveal,
        pair=state.pair,
        points=points_taken(state.tricks),
    )
