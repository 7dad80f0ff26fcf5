"""Each round's tables and, for teams, its matches."""

from collections.abc import Collection
from dataclasses import dataclass

from lobby.tables.models import Seat, Status
from lobby.tournaments import scoring
from lobby.tournaments.formats import knockout
from lobby.tournaments.formats.teams import MatchResult
from lobby.tournaments.models import Format, Meeting, Tournament
from lobby.tournaments.reports.entrants import Team, teams, teams_at


@dataclass(frozen=True)
class Pairing:
    """One table of one round."""

    number: int
    table_id: str | None
    teams: tuple[Team, ...]
    finished: bool
    sealed: bool
    totals: tuple[int | float, ...] | None
    """Points by side, once they are final and may be known."""
    offender: int | None
    going_on: tuple[int | None, ...]
    """The entrants that survive a knockout's finished table."""
    waiting: int | None = None
    """The entrant that just missed the cut, and may yet get the odd seat when the other table ends."""
    absent: tuple[int, ...] = ()
    """The sides that missed the match."""
    void: bool = False
    """It was closed before its end, and counts for nothing."""
    adjustments: tuple[float, ...] = ()
    """By side, the points that the organiser has added at a knockout's table."""

    @property
    def adjusted_totals(self) -> tuple[int | float, ...] | None:
        if not self.totals or not self.adjustments:
            return self.totals
        return tuple(round(sum(each), 2) for each in zip(self.totals, self.adjustments, strict=True))


@dataclass(frozen=True)
class TeamMatch:
    """Its figures are by team, and are None while it is sealed and if it is void."""

    number: int
    round: int
    tables: tuple[Pairing, ...]
    """The open room, where the first team is side 0, and the closed room, where it is side 1."""
    swings: tuple[tuple[float, ...], ...] | None = None
    """Won or lost on each board."""
    imps: tuple[float, ...] | None = None
    """The sum of the swings won."""
    margins: tuple[float, ...] | None = None
    victory_points: tuple[float, ...] | None = None
    absent: tuple[int, ...] = ()

    @property
    def teams(self) -> tuple[Team, ...]:
        return self.tables[0].teams

    @property
    def finished(self) -> bool:
        return all(table.finished for table in self.tables)

    @property
    def sealed(self) -> bool:
        return self.tables[0].sealed

    @property
    def void(self) -> bool:
        return any(table.void for table in self.tables)

    @property
    def balanced(self) -> bool:
        return not sum(self.margins or ())


def pairings(tournament: Tournament, round_number: int) -> list[Pairing]:
    return rounds(tournament, [round_number])[round_number]


def rounds(tournament: Tournament, numbers: Collection[int]) -> dict[int, list[Pairing]]:
    """The tables of each of these rounds."""
    field, adjusted = teams(tournament), scoring.table_adjustments(tournament)
    meetings = tournament.meetings.filter(round__in=numbers)
    finished = {(each.round, each.number): each for each in meetings if each.results is not None}
    scale = tournament.sign / tournament.rules.units_per_point
    through: set[tuple[int, int]] = set()
    if tournament.format == Format.KNOCKOUT:
        outcomes = scoring.as_they_stand(tournament, [each.outcome for each in finished.values()])
        standing = {(each.round, each.number): each for each in outcomes}
        through = knockout.all_survivors(outcomes, adjusted, tournament.rounds, scoring.went_on(tournament))

    def pairing(meeting: Meeting) -> Pairing:
        sealed = meeting.round > scoring.last_open_round(tournament)
        known = meeting.results is not None and not sealed and not meeting.void
        going_on, waiting = [], None
        if known and tournament.format == Format.KNOCKOUT:
            outcome = standing[meeting.round, meeting.number]
            order = knockout.finishing_order(outcome, adjusted)
            going_on = [one for one in order if (meeting.round, one) in through]
            other = meeting.round, meeting.number + (1 if meeting.number % 2 else -1)
            if len(order) % 2 and meeting.round < tournament.rounds and other not in finished:
                closest = order[knockout.going_on(len(order), final=False)]
                waiting = None if outcome.entrants.index(closest) in outcome.absent else closest
        units = [adjusted.get((meeting.round, one), 0) for one in meeting.lineup]
        shown = any(units) and tournament.format == Format.KNOCKOUT
        return Pairing(
            number=meeting.number,
            table_id=meeting.table_id,
            teams=teams_at(meeting, field),
            finished=meeting.results is not None,
            sealed=sealed,
            totals=tuple(map(tournament.rules.points, meeting.totals or ())) if known else None,
            offender=meeting.offender if known else None,
            going_on=tuple(going_on),
            waiting=waiting,
            absent=tuple(meeting.absent or ()) if known else (),
            void=meeting.void,
            adjustments=tuple(round(each * scale, 2) + 0 for each in units) if shown else (),
        )

    return {number: [pairing(each) for each in meetings if each.round == number] for number in numbers}


def matches(tournament: Tournament, numbers: Collection[int]) -> dict[int, list[TeamMatch]]:
    """The matches of each of these rounds. Only teams have any."""
    if not tournament.by_teams:
        return {number: [] for number in numbers}
    results = scoring.match_results(
        tournament, [each for each in scoring.outcomes(tournament) if each.round in numbers]
    )
    return {
        number: [
            _match(match, number, rooms, results.get((number, match)))
            for match, rooms in enumerate(zip(tables[::2], tables[1::2], strict=True), 1)
        ]
        for number, tables in rounds(tournament, numbers).items()
    }


def _match(number: int, round: int, rooms: tuple[Pairing, ...], result: MatchResult | None) -> TeamMatch:
    if result is None:
        return TeamMatch(number, round, rooms)
    figures = result.swings, result.won, result.margins, result.victory_points
    return TeamMatch(number, round, rooms, *figures, result.absent)


def table_ids(tournament: Tournament) -> list[str]:
    """Of every round so far."""
    return list(tournament.meetings.exclude(table=None).values_list("table", flat=True))


def my_table(tournament: Tournament, player_id: str | None) -> str | None:
    """The table at which the player has a match to play now."""
    seats = Seat.objects.filter(table__event=tournament.id, table__status=Status.PLAYING, exit="")
    return seats.filter(player=player_id).values_list("table", flat=True).first() if player_id else None
