"""Asking for an analysis, and storing its parts as the worker makes them."""

import json
from collections.abc import Sequence
from datetime import datetime, timedelta
from hashlib import sha256
from typing import Any

from django.conf import settings
from django.db import transaction
from django.db.models import F, QuerySet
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
LONGEST_QUEUE, FOR_EACH_NETWORK, FOR_EACH_ASKER = 500, 100, 20
ATTEMPTS = 3
HEAD_START, BETWEEN_TURNS = timedelta(days=1), timedelta(minutes=1)
_LEFT_THE_QUEUE: dict[str, Any] = {"due_at": None, "asker": "", "network": ""}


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


def request(deal: Recorded, address: str, player_id: str | None = None) -> None:
    """Asking again changes nothing, unless the analysis had failed."""
    if deal.game.analyst is None:
        raise Invalid(_("This game has no analysis."))
    known = find(deal)
    if known and not known.failed:
        return
    network = limits.network_of(address)
    limits.spend(REQUESTS, network)
    asker = player_id or network
    waiting = list(_waiting().values_list("asker", "network"))
    own, nearby = sum(one == asker for one, _where in waiting), sum(at == network for _one, at in waiting)
    if settings.RATE_LIMITS and own >= FOR_EACH_ASKER:
        reason = _("You have %(limit)s deals waiting to be analysed. Try again when one is done.")
        raise TooMany(reason % {"limit": FOR_EACH_ASKER}, 30)
    if len(waiting) >= LONGEST_QUEUE or (settings.RATE_LIMITS and nearby >= FOR_EACH_NETWORK):
        raise TooMany(_("Many deals are waiting to be analysed. Try again in a few minutes."), 120)
    queued = {"failures": 0, "asker": asker, "network": network, **_place_behind(own)}
    Analysis.objects.update_or_create(pk=_key(deal), defaults=queued, create_defaults=_new(deal) | queued)
    transaction.on_commit(lambda: hub.publish(WORKER_TOPIC))


def queue(deals: Sequence[Recorded]) -> None:
    """For the site's own needs. Those that would take the queue past half its length are left out."""
    room = max(0, LONGEST_QUEUE // 2 - _waiting().count())
    rows = [Analysis(pk=_key(deal), **_new(deal), **_place_behind(n)) for n, deal in enumerate(deals[:room])]
    Analysis.objects.bulk_create(rows, ignore_conflicts=True)
    transaction.on_commit(lambda: hub.publish(WORKER_TOPIC))


def _new(deal: Recorded) -> dict[str, Any]:
    assert deal.game.analyst
    return {"record": _bare(deal), "parts": deal.game.analyst.parts(deal.states)}


def _waiting() -> QuerySet[Analysis]:
    return Analysis.objects.filter(due_at__isnull=False)


def _place_behind(own: int) -> dict[str, datetime]:
    """The earliest is made first, and whole. Everyone's first deal goes before anyone's second."""
    turn = timezone.now() - HEAD_START + own * BETWEEN_TURNS
    return {"turn": turn, "due_at": turn}


def next_part(key: str) -> Analysis | None:
    """The row to work on. The attempt counts as failed until it is stored, so a crash counts too."""
    row, analysis = Analysis.objects.filter(pk=key), Analysis.objects.get(pk=key)
    if analysis.finished or analysis.failures >= ATTEMPTS:
        row.update(**_LEFT_THE_QUEUE)
        return None
    row.update(failures=F("failures") + 1)
    return analysis


def store(analysis: Analysis, findings: dict[str, Any]) -> None:
    """The deal keeps its place. Of two workers that made the same part, the first counts."""
    done = analysis.done + 1
    place = _LEFT_THE_QUEUE if done == analysis.parts else {"due_at": analysis.turn or timezone.now()}
    Analysis.objects.filter(pk=analysis.pk, done=analysis.done).update(
        done=done, findings=analysis.findings | findings, failures=0, **place
    )


def postpone(analysis: Analysis) -> None:
    """After a part has failed, the deal waits behind all that are in the queue or join it today."""
    now = timezone.now()
    Analysis.objects.filter(pk=analysis.pk, done=analysis.done).update(turn=now, due_at=now)
