"""Pages of finished matches, the latest first. A page starts from a match, so depth costs nothing."""

import re
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from typing import Any, NamedTuple

from django.db.models import QuerySet

from lobby import ids
from lobby.records.models import Encounter, Filed, Result
from lobby.records.rows import COLUMNS, OWN_COLUMNS, Row, rows_of

PAGE_SIZE = 20
EPOCH, TICK = datetime(1970, 1, 1, tzinfo=UTC), timedelta(microseconds=1)


class Mark(NamedTuple):
    """A match's place in a list. It is compared and never looked up, so it cannot test for a table."""

    finished_at: datetime
    table: str

    @property
    def text(self) -> str:
        return f"{(self.finished_at - EPOCH) // TICK}-{self.table}"

    @classmethod
    def parse(cls, text: str) -> "Mark | None":
        found = re.fullmatch(rf"([0-9]{{1,17}})-([a-z0-9]{{{ids.LENGTH}}})", text)
        return cls(EPOCH + int(found[1]) * TICK, found[2]) if found else None


@dataclass(frozen=True)
class Search:
    owner: str | None = None
    """Whose own matches these are, unlisted ones included. With nobody, only listed matches are found."""
    player: str | None = None
    game: str = ""
    outcome: str = ""
    """The owner's, or else the player's."""
    since: datetime | None = None
    until: datetime | None = None


@dataclass(frozen=True)
class Page:
    rows: list[Row]
    newer: Mark | None = None
    older: Mark | None = None


def lines(search: Search, before: Mark | None = None, after: Mark | None = None) -> QuerySet[Any]:
    """In order away from the mark."""
    found: QuerySet[Any]
    if search.owner and search.player not in (None, search.owner):
        found = Encounter.objects.filter(player=search.owner, other=search.player)
    elif search.owner:
        found = Result.objects.filter(player=search.owner)
    elif search.player:
        found = Result.objects.filter(player=search.player, listed=True)
    else:
        found = Filed.objects.filter(listed=True)
    # One bound at each end: given two, SQLite may seek to the looser and read on from there.
    wanted = {
        "game": search.game,
        "outcome": search.outcome,
        "finished_at__gte": max(filter(None, (search.since, after and after.finished_at)), default=None),
        "finished_at__lte": min(filter(None, (search.until, before and before.finished_at)), default=None),
    }
    found = found.filter(**{lookup: value for lookup, value in wanted.items() if value})
    if before:
        found = found.exclude(finished_at=before.finished_at, table_id__gte=before.table)
    if after:
        found = found.exclude(finished_at=after.finished_at, table_id__lte=after.table)
    return found.order_by(*(("finished_at", "table_id") if after else ("-finished_at", "-table_id")))


def page(search: Search, before: Mark | None = None, after: Mark | None = None, size: int = 0) -> Page:
    size, own = size or PAGE_SIZE, OWN_COLUMNS if search.owner or search.player else ()
    found = list(lines(search, before, after).values_list(*COLUMNS, *own)[: size + 1])
    more, shown = len(found) > size, found[:size]
    if not shown:
        return Page([])
    if after:
        shown.reverse()
    newer, older = (more, True) if after else (bool(before), more)
    return Page(
        rows_of(shown), Mark(*shown[0][:2]) if newer else None, Mark(*shown[-1][:2]) if older else None
    )
