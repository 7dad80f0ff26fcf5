"""What is said beside a result."""

from django.urls import reverse
from django.utils.translation import gettext as _

from lobby.tournaments import reports
from lobby.tournaments.reports import BoardStatus
from lobby.tournaments.wording import AVERAGES


def review_url(line: reports.Line) -> str:
    return reverse("history:deal", args=[line.table_id, line.deal_number]) if line.played else ""


def remark(line: reports.Line) -> str:
    """Why the awards are not simply those of the play at the table, if they are not."""
    parts = []
    if line.status in (BoardStatus.ASSIGNED, BoardStatus.AVERAGED):
        parts.append(_("Adjusted by the director: %(reason)s") % {"reason": line.reason})
    elif line.status == BoardStatus.NOT_BEGUN:
        parts.append(_("Not begun in time"))
    elif line.status == BoardStatus.FORFEITED and line.offender is not None:
        parts.append(_("Forfeited by %(name)s") % {"name": _name(line, line.offender)})
    elif line.status != BoardStatus.PLAYED:
        parts.append(_("Not played"))
    if line.averages:
        parts.append(" / ".join(str(AVERAGES[each]) for each in line.averages))
    if line.status == BoardStatus.PLAYED:
        parts += (_("Absent: %(name)s") % {"name": _name(line, side)} for side in line.absent)
        parts += (
            _("The computer played most of it for %(name)s") % {"name": _name(line, side)}
            for side in line.covered
            if side not in line.absent
        )
    return " · ".join(parts)


def _name(line: reports.Line, side: int) -> str:
    return line.teams[side].pair(side).name
