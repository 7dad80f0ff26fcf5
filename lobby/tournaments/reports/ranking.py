"""The standings, and what the organiser has added to them."""

from collections import defaultdict
from dataclasses import dataclass
from functools import lru_cache

from lobby.tournaments import scoring
from lobby.tournaments.formats.movements import Movement, mitchell_side
from lobby.tournaments.formats.table_results import ranks
from lobby.tournaments.models import Format, Tournament
from lobby.tournaments.reports.entrants import Team, teams


@dataclass(frozen=True)
class StandingsRow:
    team: Team
    rank: int
    score: float
    tie_breaks: tuple[float, ...]
    """A Swiss has the opponents' scores, and points at the table. A team has the sum of its margins."""
    played: int
    section: int | None
    """A Mitchell ranks each side of the table apart."""

    @property
    def place(self) -> int | None:
        """The rank, as it is shown: someone with no result yet has none."""
        return self.rank if self.played else None


@dataclass(frozen=True)
class Adjusted:
    team: Team
    round: int
    amount: float
    reason: str


def standings(tournament: Tournament) -> tuple[StandingsRow, ...]:
    """Best first, section by section. Those who have gone come last, after any who are yet to play."""
    return _standings(tournament, tournament.revision)


@lru_cache(maxsize=64)
def _standings(tournament: Tournament, _revision: int) -> tuple[StandingsRow, ...]:
    field = {key: team for key, team in teams(tournament).items() if key is not None}
    tallies, sections = scoring.tallies(tournament, field), defaultdict[int | None, list[int]](list)
    for key, team in field.items():
        by_side = tournament.movement == Movement.MITCHELL
        sections[mitchell_side(team.slot or 0) if by_side else None].append(key)
    gone = frozenset(key for key in field if field[key].withdrawn)
    late = frozenset(key for key in field if not tallies[key].played and tournament.format != Format.KNOCKOUT)

    def tie_breaks(key: int) -> tuple[float, ...]:
        if tournament.by_teams:
            return tallies[key].tie_breaks
        if tournament.format != Format.SWISS:
            return ()
        opponents, units = tallies[key].tie_breaks
        return round(opponents, 2), tournament.points(int(units))

    return tuple(
        # Adding zero turns a rounded -0.0 into 0.0.
        StandingsRow(
            field[key], rank, round(tallies[key].score, 2) + 0, tie_breaks(key), tallies[key].played, side
        )
        for side in sorted(sections, key=lambda each: each or 0)
        for key, rank in ranks({key: tallies[key] for key in sections[side]}, gone, late).items()
    )


def adjustments(tournament: Tournament) -> list[Adjusted]:
    rows = list(tournament.adjustments.all())
    field = teams(tournament) if rows else {}
    return [Adjusted(field[each.entrant_id], each.round, each.amount, each.reason) for each in rows]
