"""What a host chooses: the game's own options, the clock and the computers' level."""

import json
from collections.abc import Mapping
from typing import Any

from django.utils.translation import gettext as _

from games.protocol import AnyGame, Option, Options, seat_counts
from games.text import Text, phrase
from lobby.core.refusals import Invalid

CLOCKS: tuple[tuple[int | None, Text], ...] = (
    *((seconds, phrase("%(seconds)s seconds", seconds=seconds)) for seconds in (15, 30, 60, 120)),
    (86_400, phrase("One day")),
    (None, phrase("No clock")),
)
LEVEL_NAMES = {"easy": phrase("Easy"), "normal": phrase("Normal"), "hard": phrase("Hard")}
NO_LEVELS = (("normal", phrase("None: this game is pure luck")),)


def offered(game: AnyGame, *, alone: bool = False) -> tuple[Option, ...]:
    """Every option with its default. Someone alone with computers has no clock unless they ask for one."""
    levels = NO_LEVELS if game.computer and game.computer.pure_luck else tuple(LEVEL_NAMES.items())
    return (
        *game.options,
        Option("clock", phrase("Time for each move"), CLOCKS, None if alone else game.default_clock),
        Option("bots", phrase("Computer level"), levels, "normal"),
    )


def complete(game: AnyGame, chosen: Options, *, alone: bool = False) -> dict[str, Any]:
    options = chosen_from(offered(game, alone=alone), chosen)
    if fault := game.options_fault(options):
        raise Invalid(fault.render(_))
    return options


def fits(game: AnyGame, options: Options, seats: int) -> bool:
    """Whether a table with these options could be played at this size instead."""
    return seats in seat_counts(game) and not game.options_fault({**options, "seats": seats})


def chosen_from(options: tuple[Option, ...], chosen: Options) -> dict[str, Any]:
    """Fill in the defaults, or raise Invalid naming the option that is wrong."""
    known = [option.key for option in options]
    if unknown := chosen.keys() - known:
        raise Invalid(
            _("There is no option %(name)s in this game. Its options are %(known)s.")
            % {"name": ascii(min(unknown)[:40]), "known": ", ".join(known)}
        )
    return {option.key: _checked(option, chosen.get(option.key, option.default)) for option in options}


def _checked(option: Option, value: object) -> object:
    allowed = [choice for choice, _label in option.choices]
    # True == 1 in Python, so the type has to match as well.
    if not any(type(value) is type(choice) and value == choice for choice in allowed):
        names = ", ".join(choice if isinstance(choice, str) else json.dumps(choice) for choice in allowed)
        raise Invalid(
            _("The option %(name)s must be one of: %(allowed)s.") % {"name": option.key, "allowed": names}
        )
    return value


def house_rules(game: AnyGame, options: Options) -> dict[str, Any]:
    """Those that are switched on."""
    return {
        option.key: options[option.key]
        for option in game.options
        if option.house_rule and options.get(option.key, option.default) != option.default
    }


def described(game: AnyGame, options: Mapping[str, Any]) -> tuple[tuple[Text, Text], ...]:
    """A table's options as (label, choice) pairs for people to read."""
    chosen = tuple(
        (option.label, label)
        for option in offered(game)
        for value, label in option.choices
        if option.key in options
        and options[option.key] == value
        and not (option.house_rule and value == option.default)
    )
    return (*chosen, (phrase("House rules"), phrase("Not rated"))) if house_rules(game, options) else chosen
