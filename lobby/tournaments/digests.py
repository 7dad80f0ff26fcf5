"""One revision of a tournament, read once for everyone who is following it, and each viewer's place in it."""

from dataclasses import dataclass, field
from functools import lru_cache

from lobby.tables.models import OPEN, Seat, Status
from lobby.tournaments import entering, locking, reports
from lobby.tournaments.directing import messages
from lobby.tournaments.models import PUT_OUT, Exit, Format, Tournament
from lobby.tournaments.reports import Adjusted, Pairing, Ruled, StandingsRow, Team, TeamMatch

ROWS_A_PAGE = 50
BRACKET_ROUNDS = 4
"""A knockout's last rounds are drawn as a bracket. Those before are too wide, and are listed."""


@dataclass(frozen=True, eq=False)
class Digest:
    tournament: Tournament
    teams: tuple[Team, ...]
    sections: dict[int | None, list[StandingsRow]]
    """Empty before the start."""
    adjustments: tuple[Adjusted, ...]
    rounds: dict[int, list[Pairing]]
    """The latest, and those of the bracket."""
    matches: list[TeamMatch]
    """Those of the latest round, between teams."""
    rulings: tuple[Ruled, ...]
    announcements: tuple[messages.Announced, ...]
    calls: int
    """For the director, and unanswered."""
    organisers: frozenset[str]
    team_of: dict[str | None, Team]
    table_of: dict[str | None, str]
    barred: frozenset[str | None]
    """Those who gave up their seat at a table that is still in play."""
    put_out: dict[str | None, str]
    """The exit of each who was removed or replaced."""
    standing_of: dict[int | None, tuple[StandingsRow, int]]
    """By entrant, with the page that it is on."""
    still_in: frozenset[int | None]
    """A knockout's entrants that have not been beaten."""
    drawn: dict[object, dict[str, str]] = field(default_factory=dict)
    """The HTML that its viewers share."""


@dataclass(frozen=True)
class You:
    organiser: bool
    name: str
    team: Team | None
    side: int | None
    """Where they sit, in a team."""
    exit: str
    table: str | None
    barred: bool
    beaten: bool
    wants_partner: bool
    may_enter: bool
    may_return: bool
    may_withdraw: bool


def read(tournament_id: str) -> Digest:
    """One query, unless the tournament has changed. Raises NotFound."""
    tournament = locking.read(tournament_id)
    return _digest(tournament, tournament.revision)


def bracket_rounds(tournament: Tournament) -> range:
    if tournament.format != Format.KNOCKOUT:
        return range(0)
    return range(max(1, tournament.rounds - BRACKET_ROUNDS + 1), tournament.rounds + 1)


@lru_cache(maxsize=32)
def _digest(tournament: Tournament, _revision: int) -> Digest:
    teams = tuple(reports.teams(tournament).values())
    sections: dict[int | None, list[StandingsRow]] = {}
    for standing in reports.standings(tournament) if tournament.round else ():
        sections.setdefault(standing.section, []).append(standing)
    wanted = {
        each for each in (tournament.round, *bracket_rounds(tournament)) if 0 < each <= tournament.round
    }
    matches = reports.matches(tournament, wanted).get(tournament.round, [])
    if matches:
        rounds = {tournament.round: [table for match in matches for table in match.tables]}
    else:
        rounds = reports.rounds(tournament, wanted) if wanted else {}
    seats = Seat.objects.filter(table__meeting__tournament=tournament, table__status=Status.PLAYING)
    seated = seats.exclude(player=None).values_list("player", "table", "exit")
    return Digest(
        tournament=tournament,
        teams=teams,
        sections=sections,
        adjustments=tuple(reports.adjustments(tournament)),
        rounds=rounds,
        matches=matches,
        rulings=tuple(reports.rulings(tournament)),
        announcements=messages.announcements(tournament),
        calls=tournament.meetings.filter(called_at__isnull=False).count(),
        organisers=tournament.organiser_ids,
        team_of={person.player: team for team in teams for person in team.people if person.player},
        table_of={player: table for player, table, exit in seated if not exit},
        barred=frozenset(player for player, _table, exit in seated if exit),
        put_out=dict(
            tournament.members.filter(exit__in=PUT_OUT).exclude(player=None).values_list("player", "exit")
        ),
        standing_of={
            standing.team.id: (standing, index // ROWS_A_PAGE + 1)
            for section in sections.values()
            for index, standing in enumerate(section)
        },
        still_in=frozenset(
            team.id
            for table in rounds.get(tournament.round, ())
            for team in table.teams
            if not table.finished or team.id in table.going_on or team.id == table.waiting
        ),
    )


def you(digest: Digest, player_id: str | None) -> You:
    """Makes no query."""
    tournament, team = digest.tournament, digest.team_of.get(player_id)
    me = next(person for person in team.people if person.player == player_id) if team else None
    knockout = tournament.format == Format.KNOCKOUT and tournament.round > 0
    beaten = bool(team and knockout and team.id not in digest.still_in)
    playing = bool(me and not me.exit and not beaten and tournament.status in OPEN)
    exit = me.exit if me else digest.put_out.get(player_id, "")
    newcomer = not me and (not exit or (exit == Exit.REPLACED and not tournament.round))
    return You(
        organiser=player_id in digest.organisers,
        name=me.name if me else "",
        team=team,
        side=me.side if me else None,
        exit=exit,
        table=digest.table_of.get(player_id) if playing else None,
        barred=player_id in digest.barred,
        beaten=beaten,
        wants_partner=bool(playing and team and team.slot is None and team.vacancies),
        may_enter=newcomer and entering.takes_entries(tournament),
        may_return=bool(me and me.exit in (Exit.WITHDREW, Exit.NO_SHOW) and entering.takes_back(tournament)),
        may_withdraw=playing,
    )
