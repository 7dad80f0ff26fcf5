"""A card player's name for a play, where one truly applies. Each rests only on what its player could see."""

from games.bridge.auction import partner_of
from games.bridge.bots.lookahead import equals
from games.bridge.view import BridgeView
from games.kit.cards import RANK, SUIT_NAMES, Hand, card_label, of_suit
from games.kit.tricks import beats
from games.text import Text, phrase

HONOUR = 10


def name_of(view: BridgeView, card: str) -> Text | None:
    """For a legal card of the viewer's."""
    play = _Play(view, card)
    if not play.trick.plays:
        return play.declarers_lead() if play.declaring else play.defenders_lead()
    return play.following() if card[0] == play.trick.suit_led else play.showing_out()


class _Play:
    def __init__(self, view: BridgeView, card: str) -> None:
        assert view.trick
        self.view, self.card, self.trick, self.trump = view, card, view.trick, view.trump
        self.seat, self.suit, self.declaring = view.trick.next_seat, card[0], view.seat == view.declarer
        self.partner = partner_of(self.seat)
        self.holding = of_suit(view.hand_to_play, self.suit)
        self.opposite = of_suit(view.visible[self.partner], self.suit)
        theirs = (*view.unseen, *view.visible[self.seat - 1], *view.visible[self.seat - 3])
        self.out = of_suit(theirs, self.suit)
        """What the other side may hold of the suit."""

    def above(self, card: str) -> Hand:
        return tuple(other for other in self.out if RANK[other] > RANK[card])

    def _finessed(self, card: str, guards: Hand) -> str | None:
        """The one card out that can beat this honour, if a guard can beat that."""
        missing = self.above(card)
        covered = len(missing) == 1 and any(RANK[guard] > RANK[missing[0]] for guard in guards)
        return missing[0] if covered and RANK[card] >= HONOUR else None

    def declarers_lead(self) -> Text | None:
        card, view, name = self.card, self.view, SUIT_NAMES[self.suit]
        may_follow = ((self.seat + 1) % 4, self.suit) not in view.voids
        if may_follow and len(self.out) > 2:
            if (missing := self._finessed(card, self.opposite)) and RANK[self.opposite[-1]] < RANK[card]:
                return phrase("Run it: a finesse against the %(card)s", card=card_label(missing))
            for honour in self.opposite:
                if RANK[honour] > RANK[card] and self._finessed(honour, self.opposite):
                    return phrase(
                        "Lead towards the %(card)s, so that you can finesse", card=card_label(honour)
                    )
        if self.suit == self.trump:
            return phrase("Draw trumps") if self.out else None
        if self.above(card) and not self.opposite and of_suit(view.visible[self.partner], self.trump):
            in_dummy = self.partner == view.dummy
            return phrase("Lead it, to ruff in dummy") if in_dummy else phrase("Lead it, to ruff in hand")
        if not self.above(card):
            return phrase("Cash a winner")
        ours = (*self.holding, *self.opposite)
        solid = sum(self.above(other) == self.above(card) for other in ours) > len(self.above(card))
        if RANK[card] >= HONOUR and solid and all(self.above(other) for other in ours):
            return phrase(
                "Drive out the %(card)s, to set up your %(suit)s",
                card=card_label(self.above(card)[0]),
                suit=name,
            )
        return None

    def defenders_lead(self) -> Text | None:
        view, card, holding = self.view, self.card, self.holding
        leads = [trick.plays[0] for trick in view.tricks]
        partners = next((lead.card[0] for lead in leads if lead.seat == self.partner), None)
        may_ruff = of_suit(view.unseen, self.trump) and (self.partner, self.trump) not in view.voids
        if self.suit == self.trump:
            ruffs = view.dummy is not None and of_suit(view.visible[view.dummy], self.trump)
            return phrase("Lead a trump, to cut down dummy’s ruffs") if ruffs else None
        if may_ruff and (self.partner, self.suit) in view.voids:
            return phrase("Partner has no %(suit)s, and may ruff", suit=SUIT_NAMES[self.suit])
        if self.suit == partners and all(
            (lead.seat, lead.card[0]) != (self.seat, partners) for lead in leads
        ):
            return phrase("Return partner’s suit")
        if any(lead.card[0] == self.suit for lead in leads):
            return None if self.above(card) else phrase("Cash a winner")
        if card == holding[0] and RANK[card] >= HONOUR and holding[1:] and RANK[holding[1]] == RANK[card] - 1:
            return phrase("Lead the top of a sequence")
        if len(holding) == 1 and self.above(card) and of_suit(view.hand, self.trump):
            return phrase("Lead a singleton, in the hope of a ruff")
        return phrase("Lead the fourth highest of a long suit") if holding[3:4] == (card,) else None

    def following(self) -> Text | None:
        card, trick, place = self.card, self.trick, len(self.trick.plays) + 1
        best = trick.best(self.trump)
        wins, ours = beats(card, best.card, self.trump), best.seat == self.partner
        if self.declaring and place == 3 and wins and (missing := self._finessed(card, self.holding)):
            if ((self.seat + 1) % 4, self.suit) in self.view.voids:
                return phrase("A marked finesse: the next hand has shown out")
            return phrase("Finesse against the %(card)s", card=card_label(missing))
        if self._holds_up(wins=wins, ours=ours):
            return phrase(
                "Hold up the %(card)s, to cut their communications", card=card_label(self.holding[0])
            )
        if place == 2 and wins and RANK[best.card] >= HONOUR and RANK[card] > HONOUR:
            return phrase("Cover an honour with an honour") if self.above(card) else None
        if place == 2 and card == self.holding[-1] and RANK[card] < HONOUR <= RANK[self.holding[0]]:
            return phrase("Second hand low")
        if place == 3 and wins and not self.declaring and self.holding[0] in equals(self.view, card):
            return phrase("Third hand high")
        cheapest = not any(
            beats(other, best.card, self.trump) and RANK[other] < RANK[card] for other in self.holding
        )
        return (
            phrase("Win the trick as cheaply as you can")
            if place == 4 and wins and not ours and cheapest
            else None
        )

    def _holds_up(self, *, wins: bool, ours: bool) -> bool:
        """A stopper is kept back in the other side's suit, and they are left to win the trick."""
        top, best = self.holding[0], self.trick.best(self.trump).card
        stopper = not self.above(top) and beats(top, best, self.trump)
        if self.trump or wins or ours or not stopper or self.trick.leader == self.partner:
            return False
        partner_may_win = not self.declaring or any(beats(other, best, None) for other in self.opposite)
        return len(self.trick.plays) == 3 or not partner_may_win

    def showing_out(self) -> Text | None:
        best = self.trick.best(self.trump)
        if self.suit != self.trump:
            winning = best.seat == self.partner and self.view.is_master(best.card)
            loser = self.declaring and self.trump and winning and self.above(self.card)
            return phrase("Discard a loser on a winner") if loser else None
        if not beats(self.card, best.card, self.trump):
            return None
        if best.card[0] == self.trump:
            return phrase("Overruff")
        return phrase("Ruff in dummy") if self.seat == self.view.dummy else phrase("Ruff")
