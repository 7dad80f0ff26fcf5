"""What an organiser chooses, and which choices are possible."""

from dataclasses import dataclass, field, fields, replace
from datetime import datetime, timedelta
from random import Random
from typing import Any

from django.utils import timezone
from django.utils.translation import gettext as _

from games.protocol import AnyGame, BadSetup, Option, Options, Setup
from games.text import phrase
from lobby.core.plaintext import clean_text
from lobby.core.refusals import Invalid
from lobby.tables.play import boards
from lobby.tables.seats import options as table_options
from lobby.tournaments.models import ON_SET_BOARDS, Format, Timing, Tournament

NAME_LIMIT = 60
MOST_ROUNDS = 20
USUAL_ROUNDS = 3
DUPLICATE_DEALS = 3
TEAMS_DEALS, USUAL_TEAMS_DEALS = (3, 6, 7, 10, 12, 16, 24), 8
LONGEST_ROUND = 600
"""Minutes."""
LONGEST_GENTLE_MOVE = 120
"""Seconds."""
FURTHEST_START = timedelta(days=366)


class BadPlan(Invalid):
    def __init__(self, field_name: str, reason: str) -> None:
        super().__init__(reason)
        self.field_name = field_name


@dataclass(frozen=True)
class Plan:
    name: str
    format: str = Format.SWISS
    rounds: int = USUAL_ROUNDS
    options: Options = field(default_factory=dict)
    """Those of each table. Any that are left out take their defaults."""
    scored_by: str = ""
    public: bool = True
    starts_at: datetime | None = None
    timing: str = Timing.STRICT
    round_minutes: int | None = None
    """For a gentle clock. None allows the game's usual pace."""
    organisers_watch: bool = False
    round_robin: bool = False


def plan_of(tournament: Tournament) -> Plan:
    """Every setting but its set boards."""
    plan = Plan(**{each.name: getattr(tournament, each.name) for each in fields(Plan)})
    return replace(plan, rounds=plan.rounds or USUAL_ROUNDS)


def formats(game: AnyGame) -> list[str]:
    """Those that suit the game, the default first. There may be none."""
    own = [each for each in game.course.tournament_formats if each in Format.values and each != Format.TEAMS]
    by_teams = Format.DUPLICATE in own and any(each.teams for each in game.comparisons)
    return [*own, Format.TEAMS.value] if by_teams else own


def usual_format(game: AnyGame) -> str:
    """Raises Invalid for a game that has none."""
    if not (suitable := formats(game)):
        raise Invalid(_("%(game)s has no tournaments.") % {"game": game.name.render(_)})
    return suitable[0]


def require_format(game: AnyGame, format: str) -> None:
    """Raises BadPlan, or Invalid for a game that has no tournaments."""
    usual_format(game)
    named = {"game": game.name.render(_), "format": format, "all": ", ".join(formats(game))}
    if format not in Format.values:
        raise BadPlan("format", _("The format must be one of: %(all)s.") % named)
    if format not in formats(game):
        reason = _("%(game)s cannot be played as a %(format)s. The format must be one of: %(all)s.")
        if format == Format.TEAMS:
            reason = _("%(game)s cannot be played by teams. The format must be one of: %(all)s.")
        raise BadPlan("format", reason % named)


def offered(game: AnyGame, format: str) -> tuple[Option, ...]:
    """A table's options, except that there is always a clock, and set boards have their own."""

    def fitted(option: Option) -> Option:
        choices = dict(option.choices)
        if option.key == "seats":
            option = replace(option, label=phrase("Players at each table"))
        if option.key == "clock":
            del choices[None]
        if format not in ON_SET_BOARDS:
            return replace(option, choices=tuple(choices.items()))
        default = game.duplicate_options.get(option.key, option.default)
        if option.key == "deals":
            for more in TEAMS_DEALS if format == Format.TEAMS else (DUPLICATE_DEALS,):
                choices.setdefault(more, phrase("%(count)s deals", count=more))
            choices = {count: choices[count] for count in sorted(choices, key=lambda each: int(each or 0))}
            default = USUAL_TEAMS_DEALS if format == Format.TEAMS else default
        if option.needs_shuffles:
            choices = {default: choices[default]}
        return replace(option, choices=tuple(choices.items()), default=default)

    return tuple(map(fitted, table_options.offered(game)))


def checked(game: AnyGame, plan: Plan) -> dict[str, Any]:
    """The tournament's columns. Raises BadPlan, or Invalid for an option."""
    require_format(game, plan.format)
    knockout = plan.format == Format.KNOCKOUT
    if not knockout and not 1 <= plan.rounds <= MOST_ROUNDS:
        raise BadPlan("rounds", _("A tournament has from 1 to %(most)s rounds.") % {"most": MOST_ROUNDS})
    if plan.starts_at and plan.starts_at <= timezone.now():
        raise BadPlan("starts_at", _("That time has already passed."))
    if plan.starts_at and plan.starts_at > timezone.now() + FURTHEST_START:
        raise BadPlan("starts_at", _("The start can be at most a year away."))
    if plan.options.get("clock", 0) is None:
        raise BadPlan("clock", _("A tournament always has a clock."))
    name, options = _name(plan.name), table_options.chosen_from(offered(game, plan.format), plan.options)
    if fault := game.options_fault(options):
        raise BadPlan("options", fault.render(_))
    _check_timing(plan, options["clock"])
    return {
        "name": name,
        "format": plan.format,
        "rounds": 0 if knockout else plan.rounds,
        "options": options,
        "scored_by": _scored_by(game, plan),
        "public": plan.public,
        "starts_at": plan.starts_at,
        "timing": plan.timing,
        "round_minutes": plan.round_minutes if plan.timing == Timing.GENTLE else None,
        "organisers_watch": plan.organisers_watch and plan.format in ON_SET_BOARDS,
        "round_robin": plan.round_robin and plan.format == Format.TEAMS,
    }


def _check_timing(plan: Plan, clock: int) -> None:
    if plan.timing not in Timing.values:
        raise BadPlan("timing", _("The timing must be one of: %(all)s.") % {"all": ", ".join(Timing.values)})
    if plan.timing != Timing.GENTLE:
        return
    if plan.round_minutes is not None and not 1 <= plan.round_minutes <= LONGEST_ROUND:
        raise BadPlan("round_minutes", _("A round has from 1 to %(most)s minutes.") % {"most": LONGEST_ROUND})
    if clock > LONGEST_GENTLE_MOVE:
        reason = _("A gentle clock allows at most %(most)s seconds for each move.")
        raise BadPlan("timing", reason % {"most": LONGEST_GENTLE_MOVE})


def most_boards(game: AnyGame) -> int:
    """What the longest duplicate plays."""
    [deals] = (option for option in offered(game, Format.DUPLICATE) if option.key == "deals")
    return MOST_ROUNDS * max(int(count or 0) for count, _label in deals.choices)


def check_boards(tournament: Tournament) -> None:
    """Raises BadPlan unless its set boards, if it has any, fit its tables and last to the end."""
    available, needed = tournament.boards_available, tournament.rounds * tournament.options["deals"]
    if available is not None and tournament.format not in ON_SET_BOARDS:
        raise BadPlan("format", _("Only a duplicate or teams can use set boards."))
    if available is not None and needed > available:
        reason = _("That takes %(needed)s boards, and there are %(available)s. Choose fewer rounds or deals.")
        raise BadPlan("rounds", reason % {"needed": needed, "available": available})
    for number in range(1, needed + 1) if available else ():
        _check_board(tournament, number)


def _check_board(tournament: Tournament, number: int) -> None:
    setup, seats = set_board(tournament, number), sum(map(len, tournament.sides))
    if len(setup.hands) != seats:
        reason = _("Board %(number)s is dealt for %(hands)s players, and these tables seat %(seats)s.")
        raise BadPlan("options", reason % {"number": number, "hands": len(setup.hands), "seats": seats})
    try:
        tournament.rules.start(setup)
    except BadSetup as error:
        reason = _("Board %(number)s cannot be played with these options: %(reason)s")
        raise BadPlan("options", reason % {"number": number, "reason": error}) from error


def set_board(tournament: Tournament, number: int) -> Setup:
    """It takes the tournament's options, and keeps everything else."""
    assert tournament.set_boards
    _own_number, setup = boards.nth(tournament.set_boards, number)
    # A record may leave out an option that is off.
    stated = {**tournament.rules.deal(number, tournament.options, None, Random(0)).options, **setup.options}
    options = {key: tournament.options.get(key, own) for key, own in stated.items()}
    return replace(setup, options=options)


def _name(typed: str) -> str:
    try:
        name = clean_text(typed, NAME_LIMIT)
    except Invalid as refusal:
        raise BadPlan("name", str(refusal)) from None
    if not name:
        raise BadPlan("name", _("Give the tournament a name."))
    return name


def _scored_by(game: AnyGame, plan: Plan) -> str:
    if plan.format == Format.TEAMS:
        return next(comparison.key for comparison in game.comparisons if comparison.teams)
    if plan.format != Format.DUPLICATE:
        return ""
    key, keys = plan.scored_by, [comparison.key for comparison in game.comparisons]
    if key and key not in keys:
        raise BadPlan("scored_by", _("A duplicate is scored by one of: %(all)s.") % {"all": ", ".join(keys)})
    return key or keys[0]
