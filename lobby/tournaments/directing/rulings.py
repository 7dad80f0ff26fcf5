"""An adjusted score for one board at one table. Nobody is shown it before the board's round has ended."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from django.utils.translation import gettext as _

from lobby.core.refusals import Conflict, Invalid, NotFound, TooMany
from lobby.tables.play import boards
from lobby.tournaments import organising
from lobby.tournaments.formats.table_results import Average
from lobby.tournaments.models import ON_SET_BOARDS, Meeting, Tournament


@dataclass(frozen=True)
class Score:
    """At most one of these. With none, what happened at the table counts again."""

    averages: Sequence[str] = ()
    points: Sequence[float] = ()
    """By side, as are the averages."""
    result: Mapping[str, Any] = field(default_factory=dict)
    """As the game's records state one: in Bridge, a contract, its declarer and the tricks."""


def rule(
    tournament_id: str, player_id: str | None, board: int, table: int, score: Score, why: str
) -> Tournament:
    """Allowed after the end too. It replaces any earlier one for the same board and table."""
    with organising.as_organiser(tournament_id, player_id) as tournament:
        meeting, reason = meeting_for(tournament, board, table), organising.clean_reason(why)
        if sum(map(bool, (score.averages, score.points, score.result))) > 1:
            raise Invalid(_("Give averages, points or a result, and not more than one of them."))
        if tournament.rulings.count() >= (most := organising.MOST_ADJUSTMENTS):
            raise TooMany(_("A tournament has at most %(most)s adjustments.") % {"most": most})
        results, facts = _stated(tournament, meeting, board, score.result) if score.result else (None, {})
        tournament.rulings.create(
            board=board,
            table=table,
            averages=_averages(tournament, score.averages) if score.averages else None,
            results=_units(tournament, score.points) if score.points else results,
            facts=facts,
            reason=reason,
        )
    return tournament


def require_boards(tournament: Tournament) -> None:
    if tournament.format not in ON_SET_BOARDS:
        raise Conflict(_("Only a duplicate or teams has boards to adjust."))
    organising.require_started(tournament)


def meeting_for(tournament: Tournament, board: int, table: int) -> Meeting:
    require_boards(tournament)
    last = tournament.boards_of(tournament.round)[-1]
    if not 1 <= board <= last:
        raise NotFound(_("The boards so far are numbered 1 to %(last)s.") % {"last": last})
    meeting = organising.meeting_numbered(tournament, table, tournament.round_of(board)[0])
    if meeting.void:
        raise Conflict(_("That table was closed, and counts for nothing."))
    return meeting


def _averages(tournament: Tournament, given: Sequence[str]) -> list[str]:
    if len(given) != len(tournament.sides) or not set(given) <= set(Average):
        reason = _("Give each of the %(count)s sides one of: %(all)s.")
        raise Invalid(reason % {"count": len(tournament.sides), "all": ", ".join(Average)})
    return list(given)


def _units(tournament: Tournament, points: Sequence[float]) -> list[int]:
    most, each = organising.LARGEST_ADJUSTMENT, tournament.rules.units_per_point
    if len(points) != len(tournament.sides) or not all(abs(one) <= most for one in points):
        reason = _("Give each of the %(count)s sides its points, at most %(most)s up or down.")
        raise Invalid(reason % {"count": len(tournament.sides), "most": most})
    if any(abs(one * each - round(one * each)) > 1e-6 for one in points):
        raise Invalid(_("This game’s points go in steps of %(step)s.") % {"step": f"{1 / each:g}"})
    return [tournament.sign * round(one * each) for one in points]


def _stated(
    tournament: Tournament, meeting: Meeting, board: int, stated: Mapping[str, Any]
) -> tuple[list[int], dict[str, Any]]:
    assert meeting.boards
    game, (_number, setup) = tournament.rules, boards.nth(meeting.boards, tournament.round_of(board)[1] + 1)
    try:
        outcome = game.outcome(game.start(setup), stated)
    except ValueError as fault:
        raise Invalid(_("That is not a possible result: %(why)s.") % {"why": fault}) from None
    if outcome.scores is None:
        raise Invalid(_("That is not a whole result, so it cannot be scored."))
    return [game.result(outcome.scores, seats[0]) for seats in tournament.sides], dict(outcome.facts)
