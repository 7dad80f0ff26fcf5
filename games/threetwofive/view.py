"""What one seat, or a spectator, may know of a deal of 3-2-5."""

from collections import Counter
from dataclasses import dataclass
from functools import cached_property
from typing import ClassVar, NamedTuple

from games.kit.cards import Hand, card_label, labels
from games.kit.events import Event, Flight
from games.kit.tricks import Trick
from games.kit.tricktable import TrickTableView, seen_fields
from games.text import Text, phrase, who
from games.threetwofive import rules
from games.threetwofive.rules import PACK, TRICKS, Deal, TrickOfThree


class Progress(NamedTuple):
    """How one seat stands against its target."""

    target: int
    won: int
    missed: bool
    """Too few tricks remain for the target to be reached."""
    pulls: int

    @property
    def made(self) -> bool:
        return self.won >= self.target

    @property
    def marks(self) -> tuple[str, ...]:
        """One for each trick of the target, and for each over it."""
        over = self.won - self.target
        return ("won",) * min(self.won, self.target) + ("wanted",) * -over + ("over",) * over

    @property
    def words(self) -> Text:
        if self.pulls > 0:
            return phrase("pulls %(count)s", count=self.pulls)
        if self.pulls:
            return phrase("owes %(count)s", count=-self.pulls)
        if self.won > self.target:
            return phrase("%(count)s extra", count=self.won - self.target)
        return phrase("made") if self.made else phrase("needs %(count)s", count=self.target - self.won)


@dataclass(frozen=True)
class ThreeTwoFiveView(TrickTableView):
    """`phase` is "trumps", "take", "give", "play" or "finished"."""

    pack: ClassVar[Hand] = PACK
    trick_count: ClassVar[int] = TRICKS
    trick_kind: ClassVar[type[Trick]] = TrickOfThree
    moves: ClassVar[frozenset[str]] = TrickTableView.moves | {"take", "give"}

    keep_two: bool
    targets: tuple[int, ...]
    """Per seat."""
    pulls: tuple[int, ...]
    """Per seat, those still to make, or below zero those still owed."""
    owing: int | None
    """The seat that is being pulled from."""
    pulled: str | None
    """For those two seats, the card just taken, until another has been given back."""

    @cached_property
    def progress(self) -> tuple[Progress, ...]:
        """Per seat."""
        left = TRICKS - len(self.tricks)
        return tuple(
            Progress(target, won, won + left < target, pulls)
            for target, won, pulls in zip(self.targets, self.won, self.pulls, strict=True)
        )

    @property
    def taking(self) -> bool:
        return self.phase == "take" and bool(self.legal)

    @property
    def giving(self) -> bool:
        return self.phase == "give" and bool(self.legal)

    @property
    def givable(self) -> Hand:
        return tuple(token[-2:] for token in self.legal) if self.giving else ()

    @property
    def laid_out(self) -> Text | None:
        if self.owing is None:
            return None
        if self.owing == self.seat:
            return phrase("Your cards, shuffled")
        return phrase("Cards of %(name)s", name=who(self.owing))

    @property
    def prompt(self) -> Text | None:
        if self.naming_trumps:
            return phrase("You need five tricks. Choose a suit to be trumps")
        if self.owing is None:
            return super().prompt
        puller, owing = who(self.turn[0]), who(self.owing)
        if self.taking:
            return phrase("Pull a card from %(name)s: tap one that is face down", name=owing)
        if self.giving and self.pulled:
            return phrase(
                "You pulled the %(card)s. Pick another card to give back", card=card_label(self.pulled)
            )
        if self.phase == "give":
            return phrase("%(name)s is choosing a card to give back", name=puller)
        if self.owing == self.seat:
            return phrase("You fell short last deal, so %(name)s pulls one of your cards", name=puller)
        return phrase("%(name)s is pulling a card from %(other)s", name=puller, other=owing)

    @property
    def verdict(self) -> Text | None:
        if self.scores is None:
            return None
        ahead = [who(seat) for seat, score in enumerate(self.scores) if score > 0]
        if not ahead:
            return phrase("Everyone won exactly their target")
        if len(ahead) == 1:
            return phrase("%(name)s went over target", name=ahead[0])
        return phrase("%(first)s and %(second)s went over target", first=ahead[0], second=ahead[1])

    def note(self, seat: int) -> Text:
        return phrase("needed %(target)s, won %(won)s", target=self.targets[seat], won=self.won[seat])

    def tell(self, event: Event) -> Text:
        if event.kind == "settled":
            return self._exchanged()
        if event.seat is None or event.other is None:
            return super().tell(event)
        card, name, other = labels(event.cards), who(event.seat), who(event.other)
        if event.kind == "take":
            if event.seat == self.seat:
                return phrase("You pulled the %(card)s from %(other)s", card=card, other=other)
            if event.other == self.seat:
                return phrase("%(name)s pulled your %(card)s", name=name, card=card)
            if card:
                return phrase(
                    "%(name)s pulled the %(card)s from %(other)s", name=name, card=card, other=other
                )
            return phrase("%(name)s pulled a card from %(other)s", name=name, other=other)
        if event.seat == self.seat:
            return phrase("You gave %(other)s the %(card)s", other=other, card=card)
        if event.other == self.seat:
            return phrase("%(name)s gave you the %(card)s", name=name, card=card)
        if card:
            return phrase("%(name)s gave %(other)s the %(card)s", name=name, other=other, card=card)
        return phrase("%(name)s gave %(other)s a card back", name=name, other=other)

    def _exchanged(self) -> Text:
        """All that the pulls have done to this hand, since a run of them outlasts the news."""
        gains = Counter[str]()
        for event in self.events:
            if event.witnesses and self.seat in event.witnesses:
                gains[event.cards[0]] += 1 if (event.seat == self.seat) == (event.kind == "take") else -1
        if not +gains:
            return phrase("The pulls are over")
        return phrase(
            "After the pulls you have %(new)s in place of %(old)s", new=labels(+gains), old=labels(-gains)
        )

    def flights(self, event: Event) -> tuple[Flight, ...]:
        if event.seat is None or event.other is None:
            return ()
        backs = 1 - len(event.cards)
        if event.kind == "take":
            return (Flight("laid-out", event.seat, event.cards, backs),)
        return (Flight(event.seat, event.other, event.cards, backs),)


def view_of(state: Deal, seat: int | None) -> ThreeTwoFiveView:
    phase = state.phase
    seen = seen_fields(state, seat, phase=phase, legal=rules.legal(state), scores=rules.scores(state))
    if phase == "finished":
        seen["events"] = state.events
    pair = rules.next_pull(state.dealer, state.pulls) if phase in ("take", "give") else None
    return ThreeTwoFiveView(
        **seen,
        trump=state.trump,
        keep_two=state.keep_two,
        targets=rules.targets(state.dealer),
        pulls=state.pulls,
        owing=pair[1] if pair else None,
        pulled=state.pulled if pair and seat in pair else None,
    )
