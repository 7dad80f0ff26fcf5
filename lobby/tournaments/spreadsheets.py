"""The results as a CSV file that a spreadsheet opens properly."""

import csv
import io

from django.utils.translation import gettext as _

from lobby.tournaments import reports, wording
from lobby.tournaments.models import Tournament

BYTE_ORDER_MARK = "\ufeff"
FORMULA_SIGNS = tuple("=+-@＝＋－＠")
SEPARATORS = ";\t"
"""Where the list separator is not a comma, a spreadsheet may start a new cell at one of these."""


def results(tournament: Tournament) -> bytes:
    standings = reports.standings(tournament) if tournament.round else ()
    by_side = any(standing.section is not None for standing in standings)
    adjusted: dict[int | None, list[str]] = {}
    for each in reports.adjustments(tournament):
        adjusted.setdefault(each.team.id, []).append(f"{each.reason} ({each.amount:+g})")
    rows: list[list[str | float]] = [
        [
            *([_("Direction")] if by_side else []),
            _("Place"),
            _("Name"),
            wording.score_heading(tournament),
            *wording.tie_break_headings(tournament),
            _("Rounds played"),
            _("Notes"),
            _("Adjustments"),
            *([_("Players")] if tournament.by_teams else []),
        ]
    ]
    rows += (
        [
            *([wording.side_name(tournament, standing.section)] if by_side else []),
            standing.place or "",
            standing.team.name,
            standing.score,
            *standing.tie_breaks,
            standing.played,
            _note(standing.team),
            " / ".join(adjusted.get(standing.team.id, ())),
            *([standing.team.players] if tournament.by_teams else []),
        ]
        for standing in standings
    )
    text = io.StringIO()
    csv.writer(text).writerows([_cell(value) for value in row] for row in rows)
    return (BYTE_ORDER_MARK + text.getvalue()).encode()


def file_name(tournament: Tournament) -> str:
    kept = "".join(" " if letter in '\\/:*?"<>|%' else letter for letter in tournament.name)
    return f"{' '.join(kept.split()).strip('. ') or 'tournament'}.csv"


def _note(team: reports.Team) -> str:
    if team.computer:
        return _("Computer")
    gone = [
        (person.name or _("A former player"), wording.EXITS[person.exit])
        for person in team.people
        if person.exit
    ]
    return " / ".join(f"{name}: {why}" if len(team.people) > 1 else str(why) for name, why in gone)


def _cell(value: str | float) -> str:
    """Text that would be run as a formula gets an apostrophe first. Numbers stay numbers."""
    if not isinstance(value, str):
        return f"{value:.2f}".rstrip("0").rstrip(".")
    for separator in SEPARATORS:
        value = separator.join(map(_disarmed, value.split(separator)))
    return value


def _disarmed(text: str) -> str:
    return f"'{text}" if text.lstrip(' "').startswith(FORMULA_SIGNS) else text
