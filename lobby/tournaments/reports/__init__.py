"""What anyone may know of a tournament. Pages, the API and exports read nothing else, so none can leak."""

from lobby.tournaments.reports.entrants import Person, Team, teams
from lobby.tournaments.reports.ranking import Adjusted, StandingsRow, adjustments, standings
from lobby.tournaments.reports.tables import (
    Pairing,
    TeamMatch,
    matches,
    my_table,
    pairings,
    rounds,
    table_ids,
)
from lobby.tournaments.reports.travellers import (
    BoardStatus,
    Line,
    OpenBoard,
    Ruled,
    boards,
    hands,
    open_boards,
    rulings,
    traveller,
)

__all__ = [
    "Adjusted",
    "BoardStatus",
    "Line",
    "OpenBoard",
    "Pairing",
    "Person",
    "Ruled",
    "StandingsRow",
    "Team",
    "TeamMatch",
    "adjustments",
    "boards",
    "hands",
    "matches",
    "my_table",
    "open_boards",
    "pairings",
    "rounds",
    "rulings",
    "standings",
    "table_ids",
    "teams",
    "traveller",
]
