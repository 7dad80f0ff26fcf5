"""Played deals for a file. Which of them a viewer gets is decided by `matches.visible_deals` alone."""

from collections.abc import Iterator
from dataclasses import replace

from games.recorded import Recorded
from lobby.core.refusals import Forbidden
from lobby.files.models import Board, Import
from lobby.history import matches
from lobby.history.deals import recorded
from lobby.results import score_tables
from lobby.tables.models import Deal, Table
from lobby.tables.seats import access
from lobby.tournaments import reports
from lobby.tournaments.models import Tournament

TABLES_AT_ONCE = 20
BOARDS_AT_ONCE = 100


def of_match(table: Table, viewer_id: str | None, number: int | None = None) -> Iterator[Recorded]:
    """Every deal, or the one numbered. Raises Forbidden."""
    deals = [deal for deal in matches.visible_deals(table, viewer_id) if number in (None, deal.number)]
    if reason := matches.why_secret(table):
        raise Forbidden(reason)
    event = Tournament.objects.filter(pk=table.event).values_list("name", flat=True).first()
    return _labelled(recorded([table], deals), {"event": event} if event else {}, {})


def of_tournament(tournament: Tournament, viewer_id: str | None) -> Iterator[Recorded]:
    """By round and table, leaving out the tables that are closed to this viewer."""
    return score_tables.attached(tournament, _played_in(tournament, viewer_id))


def _played_in(tournament: Tournament, viewer_id: str | None) -> Iterator[Recorded]:
    keys, rooms = reports.table_ids(tournament), _rooms(tournament)
    for start in range(0, len(keys), TABLES_AT_ONCE):
        some = keys[start : start + TABLES_AT_ONCE]
        found = matches.started_tables().in_bulk(some)
        tables = [found[key] for key in some if key in found and _worth_asking(found[key], viewer_id)]
        yield from _labelled(matches.visible_records(tables, viewer_id), {"event": tournament.name}, rooms)


def _rooms(tournament: Tournament) -> dict[str | None, dict[str, str]]:
    """What a file says of each table of a match between teams."""
    return {
        table.table_id: {
            "scoring": "IMP",
            "round": str(number),
            "table": str(table.number),
            "room": room,
            "home_team": match.teams[0].name,
            "visiting_team": match.teams[1].name,
        }
        for number, played in reports.matches(tournament, range(1, tournament.round + 1)).items()
        for match in played
        for room, table in zip(("Open", "Closed"), match.tables, strict=True)
    }


def _worth_asking(table: Table, viewer_id: str | None) -> bool:
    """Saves a query and a refusal for each closed table of a round."""
    seated = viewer_id is not None and any(seat.player_id == viewer_id for seat in table.seats.all())
    return seated or not access.why_private(table)


def _labelled(
    records: dict[Deal, Recorded], event: dict[str, str], tables: dict[str | None, dict[str, str]]
) -> Iterator[Recorded]:
    for deal, record in records.items():
        about = {**record.about, **event, **tables.get(deal.table_id, {})}
        yield replace(record, board=deal.board or deal.number, about=about)


def of_import(source: Import) -> Iterator[Recorded]:
    return (row.deal for row in good_boards(source) if row.deal)


def good_boards(source: Import) -> Iterator[Board]:
    for after in range(0, source.done, BOARDS_AT_ONCE):
        yield from source.boards.filter(ordinal__range=(after + 1, after + BOARDS_AT_ONCE)).exclude(record="")
