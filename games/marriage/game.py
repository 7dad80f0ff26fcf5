"""Marriage as the site sees it."""

from collections.abc import Mapping
from typing import Any

from games.kit.cards import PACK
from games.kit.events import seen_by
from games.kit.options import DIRECTION, deals_option, seats_option
from games.kit.packgame import PackGame
from games.kit.tokens import Maybe, Part
from games.marriage import ABOUT, rules, telling
from games.marriage.bots.player import MarriageComputer
from games.marriage.groups import COPIES, DUBLEES_TO_SHOW, GROUP, HAND_SIZE, repeated
from games.marriage.rules import Deal
from games.marriage.view import MarriageView, view_of
from games.protocol import Action, BadSetup, Cards, Choice, Course, Option, Options, Setup, Viewer
from games.text import Text, joined, phrase

ALTER = Option(
    "alter",
    phrase("The alter"),
    ((True, phrase("Counts 5 maal")), (False, phrase("Is a plain joker"))),
    default=True,
)
KIDNAP = Option(
    "kidnap",
    phrase("Maal of those who have not seen"),
    ((False, phrase("Is lost")), (True, phrase("Goes to the finisher (kidnap)"))),
    default=False,
)
SHOW_PAUSE = 1.2
"""Seconds for which laid cards are seen before the next move."""


class Marriage(PackGame[Deal, MarriageView]):
    about = ABOUT
    options = (seats_option(ABOUT.players), deals_option(1, 2, 5, default=2), ALTER, KIDNAP, DIRECTION)
    grammar = {
        "tunnela": (Part.CARD,),
        "draw": (),
        "take": (),
        "show": (Maybe(Part.CARDS),),
        "dublee": (Part.CARDS,),
        "throw": (Part.CARD,),
        "finish": (Part.CARD,),
    }
    pack = PACK * COPIES
    reshuffles = True
    course = Course(sets_opening=True, reading_time=15.0)
    computer = MarriageComputer()
    default_clock = 60
    minutes_per_deal = 10

    def cards_dealt(self, options: Options) -> int:
        return HAND_SIZE * len(self.positions(options))

    def start(self, setup: Setup) -> Deal:
        options, hands, stock = self.checked(setup)
        for option in (ALTER, KIDNAP):
            if not isinstance(options[option.key], bool):
                raise BadSetup(f'"{option.key}" must be true or false')
        return rules.begin(
            options["alter"], options["kidnap"], setup.extras["seed"], setup.dealer, hands, stock
        )

    def legal(self, state: Deal) -> Mapping[int, tuple[str, ...]]:
        return rules.legal(state)

    def apply(self, state: Deal, seat: int, token: str) -> Deal:
        return rules.apply(state, seat, token)

    def view(self, state: Deal, seat: int | None) -> MarriageView:
        return view_of(state, seat)

    def scores(self, state: Deal) -> tuple[int, ...] | None:
        return rules.scores(state)

    def choices(self, view: MarriageView) -> tuple[Choice, ...]:
        verbs = dict.fromkeys(token.partition(" ")[0] for token in view.legal)
        return tuple(_choice(view, verb, alone=len(verbs) == 1) for verb in verbs)

    def describe(self, state: Deal, action: Action, viewer: Viewer) -> Text:
        followed = state.events[-1].kind in ("see", "reshuffle", "turn_limit")
        events = seen_by(state.events[-1 - followed :], viewer)
        return joined((telling.tell(event, None) for event in events), " · ")

    def breather(self, state: Deal) -> float:
        return SHOW_PAUSE if state.events[-1].kind in ("see", "tunnela") else 0.0

    def milestone(self, state: Deal) -> bool:
        """A deal has a hundred moves or more, so the longer step is a round of the table."""
        begins_a_round = state.phase == "draw" and not state.turns % len(state.hands)
        return begins_a_round or state.phase == "finished" or state.events[-1].kind == "see"

    def events_so_far(self, state: Deal) -> int:
        return len(state.events)

    def made_for_you(self, token: str) -> Text:
        verb, *cards = token.split()
        return telling.made_for_you(verb, cards)

    def facts(self, state: Deal) -> dict[str, Any]:
        facts: dict[str, Any] = {"turns": state.turns, "seen": [bool(laid.seen_by) for laid in state.laid]}
        if state.phase != "finished":
            return facts
        settled = rules.settlement(state)
        maal = list(settled.maal) if settled else None
        return facts | {"tiplu": state.tiplu, "finisher": state.finisher, "maal": maal}


def _choice(view: MarriageView, verb: str, alone: bool) -> Choice:
    if verb in ("draw", "take"):
        return Choice(verb, phrase("Draw a card") if verb == "draw" else phrase("Take the discard"))
    if verb == "show":
        count = GROUP * view.mine.groups_to_show
        cards = Cards(view.hand, count, count) if count else None
        return Choice(verb, phrase("Show cards"), cards, complete=False, tone="primary")
    if verb == "dublee":
        cards = Cards(repeated(view.hand, 2), DUBLEES_TO_SHOW, DUBLEES_TO_SHOW)
        return Choice(verb, phrase("Show dublees"), cards, complete=False, tone="primary")
    cards = Cards(view.cards_for(verb))
    if verb == "throw":
        advice = phrase("Pick one card to throw")
        return Choice(verb, phrase("Throw"), cards, advice=advice, tone="primary" if alone else "")
    return Choice(
        verb, phrase("Finish!") if verb == "finish" else phrase("Lay tunnela"), cards, tone="primary"
    )
