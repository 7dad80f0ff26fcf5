"""A season's ladder: each player's best few results, added up."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from lobby.series.models import Fixture, Measure, Season
from lobby.tables.models import Status
from lobby.tournaments import reports
from lobby.tournaments.formats.table_results import Tally, ranks
from lobby.tournaments.models import Member, Tournament


@dataclass(frozen=True)
class Result:
    tournament: str
    number: int
    """The tournament's, in the series."""
    points: float
    counted: bool = False


@dataclass(frozen=True)
class Rung:
    player: str
    name: str
    rank: int
    total: float
    results: tuple[Result, ...]
    """In the order played."""


def gives_percentages(tournament: Tournament) -> bool:
    return bool(tournament.comparison and tournament.comparison.top)


def can_count(tournament: Tournament, season: Season) -> bool:
    """Percentages and points for places are different scales, so a ladder never mixes them."""
    return season.measure == Measure.PLACES or gives_percentages(tournament)


def points_for(place: int, field: int) -> float:
    """100 for the winner, down in equal steps. The last still gets one step, for having played."""
    return round(100 * (field - place + 1) / field, 2)


def fixtures_of(season: Season) -> list[Fixture]:
    return list(season.fixtures.select_related("tournament"))


def ladder(season: Season, fixtures: Iterable[Fixture]) -> list[Rung]:
    """Best first, from the season's `fixtures`. Equal totals share a rank."""
    counting = [
        each
        for each in fixtures
        if each.counts and each.tournament.status == Status.FINISHED and can_count(each.tournament, season)
    ]
    members = Member.objects.filter(tournament__in=[each.pk for each in counting], player__banned=False)
    people = {member: person for member, *person in members.values_list("pk", "player", "player__name")}
    results = defaultdict(list)
    for fixture in counting:
        for member, place, field, score in _placings(fixture):
            if member in people:
                points = points_for(place, field) if season.measure == Measure.PLACES else score
                results[tuple(people[member])].append(Result(fixture.pk, fixture.number, points))
    players = sorted(results, key=lambda person: (person[1].casefold(), person[0]))
    marked = [_best_marked(results[person], season.best) for person in players]
    totals = [round(sum(each.points for each in own if each.counted), 2) for own in marked]
    return [
        Rung(players[index][0], players[index][1], rank, totals[index], marked[index])
        for index, rank in ranks(dict(enumerate(map(Tally, totals)))).items()
    ]


def _best_marked(results: Sequence[Result], best: int) -> tuple[Result, ...]:
    kept = set(sorted(results, key=lambda each: -each.points)[:best])
    return tuple(Result(each.tournament, each.number, each.points, each in kept) for each in results)


def _placings(fixture: Fixture) -> list[tuple[int, int, int, float]]:
    """The member, place, size of the field and score of each who played to the end.

    Standings take several queries a tournament, so a copy is kept until the tournament changes, as it does
    with a late adjustment. It names members and not players, so merging or deleting one leaves it true.
    """
    if fixture.revision != fixture.tournament.revision:
        placed = [each for each in reports.standings(fixture.tournament) if each.place]
        sizes = Counter(each.section for each in placed)
        fixture.revision = fixture.tournament.revision
        fixture.placings = [
            (person.member, min(each.rank, sizes[each.section]), sizes[each.section], each.score)
            for each in placed
            for person in each.team.people
            if not person.exit
        ]
        Fixture.objects.filter(pk=fixture.pk).update(placings=fixture.placings, revision=fixture.revision)
    return list(map(tuple, fixture.placings))
