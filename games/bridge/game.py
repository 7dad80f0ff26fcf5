"""Bridge as the site sees it."""

from collections.abc import Mapping, Sequence
from random import Random
from typing import Any

from games.bridge import ABOUT, play
from games.bridge.analyst import DoubleDummy
from games.bridge.auction import CALLS, PASS, Auction
from games.bridge.bots import player, reasons
from games.bridge.imps import CROSS_IMPS, imps
from games.bridge.play import ACCEPT, CLAIM, REJECT, Deal
from games.bridge.scoring import DUPLICATE, HOUSE, VULNERABILITIES, board_vulnerability
from games.bridge.stated import final_view
from games.bridge.system_page import SystemPage
from games.bridge.view import SEAT_NAMES, BridgeView, headline, scores_of, view_of
from games.comparisons import MATCHPOINTS, FairScore
from games.exchange.formats import Format, Reader
from games.kit.cards import PACK, arrange, shuffled_hands
from games.kit.tricks import TRICK_PAUSE, checked_hands
from games.protocol import (
    Absence,
    Action,
    BadSetup,
    Game,
    Hint,
    MalformedMove,
    MatchScore,
    Option,
    Options,
    Outcome,
    OutOfTime,
    Position,
    Setup,
    Window,
)
from games.text import Text, phrase, who

CLAIM_WINDOW = Window(seconds=20, silence=REJECT)
_SPELLINGS = {
    **{token.upper(): token for token in (*PACK, *CALLS, CLAIM, ACCEPT, REJECT)},
    **{f"{suit}10": f"{suit}T" for suit in "SHDC"},
    **{f"{level}NT": f"{level}N" for level in range(1, 8)},
    "PASS": PASS,
}


class Bridge(Game[Deal, BridgeView]):
    about = ABOUT
    options = (
        Option(
            "deals",
            phrase("Length"),
            tuple((count, phrase("%(count)s deals", count=count)) for count in (2, 4, 8)),
            default=4,
        ),
        Option(
            "scoring",
            phrase("Scoring"),
            ((HOUSE, phrase("House")), (DUPLICATE, phrase("Duplicate"))),
            default=HOUSE,
        ),
    )
    default_clock = 60
    absence = Absence.FORFEIT
    minutes_per_deal = 7
    gives_hints = True
    arena_measure = "IMPs a board"
    analyst = DoubleDummy()
    comparisons = (MATCHPOINTS, CROSS_IMPS)
    duplicate_options = {"scoring": DUPLICATE}
    undertaking = phrase("Contracts made as declarer")
    fair_score = FairScore(phrase("Four computers"), swing=imps, unit=phrase("IMPs"))
    headline = staticmethod(headline)
    own_seat = 2
    take_backs_among_people = True
    dealing = "from-seat-0"

    def positions(self, options: Options) -> tuple[Position, ...]:
        return tuple(Position(name, seat % 2) for seat, name in enumerate(SEAT_NAMES))

    def deal(self, number: int, options: Options, previous: Setup | None, rng: Random) -> Setup:
        scoring = options.get("scoring", HOUSE)
        extras = {"vulnerable": board_vulnerability(number)} if scoring == DUPLICATE else {}
        return Setup((number - 1) % 4, shuffled_hands(rng), {"scoring": scoring}, extras)

    def start(self, setup: Setup) -> Deal:
        scoring = setup.options.get("scoring", HOUSE)
        if scoring not in (HOUSE, DUPLICATE):
            raise BadSetup('"scoring" must be house or duplicate')
        vulnerable = setup.extras.get("vulnerable", "none") if scoring == DUPLICATE else "none"
        if vulnerable not in VULNERABILITIES:
            raise BadSetup('"vulnerable" must be none, ns, ew or both')
        hands = tuple(arrange(hand) for hand in checked_hands(setup))
        return Deal(setup.dealer, scoring, vulnerable, dealt=hands, hands=hands)

    def parse(self, token: str) -> str:
        spelling = _SPELLINGS.get(token.strip().upper())
        if spelling is None:
            raise MalformedMove(phrase("“%(token)s” is not a card or a call in Bridge", token=token[:20]))
        return spelling

    def legal(self, state: Deal) -> Mapping[int, tuple[str, ...]]:
        return play.legal(state)

    def apply(self, state: Deal, seat: int, token: str) -> Deal:
        return play.apply(state, seat, token)

    def view(self, state: Deal, seat: int | None) -> BridgeView:
        return view_of(state, seat)

    def scores(self, state: Deal) -> tuple[int, ...] | None:
        return scores_of(state)

    def choose(self, view: BridgeView, level: str, seed: int, standing: MatchScore) -> str:
        return player.choose(view, level, seed)

    def think(
        self, view: BridgeView, level: str, seed: int, standing: MatchScore, out_of_time: OutOfTime
    ) -> str:
        return player.choose(view, level, seed, out_of_time)

    def hint(self, view: BridgeView, seed: int, standing: MatchScore, out_of_time: OutOfTime) -> Hint:
        return player.hint(view, seed, out_of_time)

    def explain(self, tokens: Sequence[str]) -> Text | None:
        calls = self._auction(tokens)
        return reasons.for_made_call(calls) if calls else None

    def system(self, tokens: Sequence[str]) -> SystemPage | None:
        """What `system.html` shows, looking up the auction that these calls make."""
        calls = self._auction(tokens)
        return None if calls is None else SystemPage(calls)

    def _auction(self, tokens: Sequence[str]) -> Auction | None:
        state = self.start(self.deal(1, {}, None, Random(0)))
        for token in map(self.parse, tokens):
            if token not in CALLS:
                return None
            state = play.apply(state, len(state.calls) % 4, token)
        return state.calls

    def quick_move(self, view: BridgeView) -> str:
        return REJECT if REJECT in view.legal else player.choose(view)

    def facts(self, state: Deal) -> dict[str, Any]:
        contract = state.contract
        return {
            "tricks": list(state.won),
            "contract": contract.token if contract else None,
            "declarer": contract.declarer if contract else None,
        }

    def outcome(self, state: Deal, stated: Mapping[str, Any]) -> Outcome:
        view = final_view(state, stated)
        facts = {"tricks": list(view.won), "contract": view.contract, "declarer": view.declarer}
        scores = None if view.scores is None else tuple(map(int, view.scores))
        return Outcome(scores, self.facts(state) | facts, view)

    def formats(self) -> tuple[Format, ...]:
        # Formats deal in records, which import the registry, which imports this module.
        from games.bridge.formats import FORMATS

        return FORMATS

    def readers(self) -> tuple[Reader, ...]:
        from games.bridge.formats import READERS

        return READERS

    def winners(self, totals: Sequence[int], options: Options) -> tuple[int, ...]:
        return () if totals[0] == totals[1] else super().winners(totals, options)

    def result(self, scores: Sequence[int], seat: int) -> int:
        return scores[seat] - scores[(seat + 1) % 4]

    def undertakings(self, scores: Sequence[int], facts: Mapping[str, Any]) -> Mapping[int, bool]:
        declarer = facts.get("declarer")
        return {} if declarer is None else {declarer: scores[declarer] > 0}

    def over_rotations(self, results: Sequence[int]) -> float:
        """Each two rotations are a match between teams: one table for each direction."""
        return (imps(results[0] + results[1]) + imps(results[2] + results[3])) / 2

    def window(self, state: Deal) -> Window | None:
        return CLAIM_WINDOW if state.claim == "open" else None

    def announcement(self, action: Action, *, silent: bool) -> Text | None:
        if action[1] != REJECT:
            return None
        if silent:
            return phrase("Time ran out before both defenders agreed to the claim. Play goes on.")
        return phrase("%(name)s refused the claim. Play goes on.", name=who(action[0]))

    def stand_ins(self, state: Deal) -> Mapping[int, int]:
        return {state.contract.dummy: state.contract.declarer} if state.contract and state.lead_made else {}

    def can_alert(self, token: str) -> bool:
        return token in CALLS

    def milestone(self, state: Deal) -> bool:
        return state.phase == "play" and state.trick is not None and not state.trick.plays

    def breather(self, state: Deal) -> float:
        between_tricks = state.tricks and state.trick and not state.trick.plays
        return TRICK_PAUSE if between_tricks and state.claim not in ("open", "agreed") else 0.0
