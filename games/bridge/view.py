"""What one seat, or a spectator, may know of a deal of Bridge."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache, cached_property
from typing import Any

from games.bridge import auction, play, scoring
from games.bridge.auction import Auction, Call, Contract
from games.bridge.play import Deal
from games.kit.cards import RANK, Hand
from games.kit.tricks import SEATS, TRICKS
from games.kit.trickview import ScoreLine, TrickView
from games.text import Text, joined, phrase

SEAT_NAMES = (phrase("North"), phrase("East"), phrase("South"), phrase("West"))
INITIALS = (phrase("N"), phrase("E"), phrase("S"), phrase("W"))
SIDE_NAMES = (phrase("North–South"), phrase("East–West"))


@dataclass(frozen=True)
class BridgeView(TrickView):
    """`phase` is "auction", "play", "claim" or "finished".

    `shown` holds dummy's hand from the opening lead, and declarer's from a claim.
    `won` counts claimed tricks to declarer.
    """

    scoring: str
    vulnerable: str
    """One of "none", "ns", "ew" and "both"."""
    calls: Auction
    contract: str | None
    """Such as "4S" or "3NX". None during the auction and when the deal is passed out."""
    declarer: int | None
    claim: str | None
    """None, "open", "refused" or "agreed"."""
    agreed: tuple[int, ...]
    """The defenders who have accepted the claim."""

    @cached_property
    def final(self) -> Contract | None:
        """The contract in full: its level, strain, target and label."""
        if self.contract is None or self.declarer is None:
            return None
        return Contract(int(self.contract[0]), self.contract[1], self.contract.count("X"), self.declarer)

    @property
    def declarer_name(self) -> Text | None:
        return None if self.declarer is None else SEAT_NAMES[self.declarer]

    @property
    def trump(self) -> str | None:
        return final.trump if (final := self.final) else None

    @property
    def dummy(self) -> int | None:
        return None if self.declarer is None else auction.partner_of(self.declarer)

    @property
    def is_dummy(self) -> bool:
        """Whether this seat's cards lie face up for its partner to play."""
        return self.seat is not None and self.seat == self.dummy and bool(self.shown[self.seat])

    @property
    def passed_out(self) -> bool:
        return self.finished and self.contract is None

    @property
    def vulnerable_seats(self) -> tuple[int, ...]:
        return _vulnerable_seats(self.vulnerable)

    @property
    def auction_columns(self) -> tuple[Text, ...]:
        """The headings of `auction_rows`: North, East, South, West."""
        return SEAT_NAMES

    @property
    def auction_rows(self) -> tuple[tuple[Call | None, ...], ...]:
        """The calls in rows of four, a column per seat, with None in the empty cells."""
        return tuple(tuple(call for _, call in row) for row in self.numbered_rows)

    @property
    def numbered_rows(self) -> tuple[tuple[tuple[int, Call | None], ...], ...]:
        """`auction_rows`, each cell with its call's position among the deal's actions."""
        cells: list[Call | None] = [*[None] * self.dealer, *self.calls] if self.calls else []
        numbered = enumerate(cells + [None] * (-len(cells) % 4), -self.dealer)
        return tuple(zip(*[numbered] * 4, strict=True))

    @property
    def latest_calls(self) -> tuple[Call | None, ...]:
        """Per seat."""
        return tuple(map({call.seat: call for call in self.calls}.get, SEATS))

    @property
    def bidding(self) -> bool:
        return self.phase == "auction"

    @property
    def before_the_lead(self) -> bool:
        return not self.finished and not any(trick.plays for trick in self.all_tricks[:1])

    @property
    def own_points(self) -> int | None:
        """This seat's high-card points, while it is bidding."""
        return sum(max(0, RANK[card] - 10) for card in self.hand) if self.bidding and self.hand else None

    @property
    def asks(self) -> str | None:
        """The controls before this viewer: the box to "call" from, or a claim to "answer" or "await"."""
        if self.phase == "claim":
            return "answer" if self.legal else "await"
        return "call" if self.bidding and self.seat is not None else None

    @property
    def prompt(self) -> Text | None:
        """What this seat is being waited on for, unless it is the answer to a claim."""
        if not self.legal or self.phase == "claim":
            return None
        if self.bidding:
            return phrase("Your call")
        return phrase("Your turn") if self.trick and self.trick.plays else phrase("Your lead")

    @property
    def playing_from(self) -> int | None:
        """Which of declarer's two hands this seat must now play from; None for anyone else."""
        return self.to_play if self.seat == self.declarer and self.hand_to_play else None

    @property
    def tricks_needed(self) -> tuple[int, int] | None:
        """What North–South and East–West need: the contract for one, enough to beat it for the other."""
        if (final := self.final) is None:
            return None
        to_beat = TRICKS + 1 - final.target
        return (to_beat, final.target) if final.declarer % 2 else (final.target, to_beat)

    @property
    def may_claim(self) -> bool:
        return play.CLAIM in self.legal

    @property
    def side_tricks(self) -> tuple[int, int]:
        """Tricks for North–South and for East–West."""
        return self.won[0] + self.won[2], self.won[1] + self.won[3]

    @property
    def declarer_tricks(self) -> int:
        return 0 if self.declarer is None else self.side_tricks[self.declarer % 2]

    @property
    def claimed_tricks(self) -> int:
        """How many tricks an open or agreed claim is for."""
        return TRICKS - len(self.tricks) if self.claim in ("open", "agreed") else 0

    @property
    def hand_to_play(self) -> Hand:
        """The hand, its own or dummy's, from which this seat must now choose a card; else empty."""
        if self.phase != "play" or self.to_play is None or not self.legal:
            return ()
        return self.hand if self.to_play == self.seat else self.shown[self.to_play]

    @property
    def refusals(self) -> dict[str, Text]:
        """For each card of `hand_to_play` that may not be played, the reason."""
        trick = self.trick
        if trick is None:
            return {}
        return {card: play.must_follow(trick) for card in self.hand_to_play if card not in self.legal}

    @property
    def result(self) -> Text | None:
        """A finished deal in a few words: "4♠ by North, made with 1 extra"."""
        if not self.finished:
            return None
        final = self.final
        if final is None:
            return phrase("Passed out")
        label, name, over = final.label, SEAT_NAMES[final.declarer], self.declarer_tricks - final.target
        if over < 0:
            return phrase("%(contract)s by %(seat)s, %(count)s down", contract=label, seat=name, count=-over)
        if over == 0:
            return phrase("%(contract)s by %(seat)s, made", contract=label, seat=name)
        return phrase(
            "%(contract)s by %(seat)s, made with %(count)s extra", contract=label, seat=name, count=over
        )

    @property
    def scoring_side(self) -> int | None:
        """The pair that won a finished deal: 0 for North–South, 1 for East–West."""
        return next((side for side in (0, 1) if self.scores and self.scores[side]), None)

    @property
    def scoring_side_name(self) -> Text | None:
        return None if (side := self.scoring_side) is None else SIDE_NAMES[side]

    @property
    def score_lines(self) -> tuple[ScoreLine, ...]:
        """The sum that gives `scoring_side` its points: 4♠ 120, game 300, 1 extra 30."""
        final = self.final
        if final is None or not self.finished:
            return ()
        return scoring.score_lines(final, self.declarer_tricks, self.scoring, self.vulnerable)

    @property
    def penalties(self) -> tuple[int, ...]:
        """The terms of a beaten contract's one score line: 100, 200, 200."""
        final = self.final
        if final is None or not self.finished:
            return ()
        return scoring.penalties(final, self.declarer_tricks, self.scoring, self.vulnerable)


def headline(facts: Mapping[str, Any]) -> Text:
    """As on a score card: "4♠ S +1"."""
    token, declarer = facts.get("contract"), facts.get("declarer")
    if token is None or declarer is None:
        return phrase("Passed out")
    final = Contract(int(token[0]), token[1], token.count("X"), declarer)
    over = facts["tricks"][declarer] + facts["tricks"][final.dummy] - final.target
    result = f"{over:+}".replace("-", "−") if over else "="
    return joined((final.label, INITIALS[declarer], result))


@cache
def _vulnerable_seats(vulnerable: str) -> tuple[int, ...]:
    return tuple(seat for seat in SEATS if scoring.is_vulnerable(vulnerable, seat))


def scores_of(deal: Deal) -> tuple[int, ...] | None:
    if deal.phase != "finished":
        return None
    if deal.contract is None:
        return (0, 0, 0, 0)
    won = deal.won
    taken = won[deal.contract.declarer] + won[deal.contract.dummy]
    return scoring.scores(deal.contract, taken, deal.scoring, deal.vulnerable)


def view_of(deal: Deal, seat: int | None) -> BridgeView:
    phase, contract, legal = deal.phase, deal.contract, play.legal(deal)
    face_up: tuple[int, ...] = ()
    if contract and deal.lead_made:
        face_up = (contract.dummy, contract.declarer) if deal.claim else (contract.dummy,)
    return BridgeView(
        seat=seat,
        phase=phase,
        dealer=deal.dealer,
        turn=tuple(legal),
        hand=() if seat is None else deal.hands[seat],
        legal=() if seat is None else legal.get(seat, ()),
        cards_left=tuple(map(len, deal.hands)),
        shown=tuple(hand if owner in face_up else () for owner, hand in enumerate(deal.hands)),
        # A claim can end the deal in mid-trick, and those cards belong in the review.
        trick=deal.trick if phase != "finished" or (deal.trick and deal.trick.plays) else None,
        tricks=deal.tricks,
        won=deal.won,
        scores=scores_of(deal),
        dealt=deal.dealt if phase == "finished" else (),
        scoring=deal.scoring,
        vulnerable=deal.vulnerable,
        calls=deal.calls,
        contract=contract.token if contract else None,
        declarer=contract.declarer if contract else None,
        claim=deal.claim,
        agreed=deal.agreed,
    )
