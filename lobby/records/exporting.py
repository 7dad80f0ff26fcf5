"""A player's records, for a download of their own data."""

from typing import Any

from lobby.accounts.models import Player
from lobby.records import ratings
from lobby.records.models import Result, Summary


def records_of(player: Player) -> dict[str, Any]:
    """Only JSON values. It names unlisted tables, so it is for this player's eyes alone."""
    summaries = Summary.objects.filter(player=player).order_by("game", "-listed")
    results = Result.objects.filter(player=player).order_by("finished_at", "table_id")
    columns = ("table", "game", "listed", "seat", "outcome", "undertaken", "made", "rating", "change")
    return {
        "totals": list(summaries.values("game", "listed", "won", "lost", "drawn", "undertaken", "made")),
        "ratings": [
            {
                "game": row.game,
                "rating": ratings.shown(row.mu),
                "mu": row.mu,
                "sigma": row.sigma,
                "matches": row.rated,
                "standing": row.standing,
            }
            for row in summaries
            if row.rated
        ],
        "matches": [
            {**row, "finished_at": row["finished_at"].isoformat()}
            for row in results.values(*columns, "finished_at")
        ],
    }
