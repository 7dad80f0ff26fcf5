"""Call Break as the site sees it."""

from collections.abc import Mapping, Sequence
from random import Random
from typing import Any

from games.callbreak import ABOUT, rules
from games.callbreak.analyst import SecondOpinion
from games.callbreak.bots import normal, player
from games.callbreak.rules import CALLS, REDEAL, TRUMP, Round
from games.callbreak.scoring import MARGINS, TENTHS
from games.callbreak.view import CallBreakView, view_of
from games.comparisons import MATCHPOINTS, FairScore
from games.kit.cards import arrange, card_label, parse_card, shuffled_hands
from games.kit.options import DIRECTION
from games.kit.tricks import SEATS, TRICK_PAUSE, checked_hands, left_of, tricks_won
from games.protocol import (
    LEVELS,
    Absence,
    Course,
    Game,
    Hint,
    MalformedMove,
    MatchScore,
    Option,
    Options,
    OutOfTime,
    Position,
    Setup,
)
from games.text import Text, phrase

HOUSE_RULES = (
    Option(
        "eight",
        phrase("Highest call"),
        ((False, phrase("Thirteen")), (True, phrase("Eight, which scores 13"))),
        default=False,
        house_rule=True,
    ),
    Option(
        "redeal",
        phrase("Redeal"),
        ((False, phrase("Never")), (True, phrase("With no spade, or nothing above a ten"))),
        default=False,
        house_rule=True,
        needs_shuffles=True,
    ),
)


class CallBreak(Game[Round, CallBreakView]):
    about = ABOUT
    options = (
        Option(
            "deals",
            phrase("Length"),
            ((1, phrase("1 round")), *((count, phrase("%(count)s rounds", count=count)) for count in (3, 5))),
            default=5,
        ),
        *HOUSE_RULES,
        DIRECTION,
    )
    course = Course(redeals=True)
    default_clock = 30
    absence = Absence.COVER
    units_per_point = TENTHS
    minutes_per_deal = 4
    levels = (*LEVELS, "yardstick")
    gives_hints = True
    analyst = SecondOpinion()
    arena_measure = "Points a round"
    comparisons = (MARGINS, MATCHPOINTS)
    undertaking = phrase("Calls made")
    fair_score = FairScore(phrase("Hard, in your seat"), level="hard")
    dealing = "from-seat-0"

    def positions(self, options: Options) -> tuple[Position, ...]:
        return tuple(Position(phrase("Seat %(number)s", number=seat + 1), seat) for seat in SEATS)

    def deal(self, number: int, options: Options, previous: Setup | None, rng: Random) -> Setup:
        """A record names only the house rules that are on."""
        hands, house_rules = (
            shuffled_hands(rng),
            {rule.key: True for rule in HOUSE_RULES if options.get(rule.key)},
        )
        return Setup(left_of(previous.dealer) if previous else rng.choice(SEATS), hands, house_rules)

    def start(self, setup: Setup) -> Round:
        hands = tuple(arrange(hand, TRUMP) for hand in checked_hands(setup))
        eight, redeal = (bool(setup.options.get(rule.key)) for rule in HOUSE_RULES)
        return Round(setup.dealer, dealt=hands, hands=hands, eight=eight, redeal=redeal)

    def parse(self, token: str) -> str:
        word = token.strip().lower()
        spelling = word if word in (*CALLS, REDEAL) else parse_card(token)
        if spelling is None:
            raise MalformedMove(phrase("“%(token)s” is not a card or a call from 1 to 13", token=token[:20]))
        return spelling

    def legal(self, state: Round) -> Mapping[int, tuple[str, ...]]:
        return rules.legal(state)

    def apply(self, state: Round, seat: int, token: str) -> Round:
        return rules.apply(state, seat, token)

    def view(self, state: Round, seat: int | None) -> CallBreakView:
        return view_of(state, seat)

    def scores(self, state: Round) -> tuple[int, ...] | None:
        return rules.scores(state)

    def choose(self, view: CallBreakView, level: str, seed: int, standing: MatchScore) -> str:
        return player.choose(view, level, seed, standing)

    def prepare(self, levels: Sequence[str]) -> None:
        if "hard" in levels:
            player.load_search()

    def think(
        self, view: CallBreakView, level: str, seed: int, standing: MatchScore, out_of_time: OutOfTime
    ) -> str:
        return player.think(view, level, seed, standing, out_of_time)

    def hint(self, view: CallBreakView, seed: int, standing: MatchScore, out_of_time: OutOfTime) -> Hint:
        return player.hint(view, seed, standing, out_of_time)

    def quick_move(self, view: CallBreakView) -> str:
        return normal.choose(view)

    def made_for_you(self, token: str) -> Text:
        if token == REDEAL:
            return phrase("The computer asked for a redeal for you.")
        if token in CALLS:
            return phrase("The computer called %(number)s for you.", number=token)
        return phrase("The computer played the %(card)s for you.", card=card_label(token))

    def facts(self, state: Round) -> dict[str, Any]:
        return {"tricks": list(tricks_won(state.tricks))}

    def milestone(self, state: Round) -> bool:
        return state.trick is not None and not state.trick.plays

    def undertakings(self, scores: Sequence[int], facts: Mapping[str, Any]) -> Mapping[int, bool]:
        return {seat: score > 0 for seat, score in enumerate(scores) if score}

    def breather(self, state: Round) -> float:
        return TRICK_PAUSE if state.tricks and state.trick and not state.trick.plays else 0.0
