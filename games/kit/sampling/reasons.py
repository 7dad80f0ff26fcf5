"""A hint's one line about a card. Each says only what its reader could have seen."""

from collections.abc import Sequence
from typing import Generic

from games.kit.cards import SUIT_NAMES
from games.kit.sampling.layouts import Situation
from games.kit.sampling.model import Model, Tally, Trumps
from games.kit.sampling.race import Prospect
from games.kit.tricks import beats
from games.text import Text, phrase


def for_card(model: Model[Tally], situation: Situation[Tally], card: str, found: Sequence[Prospect]) -> Text:
    if len(found) == 1:
        if found[0].equals:
            return phrase("All the cards that you may play are as good as each other")
        return phrase("It is the only card that you may play")
    reading, trick = _Reading(model, situation, card), situation.trick
    if not trick.plays:
        return reading.lead()
    if model.trumps is Trumps.CUT and not situation.trumps and card[0] != trick.suit_led:
        return phrase("It makes %(suit)s trumps, which suits your hand best", suit=reading.name)
    best = trick.best(reading.trump)
    ours = model.sides[best.seat] == model.sides[situation.seat]
    if beats(card, best.card, reading.trump, trick.heights):
        return reading.win(ours=ours)
    return reading.leave_to_partner() if ours else reading.lose(best.card)


class _Reading(Generic[Tally]):
    def __init__(self, model: Model[Tally], situation: Situation[Tally], card: str) -> None:
        pack = model.pack
        self.model, self.situation, self.card, self.name = model, situation, card, SUIT_NAMES[card[0]]
        self.trump = situation.trumps if situation.live and situation.trumps else None
        self.bit, unseen = pack.bit[card], situation.unseen(pack)
        hand, suit = pack.mask(situation.hand), pack.suit[card[0]]
        self.mine, self.out = hand & suit, unseen & suit
        self.master = self.bit > self.out
        self.points = pack.points_of[self.bit]
        trumps = pack.suit[self.trump] if self.trump else 0
        self.may_be_trumped = card[0] != self.trump and bool(unseen & trumps or not situation.live)
        self.shortens = bool(hand & trumps and suit != trumps and self.mine.bit_count() <= 2 and self.out)
        taker, waiting = model.pile(situation.tally) or (-1, 0)
        on_table = pack.mask(play.card for play in situation.trick.plays)
        self.taker = taker if waiting or (on_table | self.bit) & pack.counters else -1
        """Who would take a pile with points in it by winning this trick."""

    def lead(self) -> Text:
        if self.master and self.taker == self.situation.seat:
            return phrase("No higher card of its suit is out, and winning this trick takes the pile")
        if self.card[0] == self.trump and self.out:
            if self.master:
                return phrase("It is the highest trump left, and draws the others’ trumps")
            return phrase("Leading a trump draws out the others’ trumps")
        if self.master and not self.may_be_trumped:
            return phrase("No higher card of its suit is out, and nobody can trump it")
        sides, seat = self.model.sides, self.situation.seat
        void = {
            sides[other] == sides[seat]
            for other, cards in self.situation.barred.items()
            if other != seat and not self.model.pack.suit_of[self.bit] & ~self.model.pack.mask(cards)
        }
        if self.may_be_trumped and (False in void or not self.out):
            return phrase("An opponent has no %(suit)s, so this may cost them a trump", suit=self.name)
        if self.master:
            return phrase("No higher card of its suit is out. Take it before someone can trump")
        if self.may_be_trumped and void:
            return phrase("Your partner has no %(suit)s, and may be able to trump", suit=self.name)
        if self.shortens:
            return phrase("Running out of %(suit)s will let you trump them", suit=self.name)
        if self.points or self.mine & (self.bit - 1):
            return phrase("It may draw out the higher %(suit)s", suit=self.name)
        return phrase("A low card gives up the lead cheaply and keeps your better ones")

    def win(self, *, ours: bool) -> Text:
        trick, sides, seat = self.situation.trick, self.model.sides, self.situation.seat
        if self.taker == seat:
            return phrase("Winning this trick takes the pile")
        if self.taker >= 0 and sides[self.taker] != sides[seat] and not ours:
            return phrase("Winning this trick keeps the pile from your opponents")
        last = len(trick.plays) == len(sides) - 1
        if ours and last:
            return phrase("It takes the trick from your partner, so that you lead next")
        if self.card[0] != trick.suit_led:
            return phrase("A trump wins the trick") if last else phrase("A trump may well win the trick")
        if last:
            return phrase("You play last, and it wins the trick")
        if self.master:
            return phrase("No higher card of its suit is out, so it should take the trick")
        if self.mine & (self.bit - 1):
            return phrase("Playing high may win the trick, or else it draws out a higher card")
        return phrase("It beats the table as cheaply as possible")

    def leave_to_partner(self) -> Text:
        if self.points:
            return phrase("Your partner is winning the trick, so add a card that counts")
        return phrase("Your partner is winning the trick, so keep your better cards")

    def lose(self, best: str) -> Text:
        trick = self.situation.trick
        if self.points and len(trick.plays) == 1 and len(set(self.model.sides)) == 2:
            return phrase("Your partner plays last, and may win the trick with this card in it")
        if self.shortens and self.card[0] != trick.suit_led:
            return phrase("Running out of %(suit)s will let you trump them", suit=self.name)
        following = [card for card in self.situation.hand if card[0] == trick.suit_led]
        if any(beats(card, best, self.trump, trick.heights) for card in following or self.situation.hand):
            return phrase("Let this trick go, and keep your winner for a better moment")
        return phrase("This card is the one that you will miss least")
