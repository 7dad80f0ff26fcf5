"""Plays a draft through the rules, keeping all that comes before a fault."""

from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import chain
from typing import Any

from games import registry
from games.bridge import auction, play
from games.bridge.auction import DOUBLE, PASS, REDOUBLE, Contract
from games.bridge.formats.draft import ALL_PASS, CALL_SPELLINGS, NO_CARD, Draft, Move, standard
from games.bridge.scoring import DUPLICATE
from games.bridge.stated import INFERRED, contract_from, possible_tricks
from games.bridge.view import SEAT_NAMES
from games.exchange.formats import Reading, plain
from games.kit.cards import PACK, RANK, SUITS, card_label
from games.kit.tricks import TRICKS, left_of
from games.plaintext import as_name
from games.protocol import Action, IllegalMove, Setup
from games.recorded import Comment, Recorded
from games.text import Text, phrase

_ORDER = {card: at for at, card in enumerate(PACK)}


def readings(text: str, drafts: Iterable[Draft]) -> Iterator[Reading]:
    counted, line, before = 0, 1, Draft(0)
    for ordinal, draft in enumerate(drafts, 1):
        draft.repeat(before)
        before = draft
        error = draft.error or _fault_in_hands(draft.hands)
        deal = None if error else _Referee(draft).deal()
        warnings = [] if error else draft.warnings
        # An inherited value lies in an earlier board.
        at = max(draft.at, counted, draft.hands_at if error else warnings[0][0] if warnings else 0)
        counted, line = at, line + text.count("\n", counted, at)
        causes = tuple(cause for _, cause in warnings)
        yield Reading(ordinal, draft.number, line, deal, error, causes, draft.end / len(text))


def _fault_in_hands(hands: list[list[str]] | None) -> Text | None:
    if not hands or not any(hands):
        return phrase("The cards are missing")
    for name, hand in zip(SEAT_NAMES, hands, strict=True):
        if len(hand) < TRICKS:
            return phrase(
                "The cards are incomplete: %(seat)s has %(count)s of 13", seat=name, count=len(hand)
            )
    # With no hand short, a hand that is too long shows up here too.
    [(card, times)] = Counter(card for hand in hands for card in hand).most_common(1)
    return phrase("The %(card)s is dealt more than once", card=card_label(card)) if times > 1 else None


def _is_suit(move: Move) -> bool:
    return len(move.word) == 1 and standard(move.word) in SUITS


class _Referee:
    def __init__(self, draft: Draft) -> None:
        self.draft, self.game = draft, registry.get("bridge")
        hands = tuple(tuple(sorted(hand, key=_ORDER.__getitem__)) for hand in draft.hands or ())
        extras = {"vulnerable": draft.vulnerable} if draft.scoring == DUPLICATE else {}
        self.setup = Setup(draft.dealer, hands, {"scoring": draft.scoring}, extras)
        self.state: play.Deal = self.game.start(self.setup)
        self.actions: list[Action] = []
        self.alerts: dict[int, str] = {}
        self.made: dict[int, int] = {}
        """By the identity of each move that was made, the number of actions after it."""
        self.stated: dict[str, Any] = {}
        self.lead = next((move for group in draft.cards for move in group if move.word != NO_CARD), None)

    def deal(self) -> Recorded:
        draft = self.draft
        sound = self._bid()
        contract = self._stated_contract()
        if sound and self.lead and self.state.phase == "auction":
            self._reach(contract)
        contract = self._reconcile(contract)
        if contract and contract == self.state.contract:
            self._play(contract)
        elif self.lead and sound:
            draft.lose(
                self.lead.at, phrase("The play was left out, since no auction or contract leads to it")
            )
        self._finish(contract)
        self._check_listed(contract)
        names = tuple(map(as_name, draft.names))
        deal = Recorded(
            self.game,
            self.setup,
            tuple(self.actions),
            board=draft.number,
            names=names if any(names) else (),
            alerts=self.alerts,
            stated=self.stated,
            about={key: text for key, text in draft.about.items() if text},
            commentary=self._commentary(),
        )
        # Replaying is most of the cost of reading, so fill the cached property.
        vars(deal)["state"] = self.state
        return deal

    def _commentary(self) -> tuple[Comment, ...]:
        """A comment on a move that was left out follows the last that was made."""
        comments = [Comment(min(at, len(self.actions)), text) for at, text in self.draft.comments]
        reached = 0
        for move in self.draft.moves:
            reached = max(reached, self.made.get(id(move), 0))
            comments += (Comment(self.made.get(id(move), reached), text) for text in move.comments)
        return tuple(sorted(comments, key=lambda comment: comment.position))

    def _act(self, seat: int, token: str, note: str | None = None) -> None:
        self.state = play.apply(self.state, seat, token)
        if note is not None:
            self.alerts[len(self.actions)] = note
        self.actions.append((seat, token))

    def _call(self, token: str, note: str | None = None) -> None:
        self._act((self.state.dealer + len(self.state.calls)) % 4, token, note)

    def _pass_out(self) -> None:
        while self.state.phase == "auction":
            self._call(PASS)

    def _bid(self) -> bool:
        """Whether every call could be made."""
        for move in self.draft.calls:
            token, word = CALL_SPELLINGS.get(standard(move.word)), plain(move.word[:20])
            if self.state.phase != "auction":
                if token not in (PASS, ALL_PASS):
                    self.draft.lose(
                        move.at, phrase("“%(word)s” comes after the end of the auction", word=word)
                    )
                    break
            elif token is None:
                self.draft.lose(
                    move.at, phrase("The auction stops at “%(word)s”: it is not a call", word=word)
                )
                return False
            elif token == ALL_PASS:
                self._pass_out()
            else:
                try:
                    self._call(token, move.note)
                except IllegalMove as error:
                    cause = phrase("The auction stops at “%(word)s”: %(why)s", word=word, why=error.reason)
                    self.draft.lose(move.at, cause)
                    return False
            self.made[id(move)] = len(self.actions)
        return True

    def _leader(self) -> int | None:
        card = standard(self.lead.word) if self.lead else None
        return next((seat for seat, hand in enumerate(self.setup.hands) if card in hand), None)

    def _stated_contract(self) -> Contract | None:
        token, declarer = self.draft.contract, self.draft.declarer
        if token is None or token == PASS:
            return None
        if declarer is None and (bid := auction.contract_of(self.state.calls)) and bid.strain == token[1]:
            declarer = bid.declarer
        if declarer is None and (leader := self._leader()) is not None:
            declarer = (leader - 1) % 4
        return None if declarer is None else contract_from(token, declarer)

    def _reach(self, contract: Contract | None) -> None:
        """Supply the calls that stand between the file's auction and its play."""
        if self.state.calls:
            standing = auction.contract_of(self.state.calls)
            if standing and contract in (None, standing):
                self._pass_out()
        elif contract:
            passes = [PASS] * ((contract.declarer - self.state.dealer) % 4)
            for token in (*passes, contract.token[:2], *(DOUBLE, REDOUBLE)[: contract.doubles]):
                self._call(token)
            self._pass_out()
            self.stated["auction"] = INFERRED

    def _reconcile(self, stated: Contract | None) -> Contract | None:
        """The contract that counts. Against a stated one, the auction's needs the opening lead to agree."""
        draft, bid = self.draft, self.state.contract
        if draft.contract == PASS and any(call.is_bid for call in self.state.calls):
            draft.ignore(draft.result_at, "Contract", "Pass")
        elif draft.contract == PASS and self.state.phase == "auction":
            self.stated["contract"] = PASS
        if stated is None or stated == bid:
            return bid
        if self.state.phase != "auction":
            cause = phrase(
                "The file states %(contract)s by %(seat)s, which its auction does not lead to",
                contract=stated.label,
                seat=SEAT_NAMES[stated.declarer],
            )
            draft.warn(draft.result_at, cause)
            by_suit = self.lead is not None and _is_suit(self.lead)
            if bid is None or by_suit or self._leader() == left_of(bid.declarer):
                return bid
        self.stated |= {"contract": stated.token, "declarer": stated.declarer}
        return stated

    def _play(self, contract: Contract) -> None:
        for number, group in enumerate(self.draft.cards):
            waiting = [
                (self._card(move, column if len(group) > 1 else None, contract), move)
                for column, move in enumerate(group)
                if move.word != NO_CARD
            ]
            has_gap = len(waiting) < len(group)
            while waiting:
                if self.state.trick is None or self.state.phase == "finished":
                    return self._stop(waiting[0][1], 0, phrase("all the cards have been played"))
                owner = self.state.trick.next_seat
                held = next((pair for pair in waiting if pair[0] in self.state.hands[owner]), None)
                if held is None:
                    unplayed = {card for hand in self.state.hands for card in hand}
                    stray = next((move for card, move in waiting if card not in unplayed), None)
                    if stray or not has_gap:
                        return self._stop(stray or waiting[0][1], owner)
                    break
                waiting.remove(held)
                try:
                    self._act(contract.declarer if owner == contract.dummy else owner, held[0], held[1].note)
                except IllegalMove as error:
                    return self._stop(held[1], owner, error.reason)
                self.made[id(held[1])] = len(self.actions)
            if has_gap:
                later = (move for rest in self.draft.cards[number + 1 :] for move in rest)
                left = chain((move for _, move in waiting), later)
                if skipped := next((move for move in left if move.word != NO_CARD), None):
                    self._stop(skipped, 0, phrase("an earlier card is not given"))
                break
        return None

    def _card(self, move: Move, column: int | None, contract: Contract) -> str:
        """A suit alone is the lowest card held in it. PBN's columns start from the opening leader."""
        card = standard(move.word)
        if not _is_suit(move) or self.state.trick is None:
            return card
        owner = self.state.trick.next_seat if column is None else (left_of(contract.declarer) + column) % 4
        held = (each for each in self.state.hands[owner] if each[0] == card)
        return min(held, key=RANK.__getitem__, default=card)

    def _stop(self, move: Move, owner: int, why: Text | None = None) -> None:
        if why is None and (standard(move.word) in RANK or _is_suit(move)):
            why = phrase("%(seat)s is to play and does not hold it", seat=SEAT_NAMES[owner])
        why = why or phrase("it is not a card")
        word = plain(move.word[:20])
        self.draft.lose(move.at, phrase("The play stops at “%(word)s”: %(why)s", word=word, why=why))

    def _check_listed(self, contract: Contract | None) -> None:
        draft = self.draft
        if not (contract and contract.token == draft.contract and draft.result) or draft.listed is None:
            return
        listed, claimed = contract.target + draft.listed, draft.result[1]
        if listed != claimed:
            cause = phrase(
                "The list of results gives %(listed)s tricks, but the board’s own claim is %(claimed)s",
                listed=listed,
                claimed=claimed,
            )
            draft.warn(draft.result_at, cause)

    def _finish(self, contract: Contract | None) -> None:
        draft = self.draft
        if draft.result is None:
            return
        if contract is None:
            if self.state.phase == "auction" and not self.stated:
                draft.warn(
                    draft.result_at, phrase("The result was left out: it needs a contract and a declarer")
                )
            return
        whose, taken = draft.result
        if whose == "over":
            taken += contract.target
        elif whose == ("NS" if contract.declarer % 2 else "EW"):
            taken = TRICKS - taken
        possible = possible_tricks(self.state, contract.declarer)
        if taken not in possible:
            cause = phrase(
                "The result of %(count)s tricks does not fit the play and was ignored", count=taken
            )
            draft.warn(draft.result_at, cause)
        elif taken == possible[-1] and play.CLAIM in play.legal(self.state).get(contract.declarer, ()):
            self._act(contract.declarer, play.CLAIM)
            for defender in play.legal(self.state):
                self._act(defender, play.ACCEPT)
        elif self.state.phase != "finished":
            self.stated["tricks"] = taken
