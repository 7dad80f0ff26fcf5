"""A tournament's rows, put to its format's pure functions."""

from collections import defaultdict
from collections.abc import Collection
from itertools import groupby

from lobby.tournaments.formats import duplicate, knockout, swiss
from lobby.tournaments.formats.outcomes import Outcome, Tally
from lobby.tournaments.models import Format, Tournament


def last_open_round(tournament: Tournament) -> int:
    """The last round whose results anyone may know. A duplicate's stay secret until the round ends."""
    return tournament.rounds_ended if tournament.format == Format.DUPLICATE else tournament.round


def outcomes(tournament: Tournament, round_number: int | None = None) -> list[Outcome]:
    """The results that anyone may know, by round and table."""
    meetings = tournament.meetings.filter(results__isnull=False, round__lte=last_open_round(tournament))
    if round_number is not None:
        meetings = meetings.filter(round=round_number)
    return [meeting.outcome for meeting in meetings]


def table_adjustments(tournament: Tournament) -> knockout.Adjusted:
    units: dict[tuple[int, int], float] = defaultdict(float)
    for each in tournament.adjustments.all():
        units[each.round, each.entrant_id] += each.amount * tournament.rules.units_per_point
    return units


def tallies(tournament: Tournament, entrants: Collection[int]) -> dict[int, Tally]:
    known = outcomes(tournament)
    if tournament.format == Format.KNOCKOUT:
        everyone = {*entrants, *(one for outcome in known for one in outcome.entrants if one is not None)}
        tallied = knockout.tally(everyone, known, table_adjustments(tournament), tournament.rounds)
        return {one: tallied[one] for one in entrants}
    adjusted: dict[int, float] = defaultdict(float)
    for each in tournament.adjustments.all():
        adjusted[each.entrant_id] += each.amount
    if comparison := tournament.comparison:
        rounds = (list(tables) for _number, tables in groupby(known, lambda outcome: outcome.round))
        return duplicate.tally(entrants, rounds, tournament.options["deals"], comparison, adjusted)
    return swiss.tally(entrants, known, adjusted)
