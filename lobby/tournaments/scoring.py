"""A tournament's rows, put to its format's pure functions."""

from collections import defaultdict
from collections.abc import Collection, Iterator
from dataclasses import replace
from functools import lru_cache
from itertools import chain, groupby

from django.db.models import Q

from lobby.tournaments.formats import duplicate, knockout, swiss, teams
from lobby.tournaments.formats.table_results import COLUMNS, Assigned, Average, TableResult, Tally
from lobby.tournaments.models import ON_SET_BOARDS, Exit, Format, Ruling, Tournament


def last_open_round(tournament: Tournament) -> int:
    """The last round whose results anyone may know. Those on set boards stay secret until the round ends."""
    return tournament.rounds_ended if tournament.format in ON_SET_BOARDS else tournament.round


def outcomes(tournament: Tournament, round_number: int | None = None) -> list[TableResult]:
    """The results that anyone may know, by round and table."""
    known = list(_settled(tournament, tournament.rounds_ended))
    if last_open_round(tournament) > tournament.rounds_ended:
        known += _read(tournament, round=tournament.round)
    wanted = [each for each in known if round_number in (None, each.round)]
    return with_rulings(tournament, as_they_stand(tournament, wanted), rulings(tournament))


def rulings(tournament: Tournament) -> dict[tuple[int, int], Ruling]:
    """Those that stand, by board and table, on the boards that anyone may know."""
    if tournament.format not in ON_SET_BOARDS:
        return {}
    rows = tournament.rulings.filter(board__lt=tournament.boards_of(tournament.rounds_ended).stop)
    latest = {(each.board, each.table): each for each in rows}
    return {key: each for key, each in latest.items() if each.averages or each.results}


def with_rulings(
    tournament: Tournament, known: list[TableResult], ruled: dict[tuple[int, int], Ruling]
) -> list[TableResult]:
    assigned: dict[tuple[int, int], dict[int, Assigned]] = defaultdict(dict)
    for (board, table), each in ruled.items():
        number, index = tournament.round_of(board)
        averages = tuple(map(Average, each.averages or ()))
        assigned[number, table][index] = Assigned(averages, tuple(each.results or ()))
    return [
        replace(each, assigned=changed)
        if (changed := assigned.get((each.round, each.number))) and not each.void
        else each
        for each in known
    ]


def match_results(
    tournament: Tournament, known: list[TableResult]
) -> dict[tuple[int, int], teams.MatchResult]:
    assert tournament.comparison
    return teams.results(known, tournament.options["deals"], tournament.comparison)


def as_they_stand(tournament: Tournament, known: list[TableResult]) -> list[TableResult]:
    """Until a knockout's next round is paired, one who leaves gives up their place to the next best."""
    if tournament.format != Format.KNOCKOUT:
        return known
    playing = tournament.entrants.filter(Q(computer__isnull=False) | Q(members__exit=Exit.NONE))
    able = {None, *playing.values_list("pk", flat=True)}
    return [
        replace(
            each, absent=each.absent | {side for side, one in enumerate(each.entrants) if one not in able}
        )
        if each.round == tournament.round
        else each
        for each in known
    ]


def went_on(tournament: Tournament) -> set[tuple[int, int]]:
    """The round and the entrant, for each who was given a seat in a knockout's next round."""
    later = tournament.meetings.filter(round__gt=1).values_list("round", "lineup")
    return {(number - 1, one) for number, lineup in later for one in lineup}


@lru_cache(maxsize=32)
def _remembered(tournament_id: str) -> dict[int, tuple[TableResult, ...]]:
    return {}


def _settled(tournament: Tournament, rounds: int) -> Iterator[TableResult]:
    """Rounds that have ended never change, and are most of what a long tournament would read each time."""
    known, numbers = _remembered(tournament.id), range(1, rounds + 1)
    if missing := [number for number in numbers if number not in known]:
        read = _read(tournament, round__gte=missing[0], round__lte=rounds)
        known.update({number: tuple(one for one in read if one.round == number) for number in missing})
    return chain.from_iterable(known[number] for number in numbers)


def _read(tournament: Tournament, **which: int) -> tuple[TableResult, ...]:
    meetings = tournament.meetings.filter(results__isnull=False, **which)
    return tuple(map(TableResult.stored, meetings.values_list(*COLUMNS)))


def score_adjustments(tournament: Tournament) -> dict[int, float]:
    adjusted: dict[int, float] = defaultdict(float)
    for each in tournament.adjustments.all():
        adjusted[each.entrant_id] += each.amount
    return adjusted


def table_adjustments(tournament: Tournament) -> knockout.Adjusted:
    """An organiser gives them in the game's own points, so where the lowest wins, adding is a penalty."""
    units: dict[tuple[int, int], float] = defaultdict(float)
    for each in tournament.adjustments.all():
        units[each.round, each.entrant_id] += tournament.sign * each.amount * tournament.rules.units_per_point
    return units


def tallies(tournament: Tournament, entrants: Collection[int]) -> dict[int, Tally]:
    known = outcomes(tournament)
    if tournament.format == Format.KNOCKOUT:
        everyone = {*entrants, *(one for outcome in known for one in outcome.entrants if one is not None)}
        tallied = knockout.tally(
            everyone, known, table_adjustments(tournament), tournament.rounds, went_on(tournament)
        )
        return {one: tallied[one] for one in entrants}
    adjusted = score_adjustments(tournament)
    if tournament.by_teams:
        return teams.tally(entrants, match_results(tournament, known).values(), adjusted)
    if comparison := tournament.comparison:
        rounds = (list(tables) for _number, tables in groupby(known, lambda outcome: outcome.round))
        return duplicate.tally(entrants, rounds, tournament.options["deals"], comparison, adjusted)
    return swiss.tally(entrants, known, adjusted)
