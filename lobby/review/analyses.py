"""Asking for an analysis, and storing its parts as the worker makes them."""

import json
from collections.abc import Sequence
from hashlib import sha256
from typing import Any

from django.db import transaction
from django.db.models import F
from django.utils import timezone
from django.utils.translation import gettext as _

from games import records
from games.analysis import SUMMARY, Verdict
from games.recorded import Recorded
from games.text import phrase
from lobby.core import hub
from lobby.core.refusals import Invalid, TooMany
from lobby.guards import limits
from lobby.review.models import Analysis
from lobby.tables.play.locking import WORKER_TOPIC

REQUESTS = limits.Rate(
    "analyses", 600, limits.HOUR, phrase("Too many analyses from your network in one hour.")
)
LONGEST_QUEUE = 200
ATTEMPTS = 3


def _bare(deal: Recorded) -> dict[str, Any]:
    return records.to_record(deal.game, deal.setup, deal.actions)


def _key(deal: Recorded) -> str:
    assert deal.game.analyst
    return sha256(json.dumps([deal.game.analyst.version, _bare(deal)], sort_keys=True).encode()).hexdigest()


def find(deal: Recorded) -> Analysis | None:
    return Analysis.objects.defer("record").filter(pk=_key(deal)).first() if deal.game.analyst else None


def find_all(deals: Sequence[Recorded]) -> list[Analysis | None]:
    """In one query, for deals whose game has an analyst."""
    keys = list(map(_key, deals))
    return list(map(Analysis.objects.defer("record").in_bulk(keys).get, keys))


def verdicts(analysis: Analysis | None) -> dict[int, Verdict]:
    """By position. None until all are there, so that a page never shows half the marks."""
    findings = analysis.findings if analysis and analysis.finished else {}
    return {int(position): Verdict(**found) for position, found in findings.items() if position != SUMMARY}


def request(deal: Recorded, address: str) -> None:
    """Asking again changes nothing, unless the analysis had failed."""
    if deal.game.analyst is None:
        raise Invalid(_("This game has no analysis."))
    known = find(deal)
    if known and not known.failed:
        return
    limits.spend(REQUESTS, limits.network_of(address))
    if Analysis.objects.filter(due_at__isnull=False).count() >= LONGEST_QUEUE:
        raise TooMany(_("Many deals are waiting to be analysed. Try again in a few minutes."), 120)
    again = {"failures": 0, "due_at": timezone.now()}
    Analysis.objects.update_or_create(pk=_key(deal), defaults=again, create_defaults=_new(deal))
    transaction.on_commit(lambda: hub.publish(WORKER_TOPIC))


def queue(deals: Sequence[Recorded]) -> None:
    """For the site's own needs. Those that would take the queue past half its length are left out."""
    room = max(0, LONGEST_QUEUE // 2 - Analysis.objects.filter(due_at__isnull=False).count())
    rows = [Analysis(pk=_key(deal), **_new(deal)) for deal in deals[:room]]
    Analysis.objects.bulk_create(rows, ignore_conflicts=True)
    transaction.on_commit(lambda: hub.publish(WORKER_TOPIC))


def _new(deal: Recorded) -> dict[str, Any]:
    assert deal.game.analyst
    return {"record": _bare(deal), "parts": deal.game.analyst.parts(deal.states), "due_at": timezone.now()}


def next_part(key: str) -> Analysis | None:
    """The row to work on. The attempt counts as failed until it is stored, so a crash counts too."""
    row, analysis = Analysis.objects.filter(pk=key), Analysis.objects.get(pk=key)
    if analysis.finished or analysis.failures >= ATTEMPTS:
        row.update(due_at=None)
        return None
    row.update(failures=F("failures") + 1)
    return analysis


def store(analysis: Analysis, findings: dict[str, Any]) -> None:
    """The deal goes to the back of the queue. Of two workers that made the same part, the first counts."""
    done = analysis.done + 1
    Analysis.objects.filter(pk=analysis.pk, done=analysis.done).update(
        done=done,
        findings=analysis.findings | findings,
        failures=0,
        due_at=None if done == analysis.parts else timezone.now(),
    )
