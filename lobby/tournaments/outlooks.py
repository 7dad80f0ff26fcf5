"""What a tournament holds next for someone who is looking at one of its tables."""

from django.utils.translation import gettext as _

from lobby.tables.models import OPEN, Status
from lobby.tournaments import digests
from lobby.tournaments.digests import Digest, You
from lobby.tournaments.models import Exit, Format


def words(digest: Digest, table_id: str, player_id: str | None) -> str:
    """Empty while there is nothing to say, or nothing certain yet. Makes no query."""
    tournament, you = digest.tournament, digests.you(digest, player_id)
    if tournament.status == Status.ABANDONED:
        return _("The tournament was cancelled. No more rounds will be played.")
    if you.exit:
        return _out(you)
    if you.team is None:
        return ""
    if tournament.status not in OPEN:
        standing, _page = digest.standing_of[you.team.id]
        return _("The tournament is over. Your place: %(place)s") % {"place": standing.rank}
    if you.table:
        return "" if you.table == table_id else _("Your next match is ready.")
    tables = digest.rounds.get(tournament.round, ())
    ours = [table for table in tables if you.team.id in [team.id for team in table.teams]]
    mine = next(
        (table for table in ours if you.side is None or table.teams[you.side].id == you.team.id), None
    )
    if mine and not mine.finished:
        return _("The computer is finishing this round for you.") if you.barred else ""
    if not all(table.finished for table in ours):
        return _("Your team-mates are still playing. Stay here: the result comes when the round is over.")
    if you.beaten:
        return _("You are out of the knockout, and have no more matches.")
    if tournament.round == tournament.rounds:
        return _("That was the last round. The final standings come when every table has finished.")
    if mine and mine.waiting == you.team.id:
        return _("You just missed the cut. Whether you go on depends on another table.")
    if tournament.paused:
        return _("The organiser has paused the tournament. Stay here to be taken to your next table.")
    if tournament.format == Format.KNOCKOUT:
        return _("You go on to the next round. Stay here to be taken to its table.")
    return _("There is another round. Stay here to be taken to its table.")


def _out(you: You) -> str:
    said = {
        Exit.REMOVED: _("The organiser has removed you from this tournament."),
        Exit.REPLACED: _("A substitute has taken your place in this tournament."),
        Exit.NO_SHOW: _("You missed your match, so you were withdrawn from the tournament."),
        Exit.LEFT: _("You were away for most of your match, so you are out of the tournament."),
        Exit.WITHDREW: _("You have withdrawn from the tournament."),
    }[Exit(you.exit)]
    return f"{said} {_('You can come back from its page.')}" if you.may_return else said
