"""The matches between teams in an import: two tables that played the same boards."""

import json
from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace
from typing import NamedTuple, TypedDict

from django.db.models import QuerySet
from django.urls import reverse
from django.utils.translation import gettext as _

from games import registry
from lobby.core.refusals import NotFound
from lobby.files.models import Board, Import
from lobby.files.reading import AtTable
from lobby.results.two_rooms import RoomResult, Swing, TwoRooms, gained

MOST_MATCHES, MOST_BOARDS = 200, 500


class Listed(TypedDict):
    """A match as the import's page lists it."""

    key: str
    game: str
    home: str
    away: str
    imps: list[int | float]
    boards: int
    carry_over: list[str]


class _Played(NamedTuple):
    match: str
    game: str
    ordinal: int
    number: int | None
    fingerprint: str
    table: AtTable


def sides(about: Mapping[str, str]) -> tuple[str, str] | None:
    """The teams that sat North–South and East–West, if a deal names any."""
    home, away = about.get("home_team", ""), about.get("visiting_team", "")
    if not (home or away):
        return None
    return (away, home) if about.get("room", "").lower() == "closed" else (home, away)


def listed(source: Import) -> list[Listed]:
    """Worked out once, when the file has been read."""
    by_match = defaultdict(list)
    for played in _played(source.boards.exclude(match="")):
        by_match[played.match].append(played)
    found: list[Listed] = []
    for key, boards in by_match.items():
        if len(found) < MOST_MATCHES and (card := _card(boards, lambda ordinal: "")):
            found.append(
                Listed(
                    key=key,
                    game=boards[0].game,
                    home=card.home,
                    away=card.away,
                    imps=list(card.totals),
                    boards=len(card.swings),
                    carry_over=boards[0].table.carry_over.split(),
                )
            )
    return found


def number_of(source: Import, board: Board) -> int | None:
    return next((at for at, each in enumerate(source.matches, 1) if each["key"] == board.match), None)


def scorecard(source: Import, number: int) -> TwoRooms:
    """Of the import's match with this number, from 1. Raises NotFound."""
    if 0 < number <= len(source.matches):
        boards = _played(source.boards.filter(match=source.matches[number - 1]["key"]))
        if card := _card(boards, lambda ordinal: reverse("files:board", args=[source.pk, ordinal])):
            return replace(card, home=card.home or _("Home team"), away=card.away or _("Visiting team"))
    raise NotFound(_("This import has no such match."))


def _played(rows: QuerySet[Board]) -> list[_Played]:
    columns = rows.values_list("match", "game", "ordinal", "number", "fingerprint", "at_table")
    return [_Played(*row[:-1], AtTable(*json.loads(row[-1]))) for row in columns]


def _card(boards: list[_Played], link: Callable[[int], str]) -> TwoRooms | None:
    """None unless these are one match: each board at most once in each room, and some board in both."""
    comparisons = registry.get(boards[0].game).comparisons
    scale = next((each.teams for each in comparisons if each.teams), None)
    first = boards[0].table
    by_board: dict[tuple[int | None, str], dict[bool, _Played]] = defaultdict(dict)
    for played in boards:
        rooms, closed = by_board[played.number, played.fingerprint], _in_closed_room(played.table, first)
        if closed in rooms:
            return None
        rooms[closed] = played
    if scale is None or len(by_board) > MOST_BOARDS or len(by_board) == len(boards):
        return None
    swings = []
    for place, ((number, _cards), rooms) in enumerate(by_board.items(), 1):
        here, there = (_result(rooms.get(closed), link) for closed in (False, True))
        net = (
            None if here.score is None or there.score is None else scale.swing(int(here.score - there.score))
        )
        swings.append(Swing(number or place, here, there, None if net is None else gained(int(net))))
    open_pairs, closed_pairs = (
        _pairs(rooms[closed].table for rooms in by_board.values() if closed in rooms)
        for closed in (False, True)
    )
    home = first.home or _joined((open_pairs[0], closed_pairs[1]), ", ")
    away = first.away or _joined((open_pairs[1], closed_pairs[0]), ", ")
    return TwoRooms(home, away, tuple(swings), open_pairs, closed_pairs)


def _in_closed_room(table: AtTable, first: AtTable) -> bool:
    """RealBridge names no rooms, and at each table calls North–South the home team."""
    return table.room == "closed" if table.room else table.home != first.home


def _result(played: _Played | None, link: Callable[[int], str]) -> RoomResult:
    if played is None:
        return RoomResult()
    return RoomResult(played.table.facts, played.table.score, played.table.lead, link(played.ordinal))


def _pairs(tables: Iterable[AtTable]) -> tuple[str, ...]:
    """Those who sat North–South in a room, and East–West. A long match changes its pairs."""
    seated = [table.names for table in tables]
    pairs = ([_joined(names[side::2], " & ") for names in seated] for side in (0, 1))
    return tuple(_joined(each, ", ") for each in pairs)


def _joined(names: Iterable[str], between: str) -> str:
    distinct = list(dict.fromkeys(filter(None, names)))
    return between.join([*distinct[:3], "…"] if len(distinct) > 3 else distinct)
