"""Makeable contracts and par. They are the review's analysis of a board before any move."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from games.analysis import SUMMARY
from games.protocol import AnyGame, Setup
from games.recorded import Recorded
from lobby.core.game_templates import game_template
from lobby.review import analyses
from lobby.tournaments import reports
from lobby.tournaments.models import Tournament


class Solution(NamedTuple):
    summary: Mapping[str, Any] | None = None
    pending: bool = False


def layout(game: AnyGame) -> str | None:
    """The game's own partials for published results, if it has them."""
    return game_template(game, "published.html")


def solutions(game: AnyGame, setups: Mapping[int, Setup]) -> dict[int, Solution]:
    """By board. Any that nobody has asked for yet are queued, so this never waits for the solver."""
    if not (game.analyst and layout(game)):
        return dict.fromkeys(setups, Solution())
    deals = [Recorded(game, setup) for setup in setups.values()]
    found = analyses.find_all(deals)
    if missing := [deal for deal, analysis in zip(deals, found, strict=True) if analysis is None]:
        analyses.queue(missing)
    return {
        number: Solution(analysis.findings.get(SUMMARY), pending=analysis.due_at is not None)
        if analysis
        else Solution(pending=True)
        for number, analysis in zip(setups, found, strict=True)
    }


def round_ended(tournament: Tournament, **_signal: Any) -> None:
    """So that they are ready by the time anyone looks."""
    if tournament.comparison:
        solutions(tournament.rules, reports.hands(tournament, tournament.boards_of(tournament.round)))
