"""A whole game: its rules, with its computer, the course of a match, and its files."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from random import Random
from typing import Any

from games.analysis import Analyst
from games.exchange.formats import Format, Reader
from games.protocol.about import About
from games.protocol.computer import WithComputer
from games.protocol.course import Sheet, WithResults
from games.protocol.rules import Absence, Option, Options, Rules, Setup, State, View
from games.text import Text


@dataclass(frozen=True)
class Outcome:
    """How a recorded deal ended, or how far it got."""

    scores: tuple[int, ...] | None
    facts: Mapping[str, Any]
    view: Any
    """A spectator's view to show the result from."""


class Game(Rules[State, View], WithComputer[View], WithResults):
    """Write the abstract methods of `Rules`, and set `about`, `computer` and perhaps `course`."""

    about: About
    """It sets `key`, `name` and `summary`, which a game may give in its place."""
    key: str
    """Names the game in records and the API, and is its template folder."""
    name: Text
    summary: Text
    options: tuple[Option, ...]
    default_clock: int
    absence: Absence
    analyst: Analyst[State] | None = None
    own_seat = 0
    """Where someone sits who plays alone in a browser."""
    take_backs_among_people = False
    """Whether a trick game allows them at an unlisted table if the opponents agree, as well as alone."""
    dealing: str | None = None
    """Which method of docs/fair-deals.md `deal` follows, if any, so that a browser can check it."""

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        if isinstance(about := vars(cls).get("about"), About):
            cls.key, cls.name, cls.summary = about.key, about.name, about.summary

    def outcome(self, state: State, stated: Mapping[str, Any]) -> Outcome:
        """`stated` is what a file says of a result that its actions do not reach. Raises ValueError."""
        return Outcome(self.scores(state), self.facts(state), self.view(state, None))

    def formats(self) -> tuple[Format, ...]:
        """The game's own formats to export in. `games.exchange.files` adds JSON lines."""
        return ()

    def readers(self) -> tuple[Reader, ...]:
        """The game's own formats to import from."""
        return ()


AnyGame = Game[Any, Any]


def default_options(game: AnyGame) -> dict[str, Any]:
    return {option.key: option.default for option in game.options}


def seat_counts(game: AnyGame) -> tuple[int, ...]:
    """The sizes that a table of this game can have."""
    for option in game.options:
        if option.key == "seats" and all(type(count) is int for count, _label in option.choices):
            return tuple(count for count, _label in option.choices if isinstance(count, int))
    return (len(game.positions(default_options(game))),)


def keeping_seats(setup: Setup, options: Options) -> Setup:
    """A deal on its own must say how many play, whether or not its game thought to."""
    if "seats" not in options or "seats" in setup.options:
        return setup
    return replace(setup, options={"seats": options["seats"], **setup.options})


def dealt_by(setup: Setup, dealer: int) -> Setup:
    """The same shuffled pack, dealt round from the seat after this dealer."""
    turn = (setup.dealer - dealer) % len(setup.hands)
    return replace(setup, dealer=dealer, hands=setup.hands[turn:] + setup.hands[:turn])


def next_deal(game: AnyGame, sheet: Sheet, options: Options, rng: Random, number: int | None = None) -> Setup:
    """The deal that follows these in a match. `number` is for a board that is counted from elsewhere."""
    previous = sheet[-1].setup if sheet else None
    setup = keeping_seats(game.deal(number or len(sheet) + 1, options, previous, rng), options)
    again = sheet[-1].setup.dealer if sheet and game.course.thrown_in(sheet[-1].scores) else None
    if not game.course.sets_opening:
        return setup if again is None else replace(setup, dealer=again)
    opening = game.course.opening(sheet, options)
    opening = opening if again is None else replace(opening, dealer=again)
    if opening.carried:
        setup = replace(setup, extras={**setup.extras, "carried": dict(opening.carried)})
    return setup if opening.dealer is None else dealt_by(setup, opening.dealer)


def places(game: AnyGame, totals: Sequence[int], options: Options, sheet: Sheet = ()) -> tuple[int, ...]:
    """Per seat, from 1, in the game's own order. Partners count as one, and equals share a place."""
    sides, winners = [position.side for position in game.positions(options)], game.winners(totals, options)
    merits = {
        side: (seat in winners, game.course.merit(seat, totals, sheet)) for seat, side in enumerate(sides)
    }
    return tuple(1 + sum(other > merits[side] for other in merits.values()) for side in sides)
