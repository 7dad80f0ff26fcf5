"""What the views of trick-taking games have in common."""

from dataclasses import dataclass
from functools import cached_property
from typing import ClassVar, NamedTuple

from games.kit.cards import PACK, RANK, Hand, Holding, holdings
from games.kit.tricks import TRICKS, Trick
from games.text import Text


class ScoreLine(NamedTuple):
    """One term of a score's sum, in the game's whole units."""

    text: Text
    units: int


@dataclass(frozen=True)
class TrickView:
    """All that one seat, or a spectator, may know. Tuples "per seat" are indexed by seat number."""

    pack: ClassVar[Hand] = PACK
    trick_count: ClassVar[int] = TRICKS
    trick_kind: ClassVar[type[Trick]] = Trick

    seat: int | None
    """Whose view this is; None for a spectator."""
    phase: str
    """The stage of the deal. Every game has "play" and "finished"."""
    dealer: int
    turn: tuple[int, ...]
    """The seats that may act now."""
    hand: Hand
    """This seat's cards, sorted for display. Suits keep their places as cards are played."""
    legal: tuple[str, ...]
    """This seat's tokens."""
    cards_left: tuple[int, ...]
    """Per seat."""
    shown: tuple[Hand, ...]
    """Per seat, the cards lying face up for everyone."""
    trick: Trick | None
    """The trick in progress, which may have no card yet. None before the play and once none is left open."""
    tricks: tuple[Trick, ...]
    """The completed tricks, first to last."""
    won: tuple[int, ...]
    """Tricks won, per seat."""
    scores: tuple[float, ...] | None
    """Points (4.2, not 42) per seat, once the deal is over."""
    dealt: tuple[Hand, ...]
    """The original hands once the deal is over; empty before."""

    @property
    def finished(self) -> bool:
        return self.phase == "finished"

    @property
    def to_play(self) -> int | None:
        """The seat from whose hand the next card comes, whoever chooses it."""
        return self.trick.next_seat if self.trick and not self.finished else None

    @property
    def last_trick(self) -> Trick | None:
        return self.tricks[-1] if self.tricks else None

    @property
    def trick_in_sight(self) -> Trick | None:
        """The trick in progress or, until someone leads, the one before."""
        return self.trick if self.trick and self.trick.plays else self.last_trick

    @property
    def closing_trick(self) -> Trick | None:
        """The final trick, if the deal was played that far."""
        return self.tricks[-1] if len(self.tricks) == self.trick_count else None

    @cached_property
    def visible(self) -> tuple[Hand, ...]:
        """Per seat, the cards that this viewer can see."""
        return (
            self.shown
            if self.seat is None
            else (*self.shown[: self.seat], self.hand, *self.shown[self.seat + 1 :])
        )

    @property
    def face_up(self) -> tuple[bool, ...]:
        """Per seat, whether this viewer sees cards there."""
        return tuple(map(bool, self.visible))

    @property
    def visible_by_suit(self) -> tuple[tuple[Holding, ...], ...]:
        return tuple(map(holdings, self.visible))

    @property
    def legal_cards(self) -> Hand:
        return tuple(token for token in self.legal if token in RANK)

    @property
    def all_tricks(self) -> tuple[Trick, ...]:
        """The completed tricks, then the one in progress."""
        return (*self.tricks, self.trick) if self.trick else self.tricks

    @cached_property
    def unseen(self) -> Hand:
        """The cards not yet played that this seat cannot see, in the pack's order."""
        seen = {play.card for trick in self.all_tricks for play in trick.plays}.union(self.hand, *self.shown)
        return tuple(card for card in self.pack if card not in seen)

    def is_master(self, card: str) -> bool:
        """Whether no higher card of its suit is among the unseen."""
        heights = self.trick_kind.heights
        return all(heights[other] < heights[card] for other in self.unseen if other[0] == card[0])

    @property
    def since_dealt(self) -> tuple[Trick, ...]:
        """The tricks in which a failure to follow suit still shows a void."""
        return self.all_tricks

    @property
    def voids(self) -> frozenset[tuple[int, str]]:
        """Each (seat, suit) where that seat has failed to follow that suit."""
        return frozenset(
            (play.seat, trick.plays[0].card[0])
            for trick in self.since_dealt
            for play in trick.plays
            if play.card[0] != trick.suit_led
        )
