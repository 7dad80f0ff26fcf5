"""What one seat, or a spectator, may know of a deal of Marriage.

All that is said of wild cards follows from `tiplu`, which is None until this viewer may know it.
"""

from collections.abc import Mapping
from dataclasses import dataclass

from games.kit import piles
from games.kit.cards import Hand, without
from games.kit.events import Event, Flight, seen_by
from games.kit.tableview import ShownHand, TableView
from games.marriage import maal, rules, telling
from games.marriage.accounts import Account, account
from games.marriage.arrangements import Arrangement, arrangements
from games.marriage.grouping import lacking, shows, split
from games.marriage.groups import DUBLEES_TO_SHOW, GROUP, GROUPS_TO_SHOW, kind_of, repeated
from games.marriage.maal import Maal
from games.marriage.rules import TURN_LIMIT, Deal, Laid
from games.marriage.settlement import Settlement
from games.text import Text, phrase, who

DISCARDS_IN_A_ROW = 10
MOST_DISCARDS = 120


@dataclass(frozen=True)
class MarriageView(TableView):
    phase: str
    """One of "draw", "throw" and "finished"."""
    alter: bool
    kidnap: bool
    tiplu: str | None
    maal: int | None
    """This seat's points, once it has seen."""
    seen: tuple[bool, ...]
    """Per seat."""
    laid: tuple[Laid, ...]
    """Per seat."""
    discards: Hand
    """Top last."""
    taken: str | None
    """The discard that the mover took in this turn."""
    stock_size: int
    turns_left: int
    """For the whole table, before the deal ends without a finish."""
    settlement: Settlement | None
    shown: tuple[Hand, ...]
    """Per seat once the deal is over; empty before."""

    @property
    def wild(self) -> Mapping[str, str]:
        return maal.wild_cards(self.tiplu, self.alter) if self.tiplu else {}

    @property
    def mine(self) -> Laid:
        return Laid() if self.seat is None else self.laid[self.seat]

    def tokens(self, verb: str) -> tuple[str, ...]:
        return tuple(token for token in self.legal if token.partition(" ")[0] == verb)

    def cards_for(self, verb: str) -> Hand:
        """Of a verb that takes one card."""
        return tuple(token[-2:] for token in self.tokens(verb))

    @property
    def best_finish(self) -> str | None:
        """The card to finish with that leaves the most maal."""

        def merit(card: str) -> tuple[int, bool]:
            return maal.total(self.mine.maal_with(without(self.hand, card), self.wild)), card not in self.wild

        return max(self.cards_for("finish"), key=merit, default=None)

    @property
    def proposals(self) -> tuple[tuple[str, tuple[Hand, ...]], ...]:
        """Each verb but `throw` that would part with cards now, and the groups that it proposes."""
        found: list[tuple[str, tuple[Hand, ...]]] = []
        if tunnelas := self.cards_for("tunnela"):
            found.append(("tunnela", (tunnelas[:1] * GROUP,)))
        if self.tokens("show"):
            found.append(("show", shows(self.hand, self.mine.groups_to_show)[0]))
        if self.tokens("dublee"):
            found.append(("dublee", tuple((card, card) for card in repeated(self.hand, 2)[:DUBLEES_TO_SHOW])))
        if card := self.best_finish:
            found.append(("finish", ((card,),)))
        return tuple(found)

    @property
    def arrangements(self) -> tuple[Arrangement, ...]:
        if not self.hand:
            return ()
        wild = tuple(self.wild) if self.mine.seen_by else ()
        if card := self.best_finish:
            # The card that Finish would throw lies apart, even where another could be spared as well.
            return ((*arrangements(without(self.hand, card), self.mine, wild)[0], (card,)),)
        return arrangements(self.hand, self.mine, wild)

    @property
    def progress(self) -> tuple[Text, int, int] | None:
        """What this seat is collecting, how many of them it has, and how many it needs."""
        if self.seat is None or self.finished:
            return None
        laid, pairs, groups = self.mine, len(repeated(self.hand, 2)), len(self.hand) // GROUP
        if laid.seen_by == "dublee":
            return phrase("Dublees"), DUBLEES_TO_SHOW + min(pairs, 1), DUBLEES_TO_SHOW + 1
        if laid.seen_by:
            made = sum(len(group) == GROUP for group in split(self.hand, groups, self.wild))
            return phrase("Groups"), len(laid.groups) + made, len(laid.groups) + groups
        counts = range(laid.groups_to_show + 1)
        short = laid.groups_to_show - max(n for n in counts if not lacking(self.hand, n, pure=True))
        if DUBLEES_TO_SHOW - pairs < short and not laid.tunnelas:
            return phrase("Dublees"), min(pairs, DUBLEES_TO_SHOW), DUBLEES_TO_SHOW
        return phrase("Pure"), GROUPS_TO_SHOW - short, GROUPS_TO_SHOW

    @property
    def wild_key(self) -> tuple[Maal, ...]:
        """The cards of each wild kind, with the points for one."""
        wild = self.wild
        return tuple(
            Maal(role, tuple(card for card in wild if wild[card] == role), maal.points_for(role))
            for role in dict.fromkeys(wild.values())
        )

    @property
    def group_names(self) -> tuple[tuple[str, Text], ...]:
        return tuple(telling.GROUP_NAMES.items())

    @property
    def melds(self) -> tuple[tuple[tuple[Hand, Text], ...], ...]:
        """Per seat, each laid group with its name."""
        names = telling.GROUP_NAMES
        return tuple(
            tuple((cards, names[kind_of(cards) or ""]) for cards in laid.groups) for laid in self.laid
        )

    @property
    def discard_rows(self) -> tuple[Hand, ...]:
        """Always as many, from the bottom of the pile, so that a throw changes only one."""
        starts = range(0, MOST_DISCARDS, DISCARDS_IN_A_ROW)
        return tuple(self.discards[start : start + DISCARDS_IN_A_ROW] for start in starts)

    @property
    def top(self) -> Hand:
        return self.discards[-1:]

    @property
    def prompt(self) -> Text | None:
        if self.finished:
            return None
        if not self.legal:
            name = who(self.turn[0])
            if self.phase == "draw":
                return phrase("%(name)s is picking a card", name=name)
            return phrase("%(name)s is to throw", name=name)
        return self._prompt_to_draw if self.phase == "draw" else self._prompt_to_throw

    @property
    def _prompt_to_draw(self) -> Text:
        if self.tokens("tunnela"):
            return phrase("Lay your tunnela now for points, or draw a card")
        if "take" in self.legal:
            return phrase("Tap the stock to draw, or the discard to take it")
        if self.mine.seen_by == "show":
            return phrase("That discard is wild, so draw from the stock")
        return phrase("Draw from the stock for your eighth dublee")

    @property
    def _prompt_to_throw(self) -> Text:
        if self.tokens("finish"):
            return phrase("You can finish! Finish throws the marked card")
        if self.tokens("show") and not self.mine.groups_to_show:
            return phrase("Your tunnelas are enough: press Show to see the tiplu")
        if self.tokens("show") or self.tokens("dublee"):
            return phrase("Show the marked cards to see the tiplu")
        return phrase("Pick a card that you do not need, and throw it")

    @property
    def accounts(self) -> tuple[Account, ...]:
        """Per seat once the deal is over; empty before."""
        hands = enumerate(self.shown)
        return tuple(account(seat, hand, self.laid[seat], self.wild, self.settlement) for seat, hand in hands)

    @property
    def showdown(self) -> tuple[ShownHand, ...]:
        finisher = self.settlement.finisher if self.settlement else None
        return tuple(
            ShownHand(each.seat, sum(each.groups, ()), 0, each.note, each.score, each.seat == finisher)
            for each in self.accounts
        )

    def chose(self, event: Event) -> bool:
        return self.seat is not None and event.seat == self.seat and event.kind != "see"

    def tell(self, event: Event) -> Text:
        return telling.tell(event, self.seat)

    def flights(self, event: Event) -> tuple[Flight, ...]:
        if event.seat is None or event.kind in ("draw", "take", "throw"):
            return piles.flights(event)
        if event.kind == "see":
            return (Flight("tiplu", event.seat, backs=1),) if event.seat != self.seat else ()
        return (
            Flight(event.seat, "discards" if event.kind == "finish" else f"laid-{event.seat}", event.cards),
        )


def view_of(state: Deal, seat: int | None) -> MarriageView:
    over, hand = state.phase == "finished", () if seat is None else state.hands[seat]
    laid = Laid() if seat is None else state.laid[seat]
    return MarriageView(
        seat=seat,
        dealer=state.dealer,
        turn=() if over else (state.mover,),
        hand=hand,
        legal=rules.legal(state).get(seat, ()) if seat == state.mover else (),
        cards_left=tuple(map(len, state.hands)),
        events=seen_by(state.events, seat),
        scores=rules.scores(state),
        phase=state.phase,
        alter=state.alter,
        kidnap=state.kidnap,
        tiplu=state.tiplu if laid.seen_by or over else None,
        maal=maal.total(laid.maal_with(hand, state.wild)) if laid.seen_by else None,
        seen=tuple(bool(each.seen_by) for each in state.laid),
        laid=state.laid,
        discards=state.piles.discards,
        taken=state.taken,
        stock_size=len(state.piles.stock),
        turns_left=TURN_LIMIT - state.turns,
        settlement=rules.settlement(state),
        shown=state.hands if over else (),
    )
