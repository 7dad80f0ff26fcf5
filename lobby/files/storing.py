"""The worker's changes to an import. Each is one short transaction, and may safely be made twice."""

from datetime import timedelta

from django.utils import timezone

from lobby.core import prepared
from lobby.core.database import all_or_nothing
from lobby.files import team_matches
from lobby.files.models import Board, Import, Stage, Upload
from lobby.files.reading import Batch

ATTEMPTS = 5
LEASE = timedelta(seconds=10)
CLEARED_AT_ONCE = 200


def _locked(key: str) -> Import | None:
    return Import.objects.select_for_update(no_key=True).filter(pk=key).first()


@all_or_nothing()
def next_file(key: str) -> tuple[bytes, str] | None:
    """The upload to read and its name. A deleted import loses some of its rows instead."""
    source = _locked(key)
    if source is None:
        return None
    if source.stage == Stage.DELETED:
        _clear(source)
    elif source.stage != Stage.READING or source.attempts >= ATTEMPTS:
        _end(source, Stage.FAILED if source.stage == Stage.READING else Stage(source.stage))
        source.save()
    else:
        source.attempts += 1
        source.save()
        return bytes(Upload.objects.get(pk=key).compressed), source.name
    return None


@all_or_nothing()
def store(key: str, batch: Batch) -> bool:
    """Whether to read on. After a kill the file is read from its start, so rows already here are skipped."""
    source = _locked(key)
    if source is None or source.stage != Stage.READING:
        return False
    if rows := [row for row in batch.rows if row.ordinal > source.done]:
        prepared.insert([Board(source_id=key, **vars(row)) for row in rows])
        games = [row.game for row in rows if row.game]
        source.done, source.progress, source.attempts = rows[-1].ordinal, batch.progress, 0
        source.good += len(games)
        source.troubled += sum(bool(row.notes) for row in rows)
        source.games = list(dict.fromkeys([*source.games, *games]))
    source.due_at = timezone.now() + LEASE
    if batch.last:
        _end(source, Stage.READ)
    source.save()
    return not batch.last


def _end(source: Import, stage: Stage) -> None:
    source.stage, source.due_at = stage, None
    source.matches = team_matches.listed(source)


def _clear(source: Import) -> None:
    if source.done:
        source.done, source.due_at = max(0, source.done - CLEARED_AT_ONCE), timezone.now()
        source.boards.filter(ordinal__gt=source.done).delete()
        source.save()
    else:
        source.delete()
